#include "core/api/data.h"

#include "core/analysis/matching.h"
#include "core/api/names.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/tables/table_text.h"
#include "core/project/references.h"
#include "core/project/runs.h"
#include "core/project/trace_cutting.h"
#include "core/protocol/schedule/sessions.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cuebook::api {

namespace {

/// ROLE:NAME=DESIGN.
void renameInData(DataSet& data, const QString& text) {
    const QString name = text.section(u':', 1).section(u'=', 0, 0).trimmed();
    const auto within = [&](auto& names) {
        const auto spaced = [](QString own) { return own.replace(u'_', u' '); };
        const auto found = std::ranges::find_if(
            names, [&](const auto& each) { return sameName(spaced(each.name), spaced(name)); });
        if (found == names.end() || !text.contains(u'=')) {
            QStringList all;
            for (const auto& each : names)
                all << each.name;
            throw InputError(fill(
                Tr::tr("--match %1: write ROLE:NAME=DESIGN, with a name that the data have: %2."),
                text, someOf(all)));
        }
        found->name = text.section(u'=', 1).trimmed();
    };
    const int role =
        choiceAmong("--match", text.section(u':', 0, 0), {"group", "phase", "trial_type"});
    if (role == 0)
        within(data.groups);
    else if (role == 1)
        within(data.phases);
    else
        within(data.types);
}

/// Reads a table, and holds its numbers against the design's trials.
class DataImport {
public:
    DataImport(const Project& project, QByteArray text, QString path)
        : m_protocol(project.protocol), m_text(std::move(text)), m_path(std::move(path)),
          m_runnable(hasTrials(m_protocol) &&
                     !planRuns(project, Recording{.steps = false, .cues = false}).blocked) {}

    DataReading settle(const DataOptions& options) {
        DataReading reading = read(options);
        if (reading.data.counting == DataSet::Counting::Block && options.blockSize == 0)
            throw refusal(Tr::tr("each value stands for several trials. Say how many trials of one "
                                 "type make a block, or give the design its sessions."),
                          Setting::BlockSize);
        if (!m_runnable)
            return reading;
        if (options.numbering == DataOptions::Numbering::AsFound) {
            requireTypes(reading.data);
            requireJoinToFit(reading);
        }
        const Matching matching = matchingOf(reading.data);
        if (matching.misnumbered() == 0)
            return reading;
        if (DataOptions fromOne = options; reading.numbers.fromZero) {
            fromOne.firstTrial = 1;
            if (matchingOf(read(fromOne).data).misnumbered() == 0)
                throw refusal(Tr::tr("its rows are numbered from 0, and there is one more than the "
                                     "design has. Say whether the first trial is 0 or 1."),
                              Setting::FirstTrial);
        }
        if (options.numbering != DataOptions::Numbering::AsFound ||
            reading.data.counting == DataSet::Counting::Block)
            return reading;
        for (const auto numbering : {DataOptions::Numbering::Phase, DataOptions::Numbering::Type,
                                     DataOptions::Numbering::Order}) {
            DataOptions other = options;
            other.numbering = numbering;
            if (DataReading second = read(other);
                second.numbers.suited && matchingOf(second.data).misnumbered() == 0)
                return second;
        }
        // Then the values that do match would mostly be on the wrong trials.
        if (matching.contradicted() >
            std::max<qsizetype>(std::ssize(*reading.data.observations.all) / 10, 1))
            throw refusal(fill(Tr::tr("the design gives the numbers of %1 of its values to other "
                                      "types or phases. Say what the numbers count."),
                               matching.contradicted()),
                          Setting::Numbering);
        return reading;
    }

private:
    using Setting = UndecidedImport::Setting;

    UndecidedImport refusal(const QString& cause, Setting setting) const {
        return {fill(Tr::tr("%1: %2"), m_path, cause), setting};
    }

    DataReading read(const DataOptions& options) const {
        DataReading reading =
            readDataTable(m_text, m_path, options, !m_runnable || hasSessions(m_protocol));
        for (const QString& text : options.matches)
            renameInData(reading.data, text);
        bindNames(reading.data, m_protocol);
        return reading;
    }

    Matching matchingOf(const DataSet& data) {
        if (!m_trials)
            m_trials = trialsOf(m_protocol, apartFor(data, m_protocol));
        return {data, *m_trials};
    }

    /// The phase of each of these trials. -1 for one that the design does not have.
    std::vector<int> phasesOf(DataSet data, const std::vector<ListedTrial>& trials, int later) {
        std::vector<Observation> all;
        all.reserve(trials.size());
        for (const ListedTrial& each : trials)
            all.push_back({each.subject, each.group, each.phase, each.type, each.number + later});
        data.timed = false;
        data.sessions = QStringList{QString()};
        data.observations = {std::make_shared<const std::vector<Observation>>(std::move(all))};
        const Matching matching = matchingOf(data);
        std::vector<int> phases;
        for (const int index : matching.pointOfEach()) {
            const Matching::Point* point = index < 0 ? nullptr : &matching.points()[index];
            phases.push_back(
                point
                    ? TrialRows(m_trials->groups[point->part].trials)[matching.rowsOf(*point).at(0)]
                          .phase
                    : -1);
        }
        return phases;
    }

