#include "core/import/peers/calmr_text.h"

#include "core/base/limits.h"
#include "core/import/logs/med_pc_text.h"
#include "core/import/logs/py_control.h"
#include "core/import/peers/peer_design.h"
#include "core/import/tables/delimited_table.h"

#include <QRegularExpression>

namespace cuebook {
namespace {

bool looksLikeTrials(const QString& cell) {
    static const QRegularExpression pattern(QStringLiteral(
        R"(^[!\s]*([0-9]+[\s#]*([A-Z(]|[a-z]+\s*[>(/]|[a-z]\s*$)|[#A-Z]+\s*>|#[0-9]+[A-Z(]))"));
    return pattern.match(cell).hasMatch();
}

qsizetype cellsWithTrials(const TextRow& row) {
    return std::ranges::count_if(row.cells.mid(1), looksLikeTrials);
}

/// Under the separator that sets the most trials apart, without empty rows or empty last cells.
std::vector<TextRow> designRows(const QString& text) {
    std::vector<TextRow> best;
    qsizetype most = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<TextRow> rows = splitRows(text, separator);
        qsizetype count = 0;
        for (TextRow& row : rows) {
            while (!row.cells.isEmpty() && row.cells.back().isEmpty())
                row.cells.pop_back();
            count += cellsWithTrials(row);
        }
        std::erase_if(rows, [](const TextRow& row) { return row.cells.isEmpty(); });
        if (count > std::exchange(most, std::max(most, count)))
            best = std::move(rows);
    }
    return best;
}

QStringList stimuliIn(const QString& period) {
    QStringList names;
    for (qsizetype i = 0; i < period.size(); ++i) {
        if (period[i] == u'(') {
            const qsizetype end = period.indexOf(u')', i);
            const QString name = period.mid(i + 1, end - i - 1).simplified();
            if (end < 0 || name.contains(u'('))
                throw InputError(Tr::tr("each ( needs its own ), before the next (, > or /."));
            if (name.section(u'_', 0, 0).isEmpty())
                throw InputError(Tr::tr("a pair of brackets has no name in it."));
            names << name;
            i = end;
        } else if (period[i].isLetter()) {
            names << period[i];
        } else if (period[i] == u'+' || period[i] == u'-') {
            throw InputError(
                Tr::tr("calmr has no + or -. Write an outcome as a stimulus, as in 10A>(US)."));
        } else if (!period[i].isSpace()) {
            throw InputError(fill(
                Tr::tr("“%1” is not a stimulus. A stimulus is a letter, or a name in brackets."),
                QString(period[i])));
        }
    }
    if (QStringList(names).removeDuplicates() > 0)
        throw InputError(Tr::tr("a period has the same stimulus twice."));
    return names;
}

CalmrTrials trialsIn(const QString& entry) {
    static const QRegularExpression counted(QStringLiteral("^([0-9]+)(.*)$"),
                                            QRegularExpression::DotMatchesEverythingOption);
    const auto match = counted.match(entry);
    const double count = parseNumber(match.captured(1)).value_or(0);
    if (count < 1 || count > limits::trialsPerSubject)
        throw InputError(
            fill(Tr::tr("it must start with a count from 1 to %1."), limits::trialsPerSubject));
    QString rest = match.captured(2);
    if (rest.count(u'#') > 1)
        throw InputError(Tr::tr("a probe has one #."));
    CalmrTrials trials{static_cast<int>(count), rest.contains(u'#')};
    for (const QString& period : rest.remove(u'#').split(u'>'))
        trials.periods.push_back(stimuliIn(period));
    while (!trials.periods.empty() && trials.periods.back().isEmpty())
        trials.periods.pop_back();
    if (trials.periods.empty())
        throw InputError(Tr::tr("it has no stimuli."));
    return trials;
}

CalmrCell cellIn(QString text) {
    CalmrCell cell{.shuffled = text.contains(u'!')};
    if (text == u"NA")
        return cell;
    for (const QString& entry : text.remove(u'!').split(u'/')) {
        try {
            if (!entry.trimmed().isEmpty())
                cell.trials.push_back(trialsIn(entry.trimmed()));
        } catch (const InputError& error) {
            throw InputError(
                fill(Tr::tr("in “%1”, %2"), entry.trimmed().left(60), error.message()));
        }
    }
    if (cell.shuffled && cell.trials.empty())
        throw InputError(Tr::tr("there are no trials for the ! to shuffle."));
    return cell;
}

/// Before version 0.7, a column of TRUE and FALSE said whether the phase before it is shuffled.
bool saysShuffled(std::span<const TextRow> rows, int column) {
    QStringList cells;
    for (const TextRow& row : rows)
        if (const QString cell = row.cells.value(column).toUpper();
            !cell.isEmpty() && cell != u"NA")
            cells << cell;
    return !cells.isEmpty() && cells.count(u"TRUE") + cells.count(u"FALSE") == cells.size();
}

bool holdsRemarks(const QString& heading, std::span<const TextRow> rows, int column) {
    static const QRegularExpression remarks(QStringLiteral("note|remark|comment|descr"),
                                            QRegularExpression::CaseInsensitiveOption);
    return heading.contains(remarks) && std::ranges::none_of(rows, [&](const TextRow& row) {
               return looksLikeTrials(row.cells.value(column));
           });
}

} // namespace

