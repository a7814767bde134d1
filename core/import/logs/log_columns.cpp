#include "core/import/logs/log_columns.h"

#include "core/import/logs/event_names.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/event_rows.h"

#include <QSet>

namespace cuebook {

namespace {

/// A few signs that say “missing” of a number are names of trials.
bool namesNothing(const QString& cell) {
    return saysMissing(cell) && cell != u"-" && cell != u"?";
}

/// Whether a cell marks an event's start, or its end. Nothing for any other word.
std::optional<bool> edgeIn(const QString& cell) {
    static const QSet<QString> starts{"on",     "start", "onset", "begin", "high",
                                      "rising", "point", "1",     "true"};
    static const QSet<QString> ends{"off", "stop", "offset", "end", "low", "falling", "0", "false"};
    const QString word = cell.toLower();
    return starts.contains(word) ? std::optional(true)
           : ends.contains(word) ? std::optional(false)
                                 : std::nullopt;
}

bool namesOutcome(const QString& name) {
    const UsualRole role = usualRoleOf(name, {});
    return role == UsualRole::Outcome || role == UsualRole::LikelyOutcome;
}

} // namespace

LogColumns::LogColumns(const QByteArray& bytes, const LogMapping& mapping)
    : table(bytes, {}, mapping.columns,
            {"onset", "duration", "stimulus", "trial_type", "reinforced"}),
      onset(table.column("onset")), duration(table.column("duration")),
      end(duration ? ColumnIndex() : table.column("end")), magnitude(table.column("magnitude")),
      // Presentation, which alone has that column, counts tenths of a millisecond.
      timeUnit(mapping.timeUnit.isEmpty() && table.header().contains(u"TTime")
                   ? QStringLiteral("0.0001")
                   : mapping.timeUnit) {
    table.filter(mapping.filters);
    findNames(mapping);
    findOutcomeColumns(mapping);
    if (!onset && !rowsAreTrials())
        throw InputError(fill(Tr::tr("no row names the columns %1."), QStringLiteral("onset")));
    if (!rowsAreTrials() && !duration && !end)
        findEdges();
    leaveOutOtherRows(mapping);
    table.learnNumberStyle({onset, duration, end, magnitude, outcomeOnset, reinforced});
    for (const ColumnIndex other : {duration, end, outcomeOnset})
        requireSettledUnits(table, onset, other, timeUnit);
    table.learnTimeUnits({onset, duration, end, outcomeOnset}, timeUnit);
}

QString LogColumns::nameOf(const TextRow& row) const {
    return name ? DelimitedTable::text(row, name).simplified() : QStringLiteral("event");
}

bool LogColumns::endsEvent(const TextRow& row) const {
    return edge && edgeIn(DelimitedTable::text(row, edge)) == false;
}

bool LogColumns::holds(ColumnIndex column, const std::function<bool(const QString&)>& test) const {
    return std::ranges::any_of(table.valuesIn(column),
                               [&](const QString& cell) { return test(cell.simplified()); });
}

/// Of the columns that may name the events, the first with a name that the mapping has.
void LogColumns::findNames(const LogMapping& mapping) {
    const ColumnIndex stimulus = table.find("stimulus");
    if (mapping.columns.contains("stimulus")) {
        name = table.use(stimulus, "stimulus");
        return;
    }
    const bool bids = onset == 0 && duration == 1;
    std::vector<ColumnIndex> columns{
        table.isFromJsPsych() ? ColumnIndex() : table.find("trial_type"), stimulus};
    if (!bids && sameName(table.heading(stimulus), u"stimulus"))
        std::ranges::reverse(columns);
    for (const char* heading : {"value", "stim_file", "name", "code", "label", "type"})
        columns.push_back(table.find(heading));
    std::erase_if(columns, [this](ColumnIndex column) { return !table.isFilled(column); });
    const auto named = std::ranges::find_if(columns, [&](ColumnIndex column) {
        return holds(column, [&](const QString& cell) {
            return mapping.cutAt.contains(cell, Qt::CaseInsensitive) ||
                   std::ranges::any_of(mapping.stimuli, [&](const LoggedStimulus& each) {
                       return each.kind == StimulusKind::Cue && sameName(each.start, cell);
                   });
        });
    });
    if (columns.empty())
        table.say(Tr::tr("No column names the events, so each is called “event”."));
    else
        name = table.use(named == columns.end() ? columns[0] : *named, "stimulus");
}

/// Where outcomes have rows of their own, a column that also tells of them would double them.
void LogColumns::findOutcomeColumns(const LogMapping& mapping) {
    const bool haveRows = holds(name, [&](const QString& cell) {
        return namesOutcome(cell) ||
               std::ranges::any_of(mapping.stimuli, [&](const LoggedStimulus& each) {
                   return each.kind == StimulusKind::Outcome && sameName(each.start, cell);
               });
    });
    for (const auto& [role, column] :
         {std::pair("reinforced", &reinforced), std::pair("outcome_onset", &outcomeOnset)})
        if (mapping.columns.contains(role) ||
            (!haveRows && table.find(role) != name && table.isFilled(table.find(role))))
            *column = table.column(role);
    if (reinforced && reinforced == name)
        throw UndecidedImport(
            Tr::tr("one column cannot name both the cues and the outcomes. Make the event of a "
                   "reinforced trial both a cue and an outcome instead."),
            UndecidedImport::Setting::Roles);
}

/// A column that says on and off, as BORIS and loggers of digital lines write.
void LogColumns::findEdges() {
    for (const int column : table.unusedColumns()) {
        const QStringList values = table.valuesIn(column, 8);
        const bool inWords = std::ranges::any_of(
            values, [](const QString& cell) { return cell.front().isLetter() && !truthIn(cell); });
        const bool ofLevels =
            QStringList{"state", "status", "edge", "level", "value", "on"}.contains(
                table.heading(column), Qt::CaseInsensitive);
        if ((inWords || ofLevels) &&
            std::ranges::all_of(values,
                                [](const QString& cell) { return edgeIn(cell).has_value(); }) &&
            std::ranges::any_of(values,
                                [](const QString& cell) { return edgeIn(cell) == false; })) {
            edge = table.use(column);
            table.say(
                fill(Tr::tr("“%1” says where each event starts and ends."), table.heading(column)));
            return;
        }
    }
}

void LogColumns::leaveOutOtherRows(const LogMapping& mapping) {
    table.leaveOut(Tr::tr("they have no onset"), [this](const TextRow& row) {
        return onset && saysMissing(DelimitedTable::text(row, onset));
    });
    table.leaveOut(Tr::tr("they name no event"), [this](const TextRow& row) {
        return name && namesNothing(DelimitedTable::text(row, name));
    });
    // jsPsych has a row for each screen. Where the column says no outright, a blank is no trial.
    if (!table.isFromJsPsych() || !holds(reinforced, [](const QString& cell) {
            return truthIn(cell) == false || parseNumber(cell) == 0 || sameName(cell, u"none");
        }))
        return;
    QSet<QString> trials;
    for (const LoggedStimulus& each : mapping.stimuli)
        trials << each.start.toCaseFolded();
    for (const TextRow& row : table.rows())
        if (!DelimitedTable::text(row, reinforced).isEmpty())
            trials << nameOf(row).toCaseFolded();
    table.leaveOut(
        fill(Tr::tr("they are no trials, since “%1” is blank"), table.heading(reinforced)),
        [&](const TextRow& row) { return !trials.contains(nameOf(row).toCaseFolded()); });
}

bool hasRowForEachTrial(const QString& top) {
    try {
        const DelimitedTable table(
            top.toUtf8(), {}, {},
            {"trial", "stimulus", "trial_type", "reinforced", "outcome_onset"});
        const ColumnIndex trial = table.find("trial");
        const auto sameTrial = [&](const TextRow& a, const TextRow& b) {
            return !DelimitedTable::text(a, trial).isEmpty() &&
                   DelimitedTable::text(a, trial) == DelimitedTable::text(b, trial);
        };
        return (table.find("reinforced") || table.find("outcome_onset")) && !table.find("kind") &&
               std::ranges::none_of(table.valuesIn(table.find("stimulus")), namesOutcome) &&
               std::ranges::adjacent_find(table.rows(), sameTrial) == table.rows().end();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace cuebook
