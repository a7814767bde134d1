#include "core/project/integrity.h"

#include "core/base/limits.h"
#include "core/project/kept_runs.h"
#include "core/project/references.h"
#include "core/protocol/schedule/recorded.h"

#include <cmath>
#include <set>
#include <typeindex>
#include <unordered_map>

namespace cuebook {

namespace {

bool within(auto value, double low, double high) {
    return value >= low && value <= high;
}

/// Far beyond the limits that users are told of, and far short of overflow.
bool isTime(auto time) {
    return std::abs(static_cast<double>(time)) < 1e15;
}

bool isTime(const Quantity& time) {
    return isTime(time.least()) && isTime(time.typical()) && isTime(time.most());
}

bool isTime(const Timing& timing) {
    return isTime(timing.onset) && isTime(timing.duration);
}

bool isInRange(const Stimulus& stimulus) {
    return !stimulus.symbol.isEmpty() && !stimulus.usual.anchor && isTime(stimulus.usual);
}

bool isInRange(const TrialType& type) {
    return isTime(type.ownLength.value_or(0)) &&
           std::ranges::all_of(type.events, [&](const Event& event) {
               return event.stimulus &&
                      (!event.ownTiming ||
                       (isTime(*event.ownTiming) &&
                        (!event.ownTiming->anchor || find(type.events, event.ownTiming->anchor))));
           });
}

bool isRest(Micros time) {
    return within(toSeconds(time), 0, limits::clockSeconds);
}

bool isInRange(const RecordedSubject& subject) {
    int number = -1;
    return !subject.name.isEmpty() && !subject.sessions.empty() &&
           std::ranges::all_of(subject.sessions, [&](const Session& session) {
               return std::exchange(number, session.number) < session.number && number < 1e9 &&
                      isRest(session.rest) &&
                      session.record.lead.has_value() ==
                          subject.sessions[0].record.lead.has_value();
           });
}

bool hasSoundCounterbalancing(const Protocol& protocol) {
    std::set<StimulusId> roles;
    return std::ranges::all_of(protocol.counterbalancing, [&](const Counterbalancing& set) {
        return within(set.stimuli.size(), 1, limits::counterbalancedRoles) &&
               set.stimuli.size() == std::ssize(set.roles) &&
               std::ranges::all_of(set.roles, [&](StimulusId role) {
                   return find(protocol.stimuli, role) && roles.insert(role).second;
               });
    });
}

bool isInRange(const LogMapping& mapping) {
    return within(toSeconds(mapping.lead), 0, limits::seconds) && isRest(mapping.sessionGap) &&
           within(toSeconds(mapping.window.value_or(1)), 1e-6, limits::seconds) &&
           mapping.session >= 0;
}

bool isInRange(const Group& group, const Protocol& protocol) {
    const auto isNoneOr = [&](StimulusId id, StimulusKind kind) {
        const Stimulus* stimulus = find(protocol.stimuli, id);
        return !stimulus || stimulus->kind == kind;
    };
    const auto isSoundEntry = [&](const Entry& entry) {
        return entry.type &&
               within(entry.count, 1, group.isRecorded() ? 1e9 : limits::trialsPerSubject);
    };
    return group.cells.size() == protocol.phases.size() &&
           std::ranges::all_of(group.recorded,
                               [](const RecordedSubject& each) { return isInRange(each); }) &&
           std::ranges::all_of(group.cells, [&](const Cell& cell) {
               return isTime(cell.interval) && cell.blockSize >= 0 && cell.longestRun >= 0 &&
                      within(cell.sessions, 0, limits::sessions) && isRest(cell.restBetween) &&
                      isRest(cell.restBefore.value_or(0)) &&
                      isRest(cell.sessionLength.value_or(0)) &&
                      isNoneOr(cell.context, StimulusKind::Context) &&
                      isNoneOr(cell.background.outcome, StimulusKind::Outcome) &&
                      std::ranges::all_of(cell.entries, isSoundEntry);
           });
}

bool isInRange(const Figure& figure) {
    return within(figure.width, Figure::leastSize, Figure::mostSize) &&
           within(figure.height, 0, Figure::mostSize) &&
           within(figure.columns, 1, Figure::mostSpan) &&
           within(figure.style.typeSize, Figure::leastTypeSize, Figure::mostTypeSize) &&
           within(figure.style.lineWidth, Figure::leastLineWidth, Figure::mostLineWidth) &&
           std::ranges::all_of(figure.panels, [](const Panel& panel) {
               return within(panel.columnSpan, 1, Figure::mostSpan) &&
                      within(panel.rowSpan, 1, Figure::mostSpan);
           });
}

bool isInRange(const NotebookPage& page) {
    return std::ranges::all_of(page.cells, [](const NotebookCell& cell) {
        return cell.panel.columnSpan == 1 && cell.panel.rowSpan == 1 &&
               std::abs(cell.control.low) <= limits::magnitude &&
               std::abs(cell.control.high) <= limits::magnitude;
    });
}

bool isInRange(const Analysis& analysis) {
    return analysis.sweep.kind == ChartKind::ParameterCurve &&
           within(analysis.subjects, 1, limits::subjects) && analysis.spread >= 0 &&
           analysis.spread <= 0.4 && analysis.noiseCorrelation >= 0 &&
           analysis.noiseCorrelation < 1 && within(analysis.experiments, 1, limits::experiments) &&
           analysis.noise.sd.value_or(1) > 0;
}

/// The results of a fit may be infinite or missing. No setting may.
bool hasFiniteSettings(const auto& entity) {
    bool finite = true;
    const auto check = [&](const ParameterValue& value) {
        const double* number = std::get_if<double>(&value);
        finite = finite && (!number || std::isfinite(*number));
    };
    walkFields(
        entity,
        [&](const std::same_as<double> auto& number) { finite = finite && std::isfinite(number); },
        [&](const std::same_as<ParameterValue> auto& value) { check(value); },
        [&](const std::map<QString, ParameterValue>& values) {
            for (const auto& each : values)
                check(each.second);
        },
        [](const ModelFit&) {}, [](const Recovered&) {});
    return finite;
}

class IntegrityCheck {
public:
    explicit IntegrityCheck(const Project& project) {
        const Protocol& protocol = project.protocol;
        checkIds(project);
        if (protocol.dt < 1 || !isTime(protocol.dt) || !isTime(protocol.usualLength) ||
            !std::isfinite(protocol.largestOutcome.value_or(0)))
            note(Tr::tr(
                "the time step, the usual trial length or the largest outcome is out of range"));
        for (const Stimulus& each : protocol.stimuli)
            check(each, isInRange(each),
                  [&] { return fill(Tr::tr("the stimulus “%1”"), each.symbol); });
        for (const TrialType& each : protocol.trialTypes)
            checkWithReferences(each, isInRange(each),
                                [&] { return fill(Tr::tr("the trial type “%1”"), each.name); });
        for (int i = 0; i < std::ssize(protocol.groups); ++i)
            checkWithReferences(protocol.groups[i], isInRange(protocol.groups[i], protocol),
                                [&] { return fill(Tr::tr("group %1"), protocol.groupName(i)); });
        for (const Model* each : everyModel(project))
            checkWithReferences(*each, true, [&] {
                return fill(Tr::tr("the model “%1”"),
                            each->name.isEmpty() ? each->rule : each->name);
            });
        for (const Figure& each : project.figures)
            check(each, isInRange(each),
                  [&] { return fill(Tr::tr("the figure “%1”"), each.name); });
        for (const NotebookPage& each : project.pages)
            check(each, isInRange(each), [&] { return fill(Tr::tr("the page “%1”"), each.title); });
        for (const DataSet& each : project.data)
            check(each, each.hasSoundSettings(),
                  [&] { return fill(Tr::tr("the data set “%1”"), each.name); });
        for (const Analysis& each : project.analyses)
            check(each, isInRange(each),
                  [&] { return fill(Tr::tr("the analysis “%1”"), each.name); });
        check(protocol.counterbalancing, hasSoundCounterbalancing(protocol),
              [] { return Tr::tr("the counterbalancing"); });
        if (project.mapping)
            check(*project.mapping, isInRange(*project.mapping),
                  [] { return Tr::tr("the mapping of its logs"); });
        if (project.maze)
            check(*project.maze, project.maze->isSound(), [] { return Tr::tr("the maze"); });
    }

