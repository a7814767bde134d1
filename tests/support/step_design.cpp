#include "tests/support/step_design.h"

#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"

namespace cuebook {

StepDesign::StepDesign(const QStringList& stimuli) {
    addPhase(m_protocol);
    Cell& cell = addGroup(m_protocol).cells[0];
    cell.order = Order::AsListed;
    cell.interval = Quantity::fixed(0);
    for (const QString& name : stimuli)
        stimulusNamed(name);
}

StimulusId StepDesign::stimulusNamed(const QString& name) {
    if (const Stimulus* known = m_protocol.stimulusNamed(name))
        return known->id;
    using enum StimulusKind;
    Stimulus& added = addStimulus(m_protocol,
                                  name == u"US"  ? Outcome
                                  : name == u"K" ? Context
                                  : name == u"L" ? Stimulation
                                                 : Cue,
                                  name);
    added.replacesError = name == u"L";
    return added.id;
}

StepDesign& StepDesign::add(int count, double steps, const std::vector<On>& events, bool probe) {
    TrialType type{.id = m_protocol.ids.next<TrialType>(),
                   .name = QString::number(m_protocol.trialTypes.size()),
                   .namedByUser = true,
                   .ownLength = toMicros(steps / 10)};
    for (const On& on : events)
        type.events.push_back({m_protocol.ids.next<Event>(), stimulusNamed(on.stimulus),
                               Draft::timing(on.from / 10, on.steps / 10),
                               Quantity::fixed(on.magnitude), on.probability});
    m_protocol.trialTypes.push_back(type);
    m_protocol.groups[0].cells[0].entries.push_back({type.id, count, probe});
    return *this;
}

GroupResults StepDesign::run(const QString& options) const {
    Project project{.protocol = m_protocol};
    addModel(project, options);
    return resultsOf(project)->groups.at(0);
}

Model& addModel(Project& project, const QString& options) {
    const Rule& rule = requireRule(options.section(u' ', 0, 0));
    Model& model = addModel(project, rule);
    for (const QString& setting : options.split(u' ').mid(1)) {
        const QString target = setting.section(u'=', 0, 0);
        const QString key = target.section(u':', 0, 0);
        const ParameterValue value = rule.parameter(key)->parse(setting.section(u'=', 1));
        if (target == key)
            setParameter(model, key, value, project.protocol);
        else
            setOverride(model,
                        {key, value, project.protocol.stimulusNamed(target.section(u':', 1))->id});
    }
    return model;
}

GroupResults runDesign(const QString& design, const QString& options, int group) {
    Project project{.protocol = protocolFromDesign(design)};
    addModel(project, options);
    return resultsOf(project)->groups.at(group);
}

std::vector<double> ofCue(const GroupResults& group, const QString& cue, const char* column) {
    std::vector<double> values;
    for (std::size_t row = 0; row < group.cues.rows(); ++row)
        if (group.labels[static_cast<int>(group.cues["label"][row])] == cue)
            values.push_back(group.cues[column][row]);
    return values;
}

} // namespace cuebook
