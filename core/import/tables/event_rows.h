#pragma once

#include "core/import/tables/account.h"
#include "core/project/log_mapping.h"

namespace cuebook {

/// One row of an event table, with its cells read and checked.
struct EventRow {
    int line = 0;
    QString group;
    QString phase;
    QString trialType;
    std::int64_t trial = 0;
    QString stimulus; ///< Empty: the row only says that the trial exists.
    std::optional<StimulusKind> kind;
    Micros onset = 0;
    Micros duration = 0;
    double magnitude = 1;
    std::optional<Micros> length;
    std::optional<Micros> interval;
    std::optional<bool> probe;
    bool delivered = true;
    std::optional<double> largestOutcome;
    bool replacesError = false;
    bool background = false;
    QString subject;
    QString session;
};

/// The roles that the columns of an event table or a log can have.
QStringList eventColumns();

/// What the column `kind` says for an event of this stimulus.
QString kindWord(const Stimulus& stimulus, bool background);

/// What is taken for an outcome where nothing says which stimuli are.
bool isUsualOutcomeName(const QString& name);

/// Throws InputError, which names the line and column.
std::vector<EventRow> readEventRows(const QByteArray& bytes, const LogMapping& mapping,
                                    Account& account);

} // namespace cuebook