    const QString& fault() const { return m_fault; }

private:
    void note(const QString& fault) { m_fault = m_fault.isEmpty() ? fault : m_fault; }

    void checkIds(const Project& project) {
        const int last = project.protocol.ids.last;
        if (last >= std::numeric_limits<int>::max() / 2)
            note(fill(Tr::tr("the id %1 is out of range, or is used twice"), last));
        walkFields(project, [&]<class Entity>(const OwnId<Entity>& own) {
            if (!within(own.id.value, 1, last) ||
                !m_types.emplace(own.id.value, typeid(own.id)).second)
                note(fill(Tr::tr("the id %1 is out of range, or is used twice"), own.id.value));
        });
    }

    /// `nameOf()` names the entity in a message.
    void check(const auto& entity, bool inRange, const auto& nameOf) {
        if (!hasFiniteSettings(entity))
            note(fill(Tr::tr("%1 has a number that is infinite or missing"), nameOf()));
        if (!inRange)
            note(fill(Tr::tr("%1 has a setting that is out of range"), nameOf()));
    }

    void checkWithReferences(const auto& entity, bool inRange, const auto& nameOf) {
        forEachReference(entity, [&](auto id) {
            if (const auto found = m_types.find(id.value);
                found == m_types.end() || found->second != typeid(id))
                note(fill(Tr::tr("%1 refers to something that is not in the project"), nameOf()));
        });
        check(entity, inRange, nameOf);
    }

