// A PALMS file as its author saw it in PALMS's window, with every value made explicit.

#include "core/base/limits.h"
#include "core/import/peers/palms_text.h"
#include "core/import/peers/peer_design.h"
#include "core/learning/model/presets.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

class PalmsImport {
public:
    PalmsImport(PalmsText file) : m_file(std::move(file)), m_rule(requireRule(m_file.rule)) {
        m_model = makeModel(m_protocol, m_rule);
        if (m_rule.id == u"rw")
            applyPreset(m_model, m_rule, m_rule.presets.at(0), m_protocol);
    }

    PeerDesign run() {
        addCues();
        readCommonValues();
        for (const PalmsGroup& group : m_file.groups)
            addGroupOf(group);
        for (const auto& [theirs, ours] : keysOfCues())
            resolveCueValues(theirs, ours);
        noteDifferences();
        return {{.protocol = m_protocol, .models = {m_model}}, m_file.notes};
    }

private:
    using Keys = std::vector<std::pair<QString, QString>>;

    bool is(QStringView rule) const { return m_rule.id == rule; }

    /// PALMS's keys that a cue can have its own value for, and Cuebook's for them.
    Keys keysOfCues() const {
        if (is(u"le-pelley"))
            return {{"alpha_mack", "alpha"}, {"alpha_hall", "alpha_hall"}};
        return is(u"pearce-hall") ? Keys{{"alpha", "alpha"}, {"salience", "salience"}}
                                  : Keys{{"alpha", "alpha"}};
    }

    std::optional<PalmsSetting> given(const QString& key, const QString& cue = {}) const {
        const auto found = m_file.settings.find({key, cue});
        return found == m_file.settings.end() ? std::nullopt : std::optional(found->second);
    }

    static double checked(const Parameter& parameter, const PalmsSetting& setting) {
        if (const QString fault = parameter.fault(setting.value); !fault.isEmpty())
            throw InputError(fill(Tr::tr("line %1: %2"), setting.line, fault));
        return setting.value;
    }

    void addCues() {
        for (const PalmsGroup& group : m_file.groups)
            for (const PalmsPhase& phase : group.phases)
                for (const PalmsTrials& trials : phase.trials)
                    for (const QString& cue : trials.cues)
                        m_cues[cue];
        // In PALMS's order, so that a configural cue has the name that it has there.
        for (auto& [symbol, id] : m_cues)
            id = addStimulus(m_protocol, StimulusKind::Cue, symbol).id;
        m_outcome = addStimulus(m_protocol, StimulusKind::Outcome).id;
    }

    void readCommonValues() {
        Keys keys = keysOfCues();
        keys.insert(keys.end(), {{"beta", "beta"},
                                 {"betan", "beta_off"},
                                 {"gamma", "surprise_weight"},
                                 {"thetae", "theta_e"},
                                 {"thetai", "theta_i"}});
        for (const auto& [theirs, ours] : keys)
            if (const auto setting = given(theirs); setting && m_rule.parameter(ours))
                m_model.values[ours] = checked(*m_rule.parameter(ours), *setting);
        m_model.values["configural"] = m_file.configural ? "on" : "off";
        m_lambda =
            given("lambda").value_or(PalmsSetting{0, is(u"rw") || is(u"mlab") ? 1 : 0.8}).value;
        m_protocol.subjects = static_cast<int>(
            checked({.key = "num_trials", .low = 1, .high = limits::subjects, .whole = true},
                    given("num_trials").value_or(PalmsSetting{0, 100})));
    }

    /// λ is the outcome's magnitude, so trials that differ in it are types of their own.
    TrialTypeId typeOf(const PalmsTrials& trials, double lambda) {
        const QString name =
            trials.cues.join(QString()) + (trials.pluses > 0 ? QString(trials.pluses, u'+') : "-");
        TrialTypeId& id = m_types[{name, trials.pluses > 0 ? lambda : 0}];
        if (id)
            return id;
        TrialType type{id = m_protocol.ids.next<TrialType>(), freeTrialTypeName(m_protocol, name)};
        type.namedByUser = trials.pluses > 0 && (trials.pluses == 2) != (std::abs(lambda) == 2);
        for (const QString& cue : trials.cues)
            type.events.push_back({m_protocol.ids.next<Event>(), m_cues.at(cue)});
        if (trials.pluses > 0)
            type.events.push_back(
                {m_protocol.ids.next<Event>(), m_outcome, {}, Quantity::fixed(lambda)});
        m_protocol.trialTypes.push_back(type);
        return id;
    }

    void addGroupOf(const PalmsGroup& written) {
        while (m_protocol.phases.size() < written.phases.size())
            addPhase(m_protocol);
        const QString name = freeName(written.name, [this](const QString& wanted) {
            return !wanted.isEmpty() &&
                   std::ranges::any_of(m_protocol.groups, [&](const Group& each) {
                       return sameName(each.name, wanted);
                   });
        });
        if (name != written.name)
            m_file.notes << fill(Tr::tr("Two groups are called “%1”, so the later one is “%2”."),
                                 written.name, name);
        Group& group = addGroup(m_protocol);
        group.name = name;
        if (written.configural && !m_file.configural)
            setOverride(m_model, {.key = "configural", .value = "on", .group = group.id});
        for (std::size_t i = 0; i < written.phases.size(); ++i)
            fillCell(group.cells[i], written.phases[i],
                     {.group = group.id, .phase = m_protocol.phases[i].id}, written.line);
    }

