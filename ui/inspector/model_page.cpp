// A model's form, built from its rule's parameter table.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/learning/model/presets.h"
#include "core/plot/palette.h"
#include "ui/widgets/note_view.h"
#include "ui/widgets/plain_text.h"

#include <QMenu>

namespace cuebook {
namespace {

Range rangeOf(const Parameter& parameter) {
    const double top = parameter.sliderEnd();
    return {parameter.low, parameter.high, parameter.whole || top > 10 ? 1 : 0.01, parameter.whole,
            parameter.unit};
}

double numberIn(const ParameterValue& value) {
    const double* number = std::get_if<double>(&value);
    return number ? *number : missing;
}

class ParameterRows {
public:
    ParameterRows(Form& form, ModelId id, const Parameter& parameter)
        : m_form(form), m_id(id), m_parameter(parameter),
          m_name{parameter.key, parameter.label, parameter.help} {}

    void add() const {
        if (m_parameter.isChoice())
            return addChoice();
        const Binding<ParameterValue> held = value();
        const Binding<double> number{[held](const Project& p) { return numberIn(held.get(p)); },
                                     [held](Project& p, double typed) { held.set(p, typed); }};
        const Parameter* parameter = &m_parameter;
        const auto initial = [id = m_id, parameter](const Project& p) {
            return defaultValue(lensOf(id)(p), *parameter, p.protocol.dt);
        };
        QWidget* reset = m_form.button(
            {m_name.id + ".reset", Tr::tr("Reset to the default")},
            [=](Project& p) { held.set(p, initial(p)); }, "reset");
        m_form.onRefresh([=, &form = m_form] {
            reset->setEnabled(held.get(form.project()) != initial(form.project()));
        });
        m_form.addField(m_form.number(m_name, number, rangeOf(m_parameter)), {reset});
        addSlider(number);
        if (m_parameter.isDiscount)
            addTimescale(number);
        addOverrides();
    }

private:
    Binding<ParameterValue> value() const {
        return {[id = m_id, key = m_parameter.key](const Project& p) {
                    return lensOf(id)(p).values.at(key);
                },
                [id = m_id, key = m_parameter.key](Project& p, const ParameterValue& to) {
                    setParameter(lensOf(id)(p), key, to, p.protocol);
                }};
    }

    QWidget* choiceField(const Name& name, const Binding<ParameterValue>& held) const {
        std::vector<ParameterValue> keys;
        QStringList labels;
        for (const Parameter::Choice& choice : m_parameter.choices) {
            keys.emplace_back(choice.key);
            labels << choice.label;
        }
        return m_form.choice(name, labels, asIndex(held, keys));
    }

    void addChoice() const {
        const Binding<ParameterValue> held = value();
        if (m_parameter.isSwitch())
            m_form.addRow({m_form.check(
                m_name, {[held](const Project& p) { return held.get(p) == ParameterValue("on"); },
                         [held](Project& p, bool on) { held.set(p, on ? "on" : "off"); }})});
        else
            m_form.addField(choiceField(m_name, held));
        addOverrides();
    }

    /// The slider works in values at steps of 0.1 s, so it feels the same at any time step. For a
    /// decay it is finer towards 1, where the timescale changes fastest.
    void addSlider(const Binding<double>& number) const {
        const Range range = rangeOf(m_parameter);
        const double top = m_parameter.sliderEnd();
        const bool decay = m_parameter.scaling == Parameter::Scaling::Decay;
        const auto atReference = [id = m_id, parameter = &m_parameter, &form = m_form](double value,
                                                                                       bool back) {
            const Micros dt = form.project().protocol.dt;
            return convertedValue(lensOf(id)(form.project()), *parameter, value,
                                  back ? referenceStep : dt, back ? dt : referenceStep);
        };
        const auto toPosition = [=](double value) {
            const double share = (atReference(value, false) - range.low) / (top - range.low);
            return std::isnan(share) ? 0 : decay ? 1 - std::sqrt(std::max(1 - share, 0.0)) : share;
        };
        const auto toValue = [=](double position) {
            const double value =
                range.low +
                (top - range.low) * (decay ? 1 - (1 - position) * (1 - position) : position);
            const double grain = range.whole             ? 1
                                 : top > 10              ? 10
                                 : decay && value > 0.99 ? 10'000
                                                         : 1000;
            return atReference(std::clamp(std::round(value * grain) / grain, range.low, range.high),
                               true);
        };
        m_form.addRow({m_form.slider({m_name.id + ".slider", m_name.label, m_name.help}, number,
                                     toPosition, toValue)});
    }