bool looksLikeCalmr(const QString& text) {
    return !isMedPc(text) && !hasColumns(text, {"onset"}) && !hasColumns(text, {"stimulus"}) &&
           !hasColumns(text, {"time", "type"}) && !hasRoles(text, {"onset", "stimulus"}) &&
           !isPyControl(text.left(100'000)) && !designRows(text.left(100'000)).empty();
}

CalmrText parseCalmr(const QString& text) {
    const std::vector<TextRow> all = designRows(text);
    // Any title above the header has fewer cells.
    const auto header =
        std::ranges::max_element(all, {}, [](const TextRow& row) { return row.cells.size(); });
    if (header == all.end() || header + 1 == all.end() ||
        std::ranges::any_of(all.begin(), header + 1,
                            [](const TextRow& row) { return cellsWithTrials(row) > 0; }))
        throw InputError(Tr::tr(
            "a calmr design needs a header that names every phase, above one row for each group."));
    const std::span rows(header + 1, all.end());
    // R writes row numbers under an empty heading.
    const int first =
        header->cells[0].isEmpty() && header->cells.size() > 2 &&
                std::ranges::none_of(
                    rows, [](const TextRow& row) { return looksLikeTrials(row.cells.value(1)); })
            ? 1
            : 0;
    CalmrText design;
    for (const TextRow& row : rows) {
        const QString name = DelimitedTable::text(row, first).simplified();
        if (std::ranges::any_of(design.groups,
                                [&](const CalmrGroup& each) { return sameName(each.name, name); }))
            throw InputError(
                fill(Tr::tr("line %1: there is already a group “%2”. Give each group one row."),
                     row.line, name));
        design.groups.push_back({name});
    }
    for (int column = first + 1; column < header->cells.size(); ++column) {
        if (holdsRemarks(header->cells[column], rows, column)) {
            design.remarks << header->cells[column];
            continue;
        }
        const bool oldStyle = !design.phases.isEmpty() && saysShuffled(rows, column);
        if (!oldStyle)
            design.phases << DelimitedTable::text(*header, column).simplified();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QString cell = rows[i].cells.value(column);
            try {
                if (oldStyle)
                    design.groups[i].cells.back().shuffled |= sameName(cell, u"TRUE");
                else
                    design.groups[i].cells.push_back(cellIn(cell));
            } catch (const InputError& error) {
                throw InputError(fill(Tr::tr("line %1, column %2: %3"), rows[i].line,
                                      header->cells[column], error.message()));
            }
        }
    }
    return design;
}

} // namespace cuebook
