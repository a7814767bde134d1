#include "core/analysis/matching.h"

#include "core/analysis/trial_picker.h"
#include "core/simulation/readout.h"
#include "core/simulation/simulate.h"

#include <numeric>
#include <set>

namespace cuebook {
Matching::Matching(const DataSet& data, const Results& results)
    : m_measure(data.measure.toStdString()), m_timed(data.timed),
      m_suppresses(m_timed && m_measure == "suppression"),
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
    if (data.subjects.size() > 1 && m_points.size() < m_pointOfEach.size())
        tallyOverSubjects(data);
}

void Matching::tallyOverSubjects(const DataSet& data) {
    std::vector<std::tuple<int, int, double>> values; // Point, subject and value.
    for (std::size_t i = 0; i < m_pointOfEach.size(); ++i)
        if (const int point = m_pointOfEach[i]; point >= 0 && m_points[point].tally.count > 1)
            values.emplace_back(point, (*data.observations.all)[i].subject,
                                (*data.observations.all)[i].value);
    std::ranges::sort(values);
    Tally own;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto [point, subject, value] = values[i];
        if (i == 0 || std::get<0>(values[i - 1]) != point)
            m_points[point].tally = {};
        own.add(value);
        if (i + 1 == values.size() || std::get<0>(values[i + 1]) != point ||
            std::get<1>(values[i + 1]) != subject)
            m_points[point].tally.add(std::exchange(own, {}).mean);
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

double Matching::predictionAt(const Point& point, const Columns& columns) const {
    if (columns.values.empty())
        return missing;
    const std::vector<std::size_t>& rows = rowsOf(point);
    double sum = 0;
    for (const std::size_t row : rows) {
        const std::size_t place =
            columns.places.empty() ? row : static_cast<std::size_t>(columns.places[row]);
        if (!m_timed) {
            sum += columns.values[place];
            continue;
        }
        const auto cells = columns.values.subspan(
            static_cast<std::size_t>(columns.firstSteps[row]) + point.steps.from,
            point.steps.size());
        const double mean =
            std::accumulate(cells.begin(), cells.end(), 0.0) / static_cast<double>(cells.size());
        if (!m_suppresses) {
            sum += mean;
            continue;
        }
        const double baseline = columns.baselines.empty() ? 0 : columns.baselines[place];
        sum += suppressionOf(mean - baseline * shareReached(point.steps, columns.responseDecay),
                             m_largestOutcome);
    }
    return rows.size() == 1 ? sum : sum / static_cast<double>(rows.size());
}

std::vector<double> Matching::predictions(const Results& results) const {
    std::vector<Columns> parts;
    parts.reserve(results.groups.size());
    for (const GroupResults& group : results.groups) {
        const Table& table = m_timed ? group.steps : group.trials;
        parts.push_back({table[columnFor(table, column())],
                         group.trials["baseline_response"],
                         group.trials["first_step"],
                         {},
                         responseDecayOf(results.inputs.model)});
    }
    std::vector<double> means;
    means.reserve(m_points.size());
    for (const Point& point : m_points)
        means.push_back(predictionAt(point, parts[point.part]));
    return means;
}

Apart apartFor(const DataSet& data, const Protocol& protocol) {
    std::set<QString> named;
    for (const QString& name : data.subjects)
        named.insert(labelKey(name));
    for (const Group& group : protocol.groups)
        for (const RecordedSubject& subject : group.recorded)
            if (named.contains(labelKey(subject.name)))
                return Apart::Recorded;
    return Apart::None;
}

SharedResults trialsOf(Protocol protocol, Apart apart) {
    // Enough to show that the subjects' orders differ.
    protocol.subjects = std::min(protocol.subjects, 30);
    Model idle = makeModel(protocol, requireRule("rw"));
    idle.values["alpha"] = 0.0;
    return simulate({std::move(protocol),
                     idle,
                     {.steps = false, .cues = false, .apart = apart, .withSlots = true}});
}

} // namespace cuebook
