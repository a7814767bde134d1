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
};

struct GroupNotation {
    QString name;
    std::vector<CellNotation> cells;
};

/// These two throw NotationError.
std::vector<GroupNotation> parseDesign(const QString& text);
CellNotation parseCell(const QString& text);

/// The spelling that a trial type's name stands for, if it is one.
std::optional<TrialSpelling> parseSpelling(const QString& name);

/// `A`, or `(tone)` for a symbol that is more than a letter.
QString symbolText(const QString& symbol);

/// Text that `parseCell` reads back as this cell's trials and order.
QString cellText(const Protocol& protocol, const Cell& cell);

/// A trial type's name with a true minus sign at its end, for display.
QString typeset(QString trialName);

} // namespace cuebook
