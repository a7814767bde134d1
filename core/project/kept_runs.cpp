#include "core/project/kept_runs.h"

#include "core/base/error.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/design/prose.h"

#include <QDateTime>

namespace cuebook {
namespace {

/// Everything about a set-up that can change a number, as statements that can be compared. They
/// are keyed by id, so that a renaming reads as one and not as a removal and an addition.
class Facts {
public:
    struct Fact {
        QString key;
        QString parent; ///< If that was added or removed, this goes without saying.
        QString what;
        QString value;
        QString exact; ///< Where the value is rounded.
    };

    explicit Facts(const Project& project) : m_protocol(project.protocol) {
        add({}, "dt", Tr::tr("Time step"), secondsText(m_protocol.dt));
        add({}, "subjects", Tr::tr("Subjects per group"), asText(m_protocol.subjects));
        add({}, "seed", Tr::tr("Random seed"), asText(m_protocol.seed));
        if (m_protocol.largestOutcome)
            add({}, "largest", Tr::tr("Largest outcome"), asText(*m_protocol.largestOutcome));
        for (const Stimulus& stimulus : m_protocol.stimuli) {
            const QString key = entity(stimulus.id, Tr::tr("Stimulus"), stimulus.symbol);
            add(key, "kind", fill(Tr::tr("Kind of %1"), stimulus.symbol),
                stimulus.replacesError && stimulus.kind == StimulusKind::Stimulation
                    ? Tr::tr("Stimulation that replaces the error")
                    : kindName(stimulus.kind));
        }
        for (const Counterbalancing& set : m_protocol.counterbalancing)
            add({}, fill("balance %1", set.roles[0].value), Tr::tr("Counterbalancing"),
                describeCounterbalancing(m_protocol, set));
        for (const TrialType& type : m_protocol.trialTypes)
            addType(type);
        for (int phase = 0; phase < std::ssize(m_protocol.phases); ++phase)
            add(entity(m_protocol.phases[phase].id, Tr::tr("Phase"), m_protocol.phaseTitle(phase)),
                "place", fill(Tr::tr("Place of %1"), m_protocol.phaseTitle(phase)),
                asText(phase + 1));
        for (int group = 0; group < std::ssize(m_protocol.groups); ++group)
            addGroup(group);
        for (const Model& model : project.models)
            if (model.enabled)
                addModel(project, model);
    }

    const std::vector<Fact>& all() const { return m_facts; }
    const Fact* find(const QString& key) const {
        return m_indices.contains(key) ? &m_facts[m_indices.at(key)] : nullptr;
    }

private:
    QString add(const QString& parent, const QString& part, const QString& what,
                const QString& value, const QString& exact = {}) {
        m_indices[parent + u'/' + part] = m_facts.size();
        return m_facts.emplace_back(Fact{parent + u'/' + part, parent, what, value, exact}).key;
    }

    QString entity(auto id, const QString& what, const QString& name, const QString& parent = {}) {
        return add(parent, asText(id.value), what, name);
    }

    void addType(const TrialType& type) {
        const QString name = typeset(type.name);
        const QString key = entity(type.id, Tr::tr("Trial type"), name);
        add(key, "length", fill(Tr::tr("Length of %1"), name),
            secondsText(m_protocol.lengthOf(type)));
        for (const Event& event : type.events) {
            const QString symbol = m_protocol.stimulus(event.stimulus).symbol;
            const QString own = entity(event.id, fill(Tr::tr("Event in %1"), name), symbol, key);
            const Timing& timing = m_protocol.timingOf(event);
            QString onset = timeText(timing.onset);
            if (const Event* anchor = cuebook::find(type.events, timing.anchor))
                onset = fill(timing.anchorEdge == Edge::Onset ? Tr::tr("%1 from the onset of %2")
                                                              : Tr::tr("%1 from the end of %2"),
                             onset, m_protocol.stimulus(anchor->stimulus).symbol);
            add(own, "onset", fill(Tr::tr("Onset of %1 in %2"), symbol, name), onset);
            add(own, "duration", fill(Tr::tr("Duration of %1 in %2"), symbol, name),
                timeText(timing.duration));
            add(own, "magnitude", fill(Tr::tr("Magnitude of %1 in %2"), symbol, name),
                describe(event.magnitude));
            add(own, "probability", fill(Tr::tr("Probability of %1 in %2"), symbol, name),
                asText(event.probability));
        }
    }

