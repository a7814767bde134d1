#include "core/plot/data_trials.h"

#include "core/plot/chart_kinds.h"
#include "core/plot/palette.h"
#include "core/protocol/design/notation.h"

namespace cuebook {

DataTrials::DataTrials(const DataScene& scene, const Chart& chart)
    : m_scene(scene), m_chart(chart), m_protocol(scene.protocol),
      m_mixed(std::ranges::any_of(m_protocol.groups, [](const Group& group) {
          return std::ranges::any_of(group.cells,
                                     [](const Cell& cell) { return cell.entries.size() > 1; });
      })) {
    for (const FitSetup::Subject& each : scene.setup.subjects())
        m_subjects.push_back(!chart.dataSubject.isEmpty()
                                 ? each.label == chart.dataSubject
                                 : chart.subject == 0 || each.recorded == 0 ||
                                       each.recorded == chart.subject);
    const std::vector<Part> parts = scene.setup.trials().parts();
    std::vector<bool> seen;
    std::set<QString> names;
    for (std::size_t i = 0; i < scene.observed.size(); ++i) {
        if (scene.subjectOfEach[i] < 0)
            continue;
        const Matching::Point& point =
            scene.setup.matching().points()[scene.setup.matching().pointOfEach()[i]];
        seen.resize(std::max<std::size_t>(seen.size(), point.selection + 1));
        m_shown.resize(seen.size());
        if (subjectOf(i) < 0 || seen[point.selection])
            continue;
        seen[point.selection] = true;
        if (const std::optional<Shown>& shown = m_shown[point.selection] =
                describe(point, parts[point.part])) {
            m_types.insert(shown->row.trialType);
            m_groups.insert(shown->part.group);
            names.insert(shown->name.key);
        }
    }
    for (std::optional<Shown>& shown : m_shown) {
        if (shown && m_groups.size() == 1)
            shown->group = {};
        if (shown && names.size() == 1)
            shown->name = {shown->name.key, {}, QString()};
    }
}

std::optional<DataTrials::Shown> DataTrials::describe(const Matching::Point& point,
                                                      const Part& part) const {
    const GroupResults& results = m_scene.setup.trials().groups[point.part];
    const TrialRows rows(results.trials);
    const std::vector<std::size_t>& own = m_scene.setup.matching().rowsOf(point);
    const GroupId group = m_protocol.groups[part.group].id;
    Shown shown{.row = rows[own[0]], .part = part};
    if (std::ranges::all_of(own,
                            [&](std::size_t row) { return rows[row].label == shown.row.label; }))
        shown.type = m_protocol.trialTypes[shown.row.trialType].id;
    if ((m_chart.group && m_chart.group != group) ||
        (m_chart.trialType && m_chart.trialType != shown.type) ||
        (m_chart.phase && m_chart.phase != m_protocol.phases[shown.row.phase].id) ||
        !std::ranges::all_of(own, [&](std::size_t row) {
            return m_chart.span.holds(rows[row].position, rows[row].session);
        }))
        return std::nullopt;
    shown.group = {keyOf(group), m_protocol.groupTitle(part.group)};
    const DataName<TrialType>& given = m_scene.setup.data().types[point.first.type];
    const QString label = typeset(results.labels[shown.row.label]);
    if (given.name.isEmpty() && m_mixed && shown.type) {
        shown.name = {keyOf(shown.type) + (label.endsWith(u'?') ? "?" : ""), label};
        shown.order = shown.row.trialType;
    } else {
        const TrialType* named =
            given.ids.size() == 1 ? find(m_protocol.trialTypes, given.ids[0]) : nullptr;
        shown.name = {fill("data type %1", point.first.type),
                      typeset(named && parseNumber(given.name) ? named->name : given.name),
                      named ? keyOf(named->id) : given.name};
        shown.order = point.first.type;
    }
    return shown;
}

Step DataTrials::onsetOf(const Shown& trials, const Stimulus& stimulus) {
    const auto first = [&](StimulusId id, StimulusKind kind) { // Lower is better.
        const bool standsIn =
            !m_chart.alignOn && kind == StimulusKind::Cue && stimulus.kind == kind;
        return id == stimulus.id ? 0 : standsIn ? 1 : 2;
    };
    std::pair<int, Micros> best{2, 0};
    if (trials.part.subject > 0) {
        const auto [schedule, added] =
            m_schedules.try_emplace({trials.part.group, trials.part.subject});
        if (added)
            schedule->second.draw(GroupPlan(m_protocol, trials.part.group, trials.part.subject),
                                  trials.part.subject - 1);
        for (const ScheduledEvent& event :
             schedule->second.eventsOf(schedule->second.trials().at(trials.row.position - 1)))
            if (!event.background && !event.outside)
                best = std::min(
                    best, {first(m_protocol.stimuli[event.stimulus].id, event.kind), event.onset});
    }
    const std::vector<int> cues = cuesOf(m_protocol, m_protocol.trialTypes[trials.row.trialType]);
    // Its own type, then others with its cues, then any.
    for (const int round : {0, 1, 2}) {
        for (int type = 0; best.first == 2 && type < std::ssize(m_protocol.trialTypes); ++type) {
            if (round == 0 ? type != trials.row.trialType
                           : round == 1 && cuesOf(m_protocol, m_protocol.trialTypes[type]) != cues)
                continue;
            const TrialTiming timing(m_protocol, m_protocol.trialTypes[type]);
            for (const TimedEvent& timed : timing.events())
                if (timed.event->probability >= 0.5 || !m_protocol.trialTypes[type].recorded)
                    best = std::min(best, {first(timed.stimulus->id, timed.stimulus->kind),
                                           timed.onset.typical});
        }
    }
    return stepOf(best.first == 2 ? 0 : std::max<Micros>(best.second, 0), m_protocol.dt);
}

QStringList DataTrials::description() const {
    QStringList parts;
    if (m_groups.size() == 1 && m_protocol.groups.size() > 1)
        parts << m_protocol.groupTitle(*m_groups.begin());
    if (std::ranges::count(m_subjects, true) == 1 && m_subjects.size() > 1)
        parts << fill(
            Tr::tr("subject %1"),
            m_scene.setup.subjects()[std::ranges::find(m_subjects, true) - m_subjects.begin()]
                .label);
    if (const TrialType* type = find(m_protocol.trialTypes, m_chart.trialType))
        parts << typeset(type->name);
    if (m_chart.span.first > 0 || m_chart.span.last > 0)
        parts << spanName(m_chart.span);
    return parts;
}

} // namespace cuebook