    void requireJoinToFit(const DataReading& reading) {
        std::vector<ListedTrial> last = reading.numbers.lastTrials;
        // Where all types are counted, the last trial may be of any.
        DataSet data = reading.data;
        for (ListedTrial& each :
             data.countsAllTypes() ? std::span(last) : std::span<ListedTrial>()) {
            each.type = static_cast<int>(reading.data.types.size());
            each.phase = data.counting == DataSet::Counting::Trial
                             ? static_cast<int>(reading.data.phases.size())
                             : each.phase;
        }
        data.types.emplace_back();
        data.phases.emplace_back();
        const std::vector<int> ends = phasesOf(data, last, 0);
        const std::vector<int> next = phasesOf(data, last, 1);
        for (std::size_t i = 0; i < ends.size(); ++i)
            if (next[i] >= 0 && next[i] == ends[i])
                throw refusal(
                    Tr::tr("its numbers start again in each session or block, and those do not add "
                           "up to the design's trials, so some may be lacking. Give the design its "
                           "sessions, as in 3*(4A+), or say what the numbers count."),
                    Setting::Numbering);
    }

    /// A trial's number alone does not say which cue a subject had, if the order was drawn.
    void requireTypes(const DataSet& data) const {
        const bool numbered =
            data.counting != DataSet::Counting::Block &&
            std::ranges::any_of(*data.observations.all,
                                [](const Observation& each) { return each.number > 0; });
        if (!numbered || !data.types[0].name.isEmpty() || data.types.size() > 1)
            return;
        for (const Group& group : m_protocol.groups)
            for (std::size_t phase = 0; phase < group.cells.size() && !group.isRecorded(); ++phase)
                if (const Cell& cell = group.cells[phase];
                    cell.entries.size() > 1 && cell.order != Order::AsListed &&
                    cell.order != Order::Interleaved &&
                    std::ranges::any_of(data.phases, [&](const DataName<Phase>& each) {
                        return each.name.isEmpty() ||
                               std::ranges::count(each.ids, m_protocol.phases[phase].id) > 0;
                    }))
                    throw refusal(Tr::tr("the design draws the order of its trial types, and no "
                                         "column says which each value is of. Choose that column, "
                                         "or say that the numbers count the design's own order."),
                                  Setting::TrialType);
    }

    const Protocol& m_protocol;
    QByteArray m_text;
    QString m_path;
    bool m_runnable;
    SharedResults m_trials;
};

template <class Entity>
void keepBindings(std::vector<DataName<Entity>>& fresh, const std::vector<DataName<Entity>>& old) {
    for (DataName<Entity>& each : fresh) {
        // Data that name none take the name of what the user chose for them.
        const bool unnamed = fresh.size() == 1 && old.size() == 1 && each.name.isEmpty();
        const auto found = std::ranges::find_if(old, [&](const DataName<Entity>& own) {
            return unnamed || sameName(own.name, each.name);
        });
        if (found != old.end() && !found->ids.empty())
            each = *found;
    }
}

} // namespace

DataFile readDataFile(const QString& path, const TextOptions& options) {
    const QByteArray bytes = readFile(path, limits::tableBytes);
    DataFile file{path, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex(), options};
    naming(path, [&] {
        file.text = tableText(bytes, path, options, file.account);
        decodeText(file.text); // So that the window can ask for an encoding before anything else.
    });
    return file;
}

DataSet importData(const Project& project, const DataFile& file, DataOptions options) {
    options.text = file.options;
    DataReading reading = DataImport(project, file.text, file.path).settle(options);
    reading.account.add(file.account);
    QStringList account = reading.account.sentences();
    if (isContinuousTrace(project, reading.data)) {
        naming(QFileInfo(file.path).fileName(),
               [&] { reading.data = cutByLogs(project, reading.data); });
        account << fill(
            Tr::tr("The times are on the logs' clock, so the trace was cut by their trials into %1 "
                   "values, each less its trial's baseline if there is one."),
            reading.data.observations.all->size());
    }
    reading.data.source = {QFileInfo(file.path).fileName(), file.fingerprint, options,
                           reading.data.counting, account};
    return std::move(reading.data);
}

DataSet& replaceData(Project& project, DataSetId old, DataSet fresh, ChartView& view) {
    DataSet& data = *find(project.data, old);
    // An id stands for its observations in digests and in recovery copies.
    fresh.id = project.protocol.ids.next<DataSet>();
    fresh.name = data.name;
    fresh.scales = data.scales;
    if (fresh.timed == data.timed) {
        fresh.measure = data.measure;
        fresh.timeShift = data.timeShift;
    }
    if (data.source && fresh.source &&
        data.source->options.columns == fresh.source->options.columns)
        fresh.label = data.label;
    if (data.source && fresh.source &&
        data.source->options.numbering == fresh.source->options.numbering &&
        data.counting != data.source->counting) {
        fresh.counting = data.counting;
        fresh.blockSize = data.blockSize;
    }
    keepBindings(fresh.groups, data.groups);
    keepBindings(fresh.phases, data.phases);
    keepBindings(fresh.types, data.types);
    data = std::move(fresh);
    const auto follow = [old, now = data.id](DataSetId& id) { id = id == old ? now : id; };
    walkFields(project, follow);
    walkFields(view, follow);
    return data;
}

DataOptions optionsToReload(const DataSet& data) {
    DataOptions options = data.source ? data.source->options : DataOptions();
    options.blockSize = data.blockSize;
    return options;
}

} // namespace cuebook::api