    void fillCell(Cell& cell, const PalmsPhase& phase, const Override& here, int line) {
        const double beta = phase.beta.value_or(m_model.number("beta"));
        const double lambda = phase.lambda.value_or(m_lambda);
        const auto set = [&](const char* key, double value, TrialTypeId type) {
            setOverride(m_model, {key,
                                  checked(*m_rule.parameter(key), {line, value}),
                                  {},
                                  here.group,
                                  here.phase,
                                  type});
        };
        if (phase.beta)
            set("beta", beta, {});
        cell.order = phase.shuffled            ? Order::Shuffled
                     : phase.trials.size() > 1 ? Order::AsListed
                                               : Order::Interleaved;
        for (const PalmsTrials& trials : phase.trials) {
            const TrialTypeId type =
                cell.entries.emplace_back(Entry{typeOf(trials, lambda), trials.count}).type;
            if (trials.pluses == 2)
                set("beta", 2 * beta, type);
            // An outcome of 0 is none to Cuebook, but the author still wrote a + trial.
            if (trials.pluses > 0 && lambda == 0 && (is(u"rw") || is(u"mlab")))
                set("beta_off", trials.pluses * beta, type);
        }
    }

    /// PALMS gives a cue with no value of its own the common value g. A configural cue gets g to
    /// the power of its size, to three decimals, if the file sets any cue's value, and otherwise
    /// the product of its cues' values.
    void resolveCueValues(const QString& theirs, const QString& ours) {
        const double common = m_model.number(ours);
        const auto valueOf = [&](const QString& name, std::size_t size) {
            const double power = std::pow(common, size);
            const auto own = given(theirs, name);
            return own            ? checked(*m_rule.parameter(ours), *own)
                   : setsAnyCue() ? QString::number(power, 'f', 3).toDouble()
                                  : power;
        };
        for (const auto& [symbol, id] : m_cues)
            if (valueOf(symbol, 1) != common)
                m_model.overrides.push_back({ours, valueOf(symbol, 1), id});
        if (!m_model.hasConfiguralCues())
            return;
        for (const std::vector<StimulusId>& compound : compoundsIn(m_protocol)) {
            QString name;
            double product = 1;
            for (const StimulusId id : compound) {
                const QString& symbol = m_protocol.stimulus(id).symbol;
                name += symbol;
                product *= given(theirs, symbol).value_or(PalmsSetting{0, common}).value;
            }
            name = u'(' + name + u')';
            if (!m_file.configural && given(theirs, name))
                m_file.notes << fill(
                    Tr::tr("As in PALMS, a /cc group does not use the value given for %1."), name);
            m_model.overrides.push_back({.key = ours,
                                         .value = m_file.configural && setsAnyCue()
                                                      ? valueOf(name, compound.size())
                                                      : product,
                                         .compound = compound});
        }
    }

    bool setsAnyCue() const {
        return std::ranges::any_of(m_file.settings,
                                   [](const auto& each) { return !each.first.second.isEmpty(); });
    }

    void noteDifferences() {
        QStringList& notes = m_file.notes;
        for (const auto& [key, setting] : m_file.settings)
            if (key.second != key.second.toUpper())
                notes << fill(
                    Tr::tr("As in PALMS, %1_%2 is ignored, since its cue is not in capitals."),
                    key.first, key.second);
        if (is(u"le-pelley"))
            notes << Tr::tr(
                "The hybrid's σ follows the size of the error, as on PALMS's formula sheet. "
                "PALMS's program uses the signed error, so results differ after overprediction.");
        if (!setsAnyCue() &&
            std::ranges::any_of(m_cues, [](const auto& cue) { return cue.first.size() > 1; }))
            notes << Tr::tr("Cues with primes or carets start at the common values. PALMS raises "
                            "those to the length of the cue's name.");
        for (const PalmsGroup& group : m_file.groups) {
            bool shuffled = false;
            for (const PalmsPhase& phase : group.phases) {
                if (phase.beta && (is(u"le-pelley") || is(u"mackintosh-extended")) &&
                    std::ranges::count(phase.trials, 0, &PalmsTrials::pluses) > 0)
                    notes << Tr::tr("A phase's own beta also serves excitatory learning on its - "
                                    "trials, where PALMS uses the common one.");
                if (shuffled && !phase.trials.empty() && !is(u"rw"))
                    notes << Tr::tr(
                        "Each subject keeps its own state after a shuffled phase. PALMS averages "
                        "the states, so later means can differ slightly.");
                shuffled = shuffled || phase.shuffled;
            }
        }
    }

    PalmsText m_file;
    const Rule& m_rule;
    Protocol m_protocol;
    Model m_model;
    double m_lambda = 1;
    StimulusId m_outcome;
    std::map<QString, StimulusId> m_cues;
    std::map<std::pair<QString, double>, TrialTypeId> m_types;
};

} // namespace

PeerDesign readPalms(const QString& text) {
    return PalmsImport(parsePalms(text)).run();
}

} // namespace cuebook
