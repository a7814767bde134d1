#include "core/storage/migrations/format_1_logs.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/protocol/design/checks.h"
#include "core/protocol/schedule/recorded.h"
#include "core/protocol/schedule/schedule.h"
#include "core/protocol/schedule/trial_order.h"

#include <set>

namespace cuebook::format1 {

namespace {

template <class Item>
std::vector<Item> takeFirst(std::vector<Item>& items, std::size_t count) {
    std::vector<Item> taken(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
    return taken;
}

class LogConversion {
public:
    LogConversion(Protocol& protocol, RetiredFields& retired) : m_protocol(protocol) {
        const std::vector<QString> names =
            takeFirst(retired.reportedAs, protocol.trialTypes.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            const TrialType& type = protocol.trialTypes[i];
            m_labels[type.id] = names[i].isEmpty() ? type.name : names[i];
        }
        for (const Group& group : protocol.groups)
            for (const Cell& cell : group.cells)
                m_fields[&cell] = takeFirst(retired.entries, cell.entries.size());
    }

    bool holdsLog(const Group& group) const {
        for (const Cell& cell : group.cells) {
            std::map<QString, TrialTypeId> types;
            for (std::size_t i = 0; i < cell.entries.size(); ++i) {
                const EntryFields& own = m_fields.at(&cell)[i];
                const TrialTypeId type = cell.entries[i].type;
                if (own.interval || !own.background.empty() ||
                    types.try_emplace(m_labels.at(type), type).first->second != type)
                    return true;
            }
        }
        return false;
    }

    bool usesVariant(const Group& group) const {
        return std::ranges::any_of(group.cells, [this](const Cell& cell) {
            return std::ranges::any_of(cell.entries, [this](const Entry& entry) {
                return m_labels.at(entry.type) != find(m_protocol.trialTypes, entry.type)->name;
            });
        });
    }

    /// For each type in these groups, the first of them with its label that no other group has.
    void chooseTypes(const std::set<int>& groups,
                     const std::function<bool(TrialTypeId)>& isSingledOut) {
        std::set<TrialTypeId> recorded;
        for (int group = 0; group < std::ssize(m_protocol.groups); ++group)
            for (const Cell& cell : m_protocol.groups[group].cells)
                for (const Entry& entry : cell.entries)
                    (groups.contains(group) ? recorded : m_planned).insert(entry.type);
        std::map<QString, TrialTypeId> firsts;
        for (const TrialType& type : m_protocol.trialTypes)
            if (recorded.contains(type.id))
                m_merged[type.id] =
                    isSingledOut(type.id) || m_planned.contains(type.id)
                        ? type.id
                        : firsts.try_emplace(m_labels[type.id], type.id).first->second;
    }

    /// What format 1 drew for this subject.
    SharedRecord recordOf(const GroupPlan& plan, int subject) const {
        Schedule schedule;
        schedule.draw(plan, subject);
        std::vector<RecordedTrial> trials;
        std::vector<RecordedEvent> events;
        Micros clock = 0;
        for (const Stage& stage : plan.stages) {
            const auto stream = [&](std::uint64_t purpose) {
                return Random::stream({m_protocol.seed, static_cast<std::uint64_t>(plan.group),
                                       static_cast<std::uint64_t>(subject),
                                       static_cast<std::uint64_t>(stage.phase), purpose});
            };
            Random forOrder = stream(1);
            Random forIntervals = stream(3);
            Random forBackground = stream(4);
            const Cell& cell = *stage.cell;
            std::vector<int> order = stage.order;
            if (cell.shuffled())
                shuffleOrder(cell, order, forOrder);
            for (const int entry : order) {
                const ScheduledTrial& drawn = schedule.trials()[trials.size()];
                const TrialKind& kind = plan.kinds[drawn.kind];
                const EntryFields& own = m_fields.at(&cell)[entry];
                RecordedTrial trial{m_merged.at(kind.type->id),
                                    m_protocol.phases[stage.phase].id,
                                    kind.probe,
                                    clock,
                                    drawn.length,
                                    own.interval ? *own.interval
                                                 : std::llround(cell.interval.draw(forIntervals))};
                const std::size_t first = events.size();
                addEvents(events, kind, schedule.eventsOf(drawn));
                for (const LoggedOutcome& each :
                     cell.background.outcome ? drawBackground(cell.background, trial, forBackground)
                                             : own.background)
                    if (each.onset < trial.length + trial.interval)
                        events.push_back({each.outcome, each.onset, 0, each.magnitude, true, true});
                trial.events = static_cast<std::uint32_t>(events.size() - first);
                clock += trial.length + trial.interval;
                trials.push_back(trial);
            }
        }
        // Through its rows, which is where a damaged file's times are refused.
        const SessionRecord unchecked(std::move(trials), std::move(events), {});
        if (auto record = SessionRecord::fromRows(unchecked.trialRows(), unchecked.eventRows(), {}))
            return SharedRecord(std::move(record));
        throw InputError(fill(Tr::tr("%1 has a setting that is out of range"),
                              m_protocol.groupTitle(plan.group)));
    }

    /// Returns each type's new position by its old one.
    std::vector<int> mergeTypes() {
        std::vector<TrialTypeId> targets;
        for (TrialType& type : m_protocol.trialTypes) {
            const bool recorded = m_merged.contains(type.id);
            targets.push_back(recorded ? m_merged[type.id] : type.id);
            // A planned group takes its due times from other types, so those keep their timing.
            const bool standsForOthers =
                !m_planned.empty() && std::ranges::any_of(m_merged, [&](const auto& each) {
                    return each.second == targets.back() && each.first != each.second;
                });
            type.recorded = recorded && (m_planned.empty() || standsForOthers);
        }
        std::erase_if(m_protocol.trialTypes, [&](const TrialType& type) {
            return type.recorded && m_merged[type.id] != type.id;
        });
        for (TrialType& type : m_protocol.trialTypes) {
            if (type.recorded && !m_protocol.trialTypeNamed(m_labels[type.id])) {
                type.name = m_labels[type.id];
                type.namedByUser = true;
            }
        }
        std::vector<int> positions(targets.size());
        std::ranges::transform(targets, positions.begin(), [this](TrialTypeId id) {
            return indexOf(m_protocol.trialTypes, id).value();
        });
        return positions;
    }

private:
    void addEvents(std::vector<RecordedEvent>& events, const TrialKind& kind,
                   std::span<const ScheduledEvent> drawn) const {
        for (const ScheduledEvent& event : drawn)
            if (!event.background)
                events.push_back({m_protocol.stimuli[event.stimulus].id, event.onset,
                                  event.duration, event.magnitude, event.delivered});
        for (const Window& due : kind.due)
            if (due.outcome >= 0 && due.onset >= 0)
                events.push_back(
                    {m_protocol.stimuli[due.outcome].id, due.onset, due.duration, 0, false});
    }

    static std::vector<LoggedOutcome> drawBackground(const Background& background,
                                                     const RecordedTrial& trial, Random& random) {
        const Micros from = background.duringTrials ? 0 : trial.length;
        std::vector<LoggedOutcome> outcomes;
        double time = 0;
        while ((time -= std::log(random.uniform()) / background.perSecond * oneSecond) <
               static_cast<double>(trial.length + trial.interval - from))
            outcomes.push_back(
                {background.outcome, from + static_cast<Micros>(time), background.magnitude});
        return outcomes;
    }

    Protocol& m_protocol;
    std::map<TrialTypeId, QString> m_labels;
    std::map<const Cell*, std::vector<EntryFields>> m_fields;
    std::map<TrialTypeId, TrialTypeId> m_merged;
    std::set<TrialTypeId> m_planned;
};

} // namespace

std::vector<int> recordImportedLogs(Protocol& protocol, RetiredFields& retired, IdCounter& ids,
                                    const std::function<bool(TrialTypeId)>& isSingledOut) {
    LogConversion conversion(protocol, retired);
    const bool any = std::ranges::any_of(
        protocol.groups, [&](const Group& group) { return conversion.holdsLog(group); });
    if (!any)
        return {};
    std::set<int> groups;
    for (int i = 0; i < std::ssize(protocol.groups); ++i)
        if (conversion.holdsLog(protocol.groups[i]) || conversion.usesVariant(protocol.groups[i]))
            groups.insert(i);
    // A group with an impossible shuffle or count never had a schedule, so it stays a design.
    for (const Problem& problem : checkProtocol(protocol))
        if (problem.isError() && problem.place.group)
            groups.erase(indexOf(protocol.groups, problem.place.group).value());
    conversion.chooseTypes(groups, isSingledOut);
    std::map<int, std::vector<RecordedSubject>> subjects;
    for (const int group : groups) {
        const GroupPlan plan(protocol, group);
        const auto count = std::clamp<std::int64_t>(
            std::min<std::int64_t>(protocol.subjects, plan.varies
                                                          ? 5 * limits::trialsPerSubject /
                                                                protocol.groups[group].trialCount()
                                                          : limits::subjects),
            1, limits::subjects);
        SharedRecord record;
        for (int subject = 0; subject < count; ++subject) {
            record = subject == 0 || plan.varies ? conversion.recordOf(plan, subject) : record;
            subjects[group].push_back(
                {QString::number(subject + 1),
                 {{.id = ids.next<Session>(), .name = "1", .record = record}}});
        }
    }
    for (auto& [group, own] : subjects)
        protocol.groups[group].recorded = std::move(own);
    std::vector<int> positions = conversion.mergeTypes();
    protocol.ids = ids;
    describeRecordedSessions(protocol);
    ids = protocol.ids;
    return positions;
}

} // namespace cuebook::format1