    void addTimescale(const Binding<double>& gamma) const {
        const Binding<std::optional<double>> tau{
            [gamma](const Project& p) {
                const double seconds = timescaleOf(gamma.get(p), p.protocol.dt);
                return std::isinf(seconds)
                           ? std::nullopt
                           : std::optional(QString::number(seconds, 'g', 4).toDouble());
            },
            [gamma](Project& p, const std::optional<double>& seconds) {
                gamma.set(p, seconds ? factorFor(*seconds, p.protocol.dt) : 1);
            }};
        QWidget* spacer = glyphButton("reset"); // Keeps this field under the others.
        QSizePolicy policy = spacer->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        spacer->setSizePolicy(policy);
        spacer->hide();
        m_form.addField(
            m_form.number(
                {"tau", Tr::tr("Timescale τ"),
                 Tr::tr("Another view of γ: the wait over which an outcome's worth falls to 37%")},
                tau, {0, limits::seconds, 1, false, Tr::tr("s")}, QStringLiteral("∞")),
            {spacer});
    }

    void addOverrides() const {
        const ModelId id = m_id;
        const auto overrides = inside(lensOf(id), &Model::overrides);
        const auto positions = m_form.depend([overrides, key = m_parameter.key](const Project& p) {
            std::vector<int> own;
            for (int i = 0; i < std::ssize(overrides(p)); ++i)
                if (overrides(p)[i].key == key)
                    own.push_back(i);
            return own;
        });
        for (const int i : positions) {
            const auto each = itemOf(overrides, i);
            const Binding<double> number{
                [each](const Project& p) { return numberIn(each(p).value); },
                [each](Project& p, double typed) { each(p).value = typed; }};
            const Name name{fill("%1.override%2", m_name.id, i), m_name.label};
            m_form.addRow(
                {m_form.label(
                     [each](const Project& p) {
                         return fill(Tr::tr("for %1"), describeTarget(each(p), p.protocol));
                     },
                     "hint"),
                 m_parameter.isChoice() ? choiceField(name, bound(each, &Override::value))
                                        : m_form.number(name, number, rangeOf(m_parameter)),
                 m_form.button(
                     {fill("%1.remove%2", m_name.id, i), Tr::tr("Remove this value")},
                     [=](Project& p) { overrides(p).erase(overrides(p).begin() + i); }, "remove")});
        }
        if (m_parameter.scopes == 0)
            return;
        const bool perStimulus = (m_parameter.scopes & Parameter::PerStimulus) != 0;
        m_form.addRow({m_form.menuButton(
            {m_name.id + ".override",
             perStimulus ? Tr::tr("Per stimulus, group, phase…")
             : (m_parameter.scopes & Parameter::PerPhase) != 0 ? Tr::tr("Per group or phase…")
                                                               : Tr::tr("Per group…"),
             Tr::tr("Give it another value in part of the experiment")},
            [id, parameter = &m_parameter, &document = m_form.document()](QMenu& menu) {
                fillTargets(menu, document, id, *parameter, {.key = parameter->key});
            })});
    }

