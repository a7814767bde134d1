#include "core/analysis/trial_picker.h"

#include "core/protocol/schedule/sessions.h"

#include <deque>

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

TrialPicker::TrialPicker(const DataSet& data, const Results& results)
    : m_data(data), m_protocol(results.inputs.protocol), m_results(results),
      m_parts(results.parts()), m_hasSessions(hasSessions(m_protocol)),
      m_namesakes(data.subjects.size()),
      m_leastNumbers(data.sessions.size(), std::numeric_limits<int>::max()) {
    std::multimap<QString, int> named;
    for (int i = 0; i < data.subjects.size(); ++i)
        named.emplace(labelKey(data.subjects[i]), i);
    for (int group = 0; group < std::ssize(m_protocol.groups); ++group) {
        const std::vector<RecordedSubject>& recorded = m_protocol.groups[group].recorded;
        for (int subject = 0; subject < std::ssize(recorded); ++subject) {
            for (auto [each, end] = named.equal_range(labelKey(recorded[subject].name));
                 each != end; ++each) {
                m_namesakes[each->second].push_back({group, subject + 1});
                m_knowsSubjects = true;
            }
        }
    }
    m_sessionsFromZero = std::ranges::any_of(
        data.sessions, [](const QString& name) { return numberInLabel(name) == 0; });
    for (const Observation& each : *data.observations.all)
        if (each.number >= 0)
            m_leastNumbers[each.session] = std::min(m_leastNumbers[each.session], each.number);
}

TrialPicker::Whose TrialPicker::whoseIs(const Observation& observation) const {
    const auto& group = m_data.groups[observation.group];
    const std::vector<Whose>& namesakes = m_namesakes[observation.subject];
    const bool unnamed = group.name.isEmpty() && group.ids.empty();
    if (unnamed && namesakes.size() == 1)
        return namesakes[0];
    if (group.name.isEmpty() && m_protocol.groups.size() != 1)
        return {.fault = Tr::tr("no group is named, and the design has several")};
    // The names are bound to the project's design, and this may be a kept run's.
    const std::optional<int> index =
        unnamed ? 0 : indexOf(m_protocol.groups, group.ids.empty() ? GroupId() : group.ids[0]);
    if (!index)
        return {.fault = fill(Tr::tr("the design has no group “%1”"), group.name)};
    if (const auto found = std::ranges::find(namesakes, *index, &Whose::group);
        found != namesakes.end())
        return *found;
    if (m_knowsSubjects && m_protocol.groups[*index].recorded.size() > 1)
        return {.fault = fill(Tr::tr("that group has no subject “%1”"),
                              m_data.subjects[observation.subject])};
    return {*index};
}

std::optional<int> TrialPicker::partOf(const Whose& whose) const {
    // The parts come by group, and then by subject.
    const auto ofGroup = std::ranges::equal_range(m_parts, whose.group, {}, &Part::group);
    const auto found = ofGroup.empty() || whose.subject == 0 || ofGroup.front().subject == 0
                           ? ofGroup.begin()
                           : std::ranges::lower_bound(ofGroup, whose.subject, {}, &Part::subject);
    if (found == ofGroup.end() ||
        (whose.subject > 0 && found->subject > 0 && found->subject != whose.subject))
        return std::nullopt;
    return static_cast<int>(found - m_parts.begin());
}

/// By its name or else its number. -1 if there is none such, and nothing for any session.
std::optional<int> TrialPicker::sessionOf(const Observation& observation,
                                          const Whose& whose) const {
    const QString& name = m_data.sessions[observation.session];
    const Group& group = m_protocol.groups[whose.group];
    if (name.isEmpty() || (!m_hasSessions && whose.subject == 0))
        return std::nullopt;
    if (group.isRecorded())
        for (const Session& session : group.recorded[std::max(whose.subject, 1) - 1].sessions)
            if (sameLabel(session.name, name))
                return session.number;
    const std::optional<int> number = numberInLabel(name);
    return number ? *number + (m_sessionsFromZero && !group.isRecorded() ? 1 : 0) : -1;
}

const std::vector<TrialPicker::Trial>& TrialPicker::trialsOf(int part, int subject) {
    const auto [found, added] = m_trials.try_emplace({part, subject});
    std::vector<Trial>& trials = found->second;
    const GroupResults& results = m_results.groups[part];
    const TrialRows rows(results.trials);
    if (!added)
        return trials;
    if (subject == 0 || m_parts[part].subject > 0) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            trials.push_back({rows[row], row});
        return trials;
    }
    std::map<std::tuple<int, int, QString>, std::deque<std::size_t>>
        means; // By session, phase and label.
    for (std::size_t row = 0; row < rows.size(); ++row)
        means[{rows[row].session, rows[row].phase, results.labels[rows[row].label]}].push_back(row);
    for (const Session& session :
         m_protocol.groups[m_parts[part].group].recorded[subject - 1].sessions) {
        for (const RecordedTrial& own : session.record->trials()) {
            const int type = indexOf(m_protocol.trialTypes, own.type).value();
            const QString label = labelOf(m_protocol.trialTypes[type], own.probe);
            Trial trial{{.phase = indexOf(m_protocol.phases, own.phase).value(),
                         .label = static_cast<int>(results.labels.indexOf(label)),
                         .trialType = type,
                         .position = static_cast<int>(trials.size()) + 1,
                         .session = session.number}};
            if (auto& left = means[{m_hasSessions ? session.number : 1, trial.keys.phase, label}];
                !left.empty()) {
                trial.row = left.front();
                left.pop_front();
            }
            trials.push_back(trial);
        }
    }
    return trials;
}

