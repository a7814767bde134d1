#include "core/analysis/matching.h"

#include "core/simulation/readout.h"
#include "core/simulation/simulate.h"

#include <numeric>

namespace cuebook {
namespace {

template <class Entity>
bool standsFor(const DataName<Entity>& name, Id<Entity> id) {
    return name.name.isEmpty() || std::ranges::count(name.ids, id) > 0;
}

/// A type that is also used as a probe has two labels.
bool standsFor(const DataName<TrialType>& name, const TrialType& type, const QString& label) {
    if (name.ids.empty())
        return name.name.isEmpty() || namesTrialType(name.name, label);
    const bool isItsProbe =
        label != type.name && label.endsWith(u'?') && namesTrialType(name.name, type.name);
    return standsFor(name, type.id) && !isItsProbe;
}

} // namespace

Matching::Matching(const DataSet& data, const Protocol& protocol,
                   const std::vector<GroupResults>& results)
    : m_measure(data.measure.toStdString()), m_timed(data.timed),
      m_largestOutcome(outcomeRange(protocol).largest) {
    std::map<std::tuple<int, int, int, int>, Picked> picks;
    std::map<std::tuple<int, Step, Step>, std::size_t> points;
    // A recording's samples come trial by trial and step by step, so most need no search.
    auto found = picks.end();
    std::size_t point = 0;
    m_pointOfEach.reserve(data.observations.all->size());
    for (const Observation& each : *data.observations.all) {
        if (const std::tuple key{each.group, each.phase, each.type, each.number};
            found == picks.end() || found->first != key) {
            if (found = picks.find(key); found == picks.end())
                found = picks.emplace(key, pick(each, data, protocol, results)).first;
        }
        const Picked& picked = found->second;
        // A sample belongs to the step in which it falls.
        const Micros time = each.time + data.timeShift;
        const StepRange steps =
            !m_timed
                ? StepRange()
                : StepRange{time / protocol.dt,
                            std::max(time / protocol.dt + 1, (time + each.duration) / protocol.dt)};
        if (!picked.fault.isEmpty()) {
            refuse(each, picked.fault);
        } else if (m_timed && (time < 0 || steps.to > picked.steps)) {
            refuse(each, time < 0 ? Tr::tr("the time is before the trial's start")
                                  : Tr::tr("the time is past the trial's end"));
        } else {
            const auto holds = [&](std::size_t i) {
                return i < m_points.size() && m_points[i].selection == picked.selection &&
                       m_points[i].steps.from == steps.from && m_points[i].steps.to == steps.to;
            };
            if (!holds(point) && !holds(++point))
                point =
                    points.try_emplace({picked.selection, steps.from, steps.to}, m_points.size())
                        .first->second;
            if (point == m_points.size())
                m_points.push_back({picked.group, picked.selection, steps, each});
            m_pointOfEach.push_back(static_cast<int>(point));
            m_points[point].tally.add(each.value);
            m_unnumbered += each.number < 0 ? 1 : 0;
            m_anyNumbered = m_anyNumbered || each.number >= 0;
        }
    }
}

void Matching::refuse(const Observation& observation, const QString& cause) {
    m_pointOfEach.push_back(-1);
    ++m_refusals.try_emplace(cause, observation.line, 0).first->second.second;
}

Matching::Picked Matching::pick(const Observation& observation, const DataSet& data,
                                const Protocol& protocol,
                                const std::vector<GroupResults>& results) {
    const auto failed = [](const QString& fault) { return Picked{.fault = fault}; };
    const auto& group = data.groups[observation.group];
    const auto& phase = data.phases[observation.phase];
    const QString& type = data.types[observation.type].name;
    if (group.name.isEmpty() && protocol.groups.size() != 1)
        return failed(Tr::tr("no group is named, and the design has several"));
    // The names are bound to the project's design, and this may be a kept run's.
    const std::optional<int> groupIndex =
        group.name.isEmpty() && group.ids.empty()
            ? 0
            : indexOf(protocol.groups, group.ids.empty() ? GroupId() : group.ids[0]);
    if (!groupIndex)
        return failed(fill(Tr::tr("the design has no group “%1”"), group.name));
    if (!phase.name.isEmpty() && phase.ids.empty())
        return failed(fill(Tr::tr("the design has no phase “%1”"), phase.name));
    Picked picked{*groupIndex, static_cast<int>(m_selections.size()),
                  std::numeric_limits<Step>::max()};
    const auto& candidates =
        candidatesFor(picked.group, observation, data, protocol, results[picked.group]);
    if (candidates.empty())
        return failed(
            type.isEmpty()
                ? Tr::tr("that group has no trials in that phase")
                : fill(Tr::tr("the design has no trials “%1” in that group and phase"), type));

    using Counting = DataSet::Counting;
    const bool blocks = data.counting == Counting::Block && observation.number >= 0;
    if (blocks && data.blockSize == 0)
        return failed(Tr::tr("the number of trials in a block is not set"));
    const std::int64_t size = blocks ? data.blockSize : 1;
    const std::int64_t last =
        observation.number < 0 ? std::numeric_limits<int>::max()
                               : std::max<std::int64_t>(observation.number * size, blocks ? 1 : 0);
    const std::int64_t first = observation.number < 0 ? 0 : last - size + 1;
    const TrialRows rows(results[picked.group].trials);
    std::vector<std::size_t> selection;
    for (auto each = std::ranges::lower_bound(candidates, first, {}, &Candidate::number);
         each != candidates.end() && each->number <= last; ++each) {
        const TrialRow row = rows[selection.emplace_back(each->row)];
        if (!row.sharedOrder && observation.number >= 0 &&
            (data.counting == Counting::Trial || (type.isEmpty() && !blocks)))
            return failed(Tr::tr("the subjects' orders differ there, so trials must be given by "
                                 "type and occurrence"));
        picked.steps =
            std::min(picked.steps,
                     stepOf(protocol.lengthOf(protocol.trialTypes[row.trialType]), protocol.dt));
    }
    if (selection.empty())
        return failed(
            data.counting == Counting::Trial
                ? Tr::tr("the design has no trial of that number with that group, phase and type")
                : Tr::tr("the design has fewer such trials than that number needs"));
    std::ranges::sort(selection);
    m_selections.push_back(std::move(selection));
    return picked;
}

const std::vector<Matching::Candidate>&
Matching::candidatesFor(int group, const Observation& observation, const DataSet& data,
                        const Protocol& protocol, const GroupResults& results) {
    const auto [found, added] =
        m_candidates.try_emplace({group, observation.phase, observation.type});
    const auto& type = data.types[observation.type];
    const TrialRows rows(results.trials);
    std::map<int, int> counts; // By label, where the data tell types apart.
    for (std::size_t i = 0; added && i < rows.size(); ++i) {
        const TrialRow row = rows[i];
        if (standsFor(data.phases[observation.phase], protocol.phases[row.phase].id) &&
            standsFor(type, protocol.trialTypes[row.trialType], results.labels[row.label]))
            found->second.push_back({data.counting == DataSet::Counting::Trial
                                         ? row.position
                                         : ++counts[type.name.isEmpty() ? 0 : row.label],
                                     i});
    }
    if (added)
        std::ranges::stable_sort(found->second, {}, &Candidate::number);
    return found->second;
}

QStringList Matching::unmatched() const {
    std::vector<std::pair<QString, std::pair<int, int>>> refusals(m_refusals.begin(),
                                                                  m_refusals.end());
    std::ranges::stable_sort(refusals, {}, [](const auto& each) { return each.second.first; });
    QStringList sentences;
    for (const auto& [cause, where] : refusals)
        sentences << fill(
            Tr::tr("%n value(s) not matched, from line %1: %2.", nullptr, where.second),
            where.first, cause);
    return sentences;
}

QStringList Matching::remarks() const {
    QStringList sentences = unmatched();
    if (m_anyNumbered && m_unnumbered > 0)
        sentences << Tr::tr(
            "%n value(s) with no trial number: each is set beside the mean of its trials.", nullptr,
            m_unnumbered);
    return sentences;
}

std::vector<double> Matching::predictions(const std::vector<GroupResults>& results) const {
    // Within a trial, suppression is of the response over the observation's time, less the
    // baseline.
    const bool suppression = m_timed && m_measure == "suppression";
    std::vector<std::span<const double>> columns;
    std::vector<std::span<const double>> firstSteps;
    std::vector<std::span<const double>> baselines; // None in a run that an earlier version kept.
    for (const GroupResults& group : results) {
        const Table& table = m_timed ? group.steps : group.trials;
        columns.push_back(table[suppression ? "response" : columnFor(table, m_measure)]);
        firstSteps.push_back(group.trials["first_step"]);
        baselines.push_back(group.trials["baseline_response"]);
    }
    std::vector<double> means;
    means.reserve(m_points.size());
    for (const Point& point : m_points) {
        const std::span<const double> column = columns[point.group];
        double sum = column.empty() ? missing : 0;
        for (const std::size_t row :
             column.empty() ? std::span<const std::size_t>() : rowsOf(point)) {
            const auto cells =
                m_timed ? column.subspan(static_cast<std::size_t>(firstSteps[point.group][row]) +
                                             point.steps.from,
                                         point.steps.size())
                        : column.subspan(row, 1);
            const double mean = std::accumulate(cells.begin(), cells.end(), 0.0) /
                                static_cast<double>(cells.size());
            const std::span<const double> baseline = baselines[point.group];
            sum += suppression ? suppressionOf(mean - (baseline.empty() ? 0 : baseline[row]),
                                               m_largestOutcome)
                               : mean;
        }
        means.push_back(sum / static_cast<double>(rowsOf(point).size()));
    }
    return means;
}

SharedResults trialsOf(Protocol protocol) {
    // Enough to show that the subjects' orders differ.
    protocol.subjects = std::min(protocol.subjects, 30);
    Model idle = makeModel(protocol, requireRule("rw"));
    idle.values["alpha"] = 0.0;
    return simulate({std::move(protocol), idle, {.steps = false, .cues = false}});
}

} // namespace cuebook