    /// Lists what an override can single out. Under a group or a phase, it can be narrowed further.
    static void fillTargets(QMenu& menu, Document& document, ModelId id, const Parameter& parameter,
                            const Override& base) {
        const auto create = [&document, id](Override target) {
            document.edit(Tr::tr("Add parameter value"), [&](Project& p) {
                Model& model = lensOf(id)(p);
                target.value = inheritedValue(model, target, p.protocol);
                if (std::ranges::none_of(model.overrides, [&](const Override& other) {
                        return other.sameTarget(target);
                    }))
                    setOverride(model, target);
            });
        };
        const auto list = [&](Parameter::Scope scope, const QString& title, const auto& pick,
                              auto Override::*member, bool narrows) {
            if ((parameter.scopes & scope) == 0 || base.*member || pick.ids.empty())
                return;
            QMenu* part = menu.addMenu(title);
            for (int i = 0; i < pick.labels.size(); ++i) {
                Override target = base;
                target.*member = pick.ids[i];
                if (!narrows || (parameter.scopes & ~(Parameter::PerGroup | scope)) == 0) {
                    part->addAction(withoutMnemonics(pick.labels[i]), [=] { create(target); });
                    continue;
                }
                QMenu* within = part->addMenu(withoutMnemonics(pick.labels[i]));
                within->addAction(Tr::tr("All of it"), [=] { create(target); });
                QObject::connect(within, &QMenu::aboutToShow, within, [=, &document, &parameter] {
                    if (within->actions().size() == 1)
                        fillTargets(*within, document, id, parameter, target);
                });
            }
        };
        const Project& project = document.project();
        list(Parameter::PerStimulus, Tr::tr("Stimulus"), pickStimulus(project, {}),
             &Override::stimulus, false);
        if ((parameter.scopes & Parameter::PerStimulus) != 0 &&
            lensOf(id)(project).hasConfiguralCues()) {
            QMenu* part = menu.addMenu(Tr::tr("Configural cue"));
            for (const std::vector<StimulusId>& compound : compoundsIn(project.protocol)) {
                Override target = base;
                target.compound = compound;
                part->addAction(
                    withoutMnemonics(describeTarget({.compound = compound}, project.protocol)),
                    [=] { create(target); });
            }
        }
        if ((parameter.scopes & Parameter::PerStimulus) != 0 &&
            !project.protocol.counterbalancing.empty()) {
            QMenu* part = menu.addMenu(Tr::tr("Physical stimulus"));
            for (const Counterbalancing& set : project.protocol.counterbalancing) {
                for (const QString& name : set.stimuli) {
                    Override target = base;
                    target.physical = name;
                    part->addAction(withoutMnemonics(name), [=] { create(target); });
                }
            }
        }
        if (!base.phase)
            list(Parameter::PerGroup, Tr::tr("Group"), pickGroup(project, {}), &Override::group,
                 true);
        list(Parameter::PerPhase, Tr::tr("Phase"), pickPhase(project, {}), &Override::phase, true);
        list(Parameter::PerTrialType, Tr::tr("Trial type"), pickTrialType(project, {}),
             &Override::trialType, false);
    }

    Form& m_form;
    ModelId m_id;
    const Parameter& m_parameter;
    Name m_name;
};

void addPresets(Form& form, ModelId id, const RuleInfo& rule) {
    const std::vector<Preset> presets = presetsOf(rule);
    QStringList labels;
    std::ranges::transform(presets, std::back_inserter(labels), &Preset::label);
    labels << Tr::tr("Your own values");
    const Binding<int> chosen{
        [id, &rule, own = static_cast<int>(presets.size())](const Project& p) {
            const int match = matchingPreset(lensOf(id)(p), rule, p.protocol);
            return match < 0 ? own : match;
        },
        [id, &rule, presets](Project& p, int index) {
            if (index < std::ssize(presets))
                applyPreset(lensOf(id)(p), rule, presets[index], p.protocol);
        }};
    form.addField(form.choice(
        {"preset", Tr::tr("Preset"), Tr::tr("Sets every value below at once")}, labels, chosen));
}

} // namespace

void buildModelPage(Form& form, const std::function<void(const QString&)>& openExample) {
    const ModelId id = form.document().selection().model;
    const auto model = lensOf(id);
    const auto title = [model](const Project& p) { return modelName(p, model(p)); };
    const RuleInfo* rule =
        describeRule(form.depend([model](const Project& p) { return model(p).rule; }));
    form.addHeading(title, rule ? rule->source.brief() : QString());
    if (!rule)
        return addEntityButtons(form, false);
    auto* equation = new NoteView;
    equation->setObjectName("equation");
    equation->setMarkdown(fill("$$%1$$", rule->equation));
    equation->setToolTip(plainToolTip(rule->summary));
    form.addRow({equation});
    if (findRule(rule->id))
        addPresets(form, id, *rule);

    using Section = Parameter::Section;
    for (const Section section :
         {Section::Main, Section::Response, Section::Dopamine, Section::Advanced}) {
        const bool any = std::ranges::count(rule->parameters, section, &Parameter::section) > 0;
        if (section == Section::Response)
            addKnownEffects(form, *rule, openExample);
        if (section == Section::Response && any)
            form.addSection({"response", Tr::tr("Response")}, false);
        if (section == Section::Dopamine && any)
            form.addSection({"dopamine", Tr::tr("Dopamine readout")}, false);
        if (section == Section::Advanced) {
            form.addSection({"advanced", Tr::tr("Advanced")}, false);
            form.addField(form.text({"name", Tr::tr("Name")}, bound(model, &Model::name), title));
            addColourField(form, keyOf(id), HueKind::Model);
        }
        for (const Parameter& parameter : rule->parameters)
            if (parameter.section == section && form.depend([model, &parameter](const Project& p) {
                    return model(p).uses(parameter);
                }))
                ParameterRows(form, id, parameter).add();
    }
    addEntityButtons(form, true);
}

} // namespace cuebook
