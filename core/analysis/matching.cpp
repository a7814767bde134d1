#include "core/analysis/matching.h"

#include "core/analysis/trial_picker.h"
#include "core/simulation/readout.h"
#include "core/simulation/simulate.h"

#include <numeric>

namespace cuebook {
Matching::Matching(const DataSet& data, const Results& results)
    : m_measure(data.measure.toStdString()), m_timed(data.timed),
      m_largestOutcome(outcomeRange(results.inputs.protocol).largest) {
    struct Known {
        TrialPicker::Picked picked;
        int selection = 0;
        std::vector<int> points; ///< In the order of their steps.
    };
    const Protocol& protocol = results.inputs.protocol;
    TrialPicker picker(data, results);
    m_strangers = !picker.knowsSubjects() && data.subjects != QStringList{QString()} &&
                  std::ranges::any_of(protocol.groups,
                                      [](const Group& group) { return group.recorded.size() > 1; });
    std::map<std::array<int, 6>, Known> picks;
    auto found = picks.end(); // A recording's samples come trial by trial, so most need no search.
    m_pointOfEach.reserve(data.observations.all->size());
    for (const Observation& each : *data.observations.all) {
        if (const std::array key{picker.knowsSubjects() ? each.subject : 0, each.group,
                                 each.session, each.phase, each.type, each.number};
            found == picks.end() || found->first != key) {
            if (found = picks.find(key); found == picks.end()) {
                found = picks
                            .emplace(key, Known{picker.pick(each),
                                                static_cast<int>(m_selections.size())})
                            .first;
                m_selections.push_back(found->second.picked.rows);
            }
        }
        auto& [picked, selection, points] = found->second;
        // A sample belongs to the step in which it falls.
        const Micros time = each.time + data.timeShift;
        const StepRange steps =
            !m_timed
                ? StepRange()
                : StepRange{time / protocol.dt,
                            std::max(time / protocol.dt + 1, (time + each.duration) / protocol.dt)};
        if (!picked.fault.isEmpty()) {
            refuse(each, picked.fault);
            m_misnumbered += picked.verdict != TrialPicker::Picked::Number::Sound ? 1 : 0;
            m_contradicted += picked.verdict == TrialPicker::Picked::Number::Contradicted ? 1 : 0;
        } else if (picked.rows.empty()) {
            m_pointOfEach.push_back(-1);
        } else if (m_timed && (time < 0 || steps.to > picked.steps)) {
            refuse(each, time < 0 ? Tr::tr("the time is before the trial's start")
                                  : Tr::tr("the time is past the trial's end"));
        } else {
            const auto stepsAt = [this](int point) {
                return std::pair(m_points[point].steps.from, m_points[point].steps.to);
            };
            const std::pair wanted(steps.from, steps.to);
            auto place = points.empty() || stepsAt(points.back()) < wanted
                             ? points.end()
                             : std::ranges::lower_bound(points, wanted, {}, stepsAt);
            if (place == points.end() || stepsAt(*place) != wanted) {
                place = points.insert(place, static_cast<int>(m_points.size()));
                m_points.emplace_back(Point{picked.part, selection, steps, each}).first.number =
                    picked.number;
            }
            m_pointOfEach.push_back(*place);
            m_points[*place].tally.add(each.value);
            m_unnumbered += each.number < 0 ? 1 : 0;
            m_anyNumbered = m_anyNumbered || each.number >= 0;
            m_bySession = m_bySession || (each.number < 0 && picked.number >= 0);
        }
    }
}

void Matching::refuse(const Observation& observation, const QString& cause) {
    m_pointOfEach.push_back(-1);
    ++m_refusals.try_emplace(cause, observation.line, 0).first->second.second;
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
    if (m_strangers)
        sentences << Tr::tr("No subject in the data has a recorded subject's name, so each is set "
                            "beside its group's mean.");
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
        const std::span<const double> column = columns[point.part];
        double sum = column.empty() ? missing : 0;
        for (const std::size_t row :
             column.empty() ? std::span<const std::size_t>() : rowsOf(point)) {
            const auto cells =
                m_timed ? column.subspan(static_cast<std::size_t>(firstSteps[point.part][row]) +
                                             point.steps.from,
                                         point.steps.size())
                        : column.subspan(row, 1);
            const double mean = std::accumulate(cells.begin(), cells.end(), 0.0) /
                                static_cast<double>(cells.size());
            const std::span<const double> baseline = baselines[point.part];
            sum += suppression ? suppressionOf(mean - (baseline.empty() ? 0 : baseline[row]),
                                               m_largestOutcome)
                               : mean;
        }
        means.push_back(sum / static_cast<double>(rowsOf(point).size()));
    }
    return means;
}

Apart apartFor(const DataSet& data, const Protocol& protocol) {
    for (const Group& group : protocol.groups)
        for (const RecordedSubject& subject : group.recorded)
            if (std::ranges::any_of(data.subjects, std::bind_front(sameLabel, subject.name)))
                return Apart::Recorded;
    return Apart::None;
}

SharedResults trialsOf(Protocol protocol, Apart apart) {
    // Enough to show that the subjects' orders differ.
    protocol.subjects = std::min(protocol.subjects, 30);
    Model idle = makeModel(protocol, requireRule("rw"));
    idle.values["alpha"] = 0.0;
    return simulate({std::move(protocol), idle, {.steps = false, .cues = false, .apart = apart}});
}

} // namespace cuebook