    void addGroup(int index) {
        const Group& group = m_protocol.groups[index];
        const QString key = entity(group.id, Tr::tr("Group"), m_protocol.groupTitle(index));
        // A group's position seeds its schedules.
        add(key, "place", fill(Tr::tr("Place of %1"), m_protocol.groupTitle(index)),
            asText(index + 1));
        for (int phase = 0; phase < std::ssize(group.cells); ++phase)
            if (const Cell& cell = group.cells[phase]; !cell.entries.empty())
                entity(m_protocol.phases[phase].id,
                       fill(Tr::tr("%1, %2"), m_protocol.groupTitle(index),
                            m_protocol.phaseTitle(phase)),
                       group.isRecorded() ? describeRecorded(m_protocol, group, phase)
                                          : describeCell(m_protocol, cell),
                       key);
    }

    void addModel(const Project& project, const Model& model) {
        const QString name = modelName(project, model);
        const QString key = entity(model.id, Tr::tr("Model"),
                                   model.name.isEmpty() ? name : fill("%1 (%2)", name, model.rule));
        const RuleInfo* rule = describeRule(model.rule);
        const auto labelOf = [rule](const QString& parameter) {
            return rule && rule->parameter(parameter) ? rule->parameter(parameter)->label
                                                      : parameter;
        };
        const auto textOf = [rule](const QString& parameter, const ParameterValue& value) {
            return rule && rule->parameter(parameter) ? rule->parameter(parameter)->valueText(value)
                                                      : asText(value);
        };
        for (const auto& [parameter, value] : model.values)
            add(key, parameter, fill(Tr::tr("%1 in %2"), labelOf(parameter), name),
                textOf(parameter, value), asText(value));
        for (const Override& each : model.overrides)
            add(key,
                fill("%1 %2 %3 %4 %5 %6 %7", each.key, each.stimulus.value, each.group.value,
                     each.phase.value, each.trialType.value, each.physical, each.subject),
                fill(Tr::tr("%1 for %2 in %3"), labelOf(each.key), describeTarget(each, m_protocol),
                     name),
                textOf(each.key, each.value), asText(each.value));
    }

    const Protocol& m_protocol;
    std::vector<Fact> m_facts;
    std::map<QString, std::size_t> m_indices;
};

} // namespace

KeptRun& keepRun(Project& project, const ResultSet& results, const QString& date) {
    KeptRun::Frozen frozen{date, QStringLiteral(CUEBOOK_VERSION), project.protocol};
    for (const Model& model : project.models) {
        const SharedResults own = model.enabled ? results.find(model.id, {}) : nullptr;
        if (own && std::ranges::any_of(own->groups, [](const GroupResults& group) {
                return group.trials.rows() > 0;
            })) {
            frozen.models.push_back(model);
            frozen.results.all.push_back(own);
        }
    }
    if (frozen.models.empty())
        throw InputError(Tr::tr("There is no run to keep: no model has results for any trials."));
    return project.keptRuns.emplace_back(
        KeptRun{project.protocol.ids.next<KeptRun>(),
                firstFreeNumbered(Tr::tr("Run %1"), project.keptRuns, &KeptRun::name),
                std::make_shared<const KeptRun::Frozen>(std::move(frozen))});
}

void restoreRun(Project& project, const KeptRun::Frozen& kept) {
    const IdCounter ids = project.protocol.ids;
    project.protocol = kept.protocol;
    project.protocol.ids = ids;
    project.models = kept.models;
}

Project asProject(const KeptRun::Frozen& kept) {
    return {.protocol = kept.protocol, .models = kept.models};
}

QString describeKeeping(const KeptRun::Frozen& kept) {
    const QDateTime date = QDateTime::fromString(kept.date, Qt::ISODate);
    return fill(Tr::tr("Kept on %1 by Cuebook %2, with seed %3"),
                date.toString(QStringLiteral("yyyy-MM-dd HH:mm")), kept.version,
                kept.protocol.seed);
}

QStringList differences(const KeptRun::Frozen& kept, const Project& now) {
    const Project then = asProject(kept);
    const Facts before(then);
    const Facts after(now);
    QStringList lines;
    for (const Facts::Fact& fact : after.all()) {
        const Facts::Fact* was = before.find(fact.key);
        if (was && was->value != fact.value)
            lines << fill(Tr::tr("%1: %2 → %3"), fact.what, was->value, fact.value);
        else if (was && was->exact != fact.exact)
            lines << fill(Tr::tr("%1: %2 → %3"), fact.what, was->exact, fact.exact);
        else if (!was && (fact.parent.isEmpty() || before.find(fact.parent)))
            lines << fill(Tr::tr("%1 added: %2"), fact.what, fact.value);
    }
    for (const Facts::Fact& fact : before.all())
        if (!after.find(fact.key) && (fact.parent.isEmpty() || after.find(fact.parent)))
            lines << fill(Tr::tr("%1 removed: %2"), fact.what, fact.value);
    return lines;
}

} // namespace cuebook
