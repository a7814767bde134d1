#pragma once

#include "core/base/delimited.h"
#include "core/protocol/protocol.h"

namespace cuebook {

enum class ImportFormat : std::uint8_t {
    EventTable,   ///< Its times count from each trial's start.
    SessionTable, ///< Its times are on the session's clock, as in a BIDS `events.tsv`.
    PyControl,
    MedPc,
};

/// Which of a log's events stand for a stimulus.
struct LoggedStimulus {
    QString name;
    StimulusKind kind = StimulusKind::Cue;
    QString start; ///< The log's own name or code.
    QString end;   ///< If another event marks its end.
};

struct ImportOptions {
    ImportFormat format = ImportFormat::EventTable;
    ColumnNames columns;
    QStringList outcomes; ///< Where the file does not say which stimuli are.

    // The rest are for logs.
    std::vector<LoggedStimulus>
        stimuli;             ///< With no cue among them, a table's other events are cues.
    QStringList cutAt;       ///< Stimuli or logged events that begin a trial.
    Micros lead = oneSecond; ///< How long before one of those its trial starts.
    QString timeArray;       ///< Med-PC's letter.
    QString codeArray;       ///< Empty: the codes are packed as TIME.CODE.
    double tick = 0;         ///< Med-PC's unit of time, in seconds.
    int session = 0;         ///< From 1, in a Med-PC file that has several.
};

} // namespace cuebook
