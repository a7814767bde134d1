#include "core/project/design_entry.h"

#include "core/base/delimited.h"
#include "core/project/references.h"
#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"

#include <QRegularExpression>

namespace cuebook {
namespace {

void reachCell(Protocol& protocol, int group, int phase) {
    while (std::ssize(protocol.phases) <= phase)
        addPhase(protocol);
    while (std::ssize(protocol.groups) <= group)
        addGroup(protocol);
}

/// A trial type that this leaves unused goes too, if typing its name would bring all of it back.
void fillCell(Project& project, int group, int phase, const CellNotation& notation,
              const QString& text) {
    Protocol& protocol = project.protocol;
    reachCell(protocol, group, phase);
    if (protocol.groups[group].isRecorded())
        throw InputError(Tr::tr("This group's sessions were recorded, so they are not edited as "
                                "text. Type a design into another row."));
    Cell& cell = protocol.groups[group].cells[phase];
    const std::vector<Entry> before = cell.entries;
    applyCell(protocol, cell, notation, text);
    for (const Entry& entry : before)
        if (const TrialType* type = find(protocol.trialTypes, entry.type);
            type && isAsTyped(protocol, *type) && !refersTo(project, entry.type))
            removeTrialType(protocol, entry.type);
}

/// "Blocking" is also a compound of eight cues, so trials are known by a count or an ending.
bool readsAsName(const QString& text) {
    static const QRegularExpression trials(
        QStringLiteral(R"([+?/\[]|[-−–]$|^[0-9]+ ?(\(|\p{Lu}+$))"));
    return !text.contains(trials);
}

} // namespace

void typeIntoDesign(Project& project, int group, int phase, const QString& text) {
    if (text.trimmed().isEmpty())
        return fillCell(project, group, phase, {}, text);
    const DesignNotation design = parseDesign(text);
    for (const GroupNotation& written : design.groups) {
        for (int i = 0; i < std::ssize(written.cells); ++i)
            fillCell(project, group, phase + i, written.cells[i], text);
        if (!written.name.isEmpty())
            renameGroup(project.protocol, group, written.name);
        ++group;
    }
    for (const BalanceNotation& balance : design.balances)
        applyBalance(project.protocol, balance, text);
}

void pasteIntoDesign(Project& project, int group, int phase, const QString& text) {
    if (!text.contains(u'\t'))
        return typeIntoDesign(project, group, phase, text);
    std::vector<TextRow> rows = splitRows(QString(text).remove(u'\r'), '\t');
    std::erase_if(
        rows, [](const TextRow& row) { return std::ranges::all_of(row.cells, &QString::isEmpty); });
    QStringList phaseNames;
    if (rows.size() > 1 && std::ranges::all_of(rows[0].cells, readsAsName)) {
        phaseNames = rows[0].cells;
        rows.erase(rows.begin());
    }
    const bool named =
        std::ranges::all_of(rows, [](const TextRow& row) { return readsAsName(row.cells[0]); }) &&
        std::ranges::any_of(rows, [](const TextRow& row) { return !row.cells[0].isEmpty(); });
    const int first = named ? 1 : 0;
    for (const TextRow& row : rows) {
        for (int column = first; column < row.cells.size(); ++column) {
            try {
                fillCell(project, group, phase + column - first, parseCell(row.cells[column]),
                         row.cells[column]);
            } catch (const NotationError& error) {
                throw InputError(fill(Tr::tr("Row %1, cell %2 of the pasted block, “%3”. %4"),
                                      row.line, column + 1, row.cells[column], error.message()));
            }
        }
        reachCell(project.protocol, group, phase);
        if (named)
            renameGroup(project.protocol, group, row.cells[0]);
        ++group;
    }
    for (int column = first; column < phaseNames.size(); ++column) {
        reachCell(project.protocol, 0, phase + column - first);
        renamePhase(project.protocol, phase + column - first, phaseNames[column]);
    }
}

} // namespace cuebook