    std::unordered_map<int, std::type_index> m_types; ///< Of each id.
    QString m_fault;
};

} // namespace

QString integrityFault(const Project& project) {
    return IntegrityCheck(project).fault();
}

QString keptRunsFault(const Project& project) {
    for (const KeptRun& kept : project.keptRuns) {
        const int last = kept.frozen->protocol.ids.last;
        const QString fault =
            last > project.protocol.ids.last
                ? fill(Tr::tr("the id %1 is out of range, or is used twice"), last)
                : integrityFault(asProject(*kept.frozen));

        if (!fault.isEmpty())
            return fill(Tr::tr("the kept run “%1”: %2"), kept.name, fault);
    }
    return {};
}

QString frozenPartsFault(const Project& project) {
    if (QString fault = keptRunsFault(project); !fault.isEmpty())
        return fault;
    for (const DataSet& data : project.data)
        if (!data.cut && !data.hasSoundObservations())
            return fill(Tr::tr("the data set “%1” has an observation that is out of range"),
                        data.name);
    return recordedSessionsFault(project.protocol);
}

QString recordedEditFault(const Protocol& before, const Protocol& after) {
    const auto recordsIn = [](const Protocol& protocol) {
        std::vector<std::pair<GroupId, std::vector<RecordedSubject>>> all;
        for (const Group& group : protocol.groups)
            if (group.isRecorded())
                all.emplace_back(group.id, group.recorded);
        return all;
    };
    if (!hasRecordedSubjects(before) || recordsIn(before) != recordsIn(after))
        return {};
    std::set<TrialTypeId> described;
    forEachSession(before, [&](const Session& session) {
        for (const SessionRecord::Count& count : session.record->counts())
            described.insert(count.type);
    });
    bool edited = false;
    for (const TrialType& type : before.trialTypes)
        if (const TrialType* now =
                described.contains(type.id) ? find(after.trialTypes, type.id) : nullptr)
            edited = edited || now->events != type.events || now->ownLength != type.ownLength;
    for (const Group& group : after.groups) {
        for (std::size_t i = 0; group.isRecorded() && i < group.cells.size(); ++i) {
            const std::optional<int> phase = indexOf(before.phases, after.phases[i].id);
            edited = edited || group.cells[i] !=
                                   (phase ? find(before.groups, group.id)->cells[*phase] : Cell());
        }
    }
    return edited ? Tr::tr("These trials were recorded, and stay as they happened. To try another "
                           "timing, duplicate the trial type and give it to a new group.")
                  : QString();
}

} // namespace cuebook
