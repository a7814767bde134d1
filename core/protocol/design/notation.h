#pragma once

#include "core/base/error.h"
#include "core/protocol/protocol.h"

/// The text form of a design, such as `Blocking: 20A+ | 20AB+ | B?`. This file reads and writes
/// the text alone; design.h applies it to a protocol.
namespace cuebook {

class NotationError : public InputError {
public:
    NotationError(const QString& text, qsizetype position, const QString& cause);
    qsizetype position() const { return m_position; }

private:
    qsizetype m_position;
};

/// A trial as the notation spells it: `A>BC+50%`.
struct TrialSpelling {
    enum class Ending { None, Minus, Plus, DoublePlus, Probe };
    std::vector<QStringList> periods; ///< Symbols that come together, one period after another.
    Ending ending = Ending::None;
    double percent = 100;
    std::optional<Micros> gap; ///< From the last cue's end to the outcome, as in `A~3s+`.

    bool reinforced() const { return ending == Ending::Plus || ending == Ending::DoublePlus; }
    QString text() const;
};

struct EntryNotation {
    int count = 1;
    TrialSpelling spelling;
    QString typeName; ///< From `[name]`, in place of a spelling.
    bool probe = false;
    qsizetype position = 0;
};

struct CellNotation {
    std::vector<EntryNotation> entries;
    Order order = Order::Interleaved;
    int sessions = 0;
    std::optional<Micros> restBefore;
    std::optional<Micros> restBetween;
    std::optional<Micros> sessionLength;
    QString context;
    qsizetype contextPosition = 0;
};

/// `balance BCXY = tone, clicker, light, flash`.
struct BalanceNotation {
    QStringList roles;
    QStringList stimuli; ///< May be left out.
    bool everyOrder = false;
    qsizetype position = 0;
};

struct GroupNotation {
    QString name;
    std::vector<CellNotation> cells;
};

struct DesignNotation {
    std::vector<GroupNotation> groups;
    std::vector<BalanceNotation> balances;
};

/// These throw NotationError.
DesignNotation parseDesign(const QString& text);
/// A number and its unit: s, min, h or d.
Micros parseTime(const QString& text);
CellNotation parseCell(const QString& text);

/// The spelling that a trial type's name stands for, if it is one.
std::optional<TrialSpelling> parseSpelling(const QString& name);

/// `A`, or `(tone)` for a symbol that is more than a letter.
QString symbolText(const QString& symbol);

/// Text that `parseCell` reads back as this cell's trials, order, sessions, rests and context.
QString cellText(const Protocol& protocol, const Cell& cell);

/// A trial type's name with a true minus sign at its end, for display.
QString typeset(QString trialName);

} // namespace cuebook