const std::vector<TrialPicker::Candidate>&
TrialPicker::candidatesFor(const Observation& observation, int part, int subject,
                           std::optional<int> session) {
    const auto [found, added] = m_candidates.try_emplace(
        {part, subject, observation.session, observation.phase, observation.type});
    std::vector<Candidate>& candidates = found->second;
    if (!added)
        return candidates;
    const auto& type = m_data.types[observation.type];
    const bool byTrial = m_data.countsAllTypes();
    const bool inPhase = m_data.counting == DataSet::Counting::TrialInPhase;
    const bool byCue = type.ids.size() > 1 && m_protocol.stimulusNamed(type.name);
    std::optional<int> phase;
    std::map<int, int> counts;  // By label, where the data tell types apart.
    std::map<int, int> earlier; // Likewise, in the sessions before.
    int trialsBefore = 0;
    for (const Trial& trial : trialsOf(part, subject)) {
        const TrialRow& keys = trial.keys;
        const bool before = session && m_hasSessions && keys.session < *session;
        trialsBefore = before ? keys.position : trialsBefore;
        if (session && m_hasSessions && keys.session > *session)
            break;
        if (std::exchange(phase, keys.phase) != keys.phase && inPhase && !before)
            trialsBefore = keys.position - 1;
        if (!standsFor(m_data.phases[observation.phase], m_protocol.phases[keys.phase].id) ||
            !standsFor(type, m_protocol.trialTypes[keys.trialType],
                       m_results.groups[part].labels.value(keys.label)))
            continue;
        const int label = type.name.isEmpty() || byCue ? 0 : keys.label;
        const int running = byTrial ? keys.position : ++counts[label];
        if (before)
            earlier[label] = running;
        else
            candidates.push_back(
                {running - (byTrial ? trialsBefore : earlier[label]), running, trial});
    }
    // Numbers start again in each session, unless none in this one is that low.
    if (m_data.counting != DataSet::Counting::Block && !inPhase && !candidates.empty() &&
        m_leastNumbers[observation.session] > candidates[0].running - candidates[0].number)
        for (Candidate& each : candidates)
            each.number = each.running;
    std::ranges::stable_sort(candidates, {}, &Candidate::number);
    return candidates;
}

TrialPicker::Picked TrialPicker::pick(const Observation& observation) {
    using enum Picked::Number;
    const auto failed = [](const QString& fault, Picked::Number verdict = Sound) {
        return Picked{.fault = fault, .verdict = verdict};
    };
    const auto& phase = m_data.phases[observation.phase];
    const QString& type = m_data.types[observation.type].name;
    const Whose whose = whoseIs(observation);
    if (!whose.fault.isEmpty())
        return failed(whose.fault);
    if (!phase.name.isEmpty() && phase.ids.empty())
        return failed(fill(Tr::tr("the design has no phase “%1”"), phase.name));
    if (m_data.restartsInSessions && !m_hasSessions)
        return failed(
            Tr::tr("the data count by sessions, and the design has none, so reload them"));
    const std::optional<int> part = partOf(whose);
    if (!part)
        return {};
    const std::optional<int> session = sessionOf(observation, whose);
    const auto& candidates = candidatesFor(observation, *part, whose.subject, session);
    if (candidates.empty() && session)
        return failed(fill(Tr::tr("there are no such trials in session “%1”"),
                           m_data.sessions[observation.session]));
    if (candidates.empty())
        return failed(
            type.isEmpty()
                ? Tr::tr("that group has no trials in that phase")
                : fill(Tr::tr("the design has no trials “%1” in that group and phase"), type));

    using Counting = DataSet::Counting;
    const bool blocks = m_data.counting == Counting::Block && observation.number >= 0;
    if (blocks && m_data.blockSize == 0)
        return failed(Tr::tr("the number of trials in a block is not set"));
    const std::int64_t size = blocks ? m_data.blockSize : 1;
    const std::int64_t last =
        observation.number < 0 ? std::numeric_limits<int>::max()
                               : std::max<std::int64_t>(observation.number * size, blocks ? 1 : 0);
    const std::int64_t first = observation.number < 0 ? 0 : last - size + 1;
    auto each = std::ranges::lower_bound(candidates, first, {}, &Candidate::number);
    if (each == candidates.end() || each->number > last)
        return failed(
            m_data.countsAllTypes()
                ? Tr::tr("the design has no trial of that number with that group, phase and type")
                : Tr::tr("the design has fewer such trials than that number needs"),
            each == candidates.end() ? Unmatched : Contradicted);
    Picked picked{.part = *part,
                  .number = observation.number < 0 ? session.value_or(-1)
                            : blocks               ? observation.number +
                                           (each->running - each->number + m_data.blockSize - 1) /
                                               m_data.blockSize
                                     : each->running};
    for (; each != candidates.end() && each->number <= last; ++each) {
        const TrialRow& keys = each->trial.keys;
        if (!keys.sharedOrder && observation.number >= 0 &&
            (m_data.countsAllTypes() || (type.isEmpty() && !blocks)))
            return failed(Tr::tr("the subjects' orders differ there, so trials must be given by "
                                 "type and occurrence"),
                          Unmatched);
        if (!each->trial.row)
            continue;
        picked.rows.push_back(*each->trial.row);
        picked.steps = std::min(
            picked.steps,
            stepOf(m_protocol.lengthOf(m_protocol.trialTypes[keys.trialType]), m_protocol.dt));
    }
    std::ranges::sort(picked.rows);
    return picked;
}

} // namespace cuebook
