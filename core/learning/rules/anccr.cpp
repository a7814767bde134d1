// ANCCR (Jeong et al. 2022) on a protocol. The onset of each cue and outcome is a point event at
// its exact time, and the types are the cues in alphabetical order, then the outcomes.
// Contingencies holds the equations.
//
// The error is an event's dopamine, shown on the step in which it falls. The value is the summed
// Σ prospective(cue, outcome)·weight(cue, outcome) of the cues, each from its onset until it ends
// or its outcome is due, whichever is later.

#include "core/base/limits.h"
#include "core/learning/kernels/contingencies.h"
#include "core/learning/model/foreknowledge.h"
#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

struct EventType {
    int stimulus = 0;
    bool omission = false;
    bool operator==(const EventType&) const = default;
};

std::vector<EventType> eventTypesOf(const StimulusSet& stimuli, bool omissions) {
    std::vector<EventType> types;
    for (const int stimulus : stimuli.used())
        if (stimuli.kindOf(stimulus) != StimulusKind::Context)
            types.push_back({stimulus});
    for (const int outcome : omissions ? stimuli.outcomes() : std::vector<int>())
        types.push_back({outcome, true});
    std::ranges::sort(types, {}, [&](const EventType& type) {
        return std::tuple(type.omission, stimuli.isOutcome(type.stimulus),
                          stimuli.labelOf(type.stimulus).toCaseFolded());
    });
    return types;
}

QStringList eachEventType(const Model& model, const StimulusSet& stimuli) {
    QStringList labels;
    for (const EventType& type : eventTypesOf(stimuli, model.is("omissions", u"on")))
        labels << (type.omission ? QStringLiteral("~") : QString()) +
                      stimuli.labelOf(type.stimulus);
    return static_cast<std::size_t>(labels.size()) <= StimulusSet::mostPaired ? labels
                                                                              : QStringList();
}

QStringList eachPairOfEventTypes(const Model& model, const StimulusSet& stimuli) {
    QStringList labels;
    const QStringList types = eachEventType(model, stimuli);
    for (const QString& from : types)
        for (const QString& to : types)
            labels << from + u'>' + to;
    return labels;
}

Contingencies::Averaging averagingIn(const Settings& settings) {
    using enum Contingencies::Averaging;
    for (const auto& [key, averaging] :
         {std::pair(u"constant", Constant), std::pair(u"decaying", Decaying),
          std::pair(u"exact", Exact)})
        if (settings.is("averaging", QStringView(key)))
            return averaging;
    return Unbiased;
}

class AnccrLearner final : public RealTimeLearner {
public:
    void configure(const Settings& settings) override {
        m_stimuli = &settings.stimuli();
        m_types = eventTypesOf(*m_stimuli, settings.isOn("omissions"));
        m_givenTime = settings.number("time_constant");
        m_timeRatio = settings.number("time_ratio");
        m_givenFactor = settings.number("baseline_factor");
        m_jitter = settings.number("jitter") * oneSecond;
        m_constants = {.averaging = averagingIn(settings),
                       .alpha = settings.number("alpha"),
                       .startingAlpha = settings.number("alpha_start"),
                       .alphaDecay = settings.number("alpha_decay"),
                       .sampling = toMicros(settings.number("sampling")),
                       .forwardWeight = settings.number("forward_weight"),
                       .threshold = settings.number("threshold"),
                       .leastRate = settings.number("minimum_rate"),
                       .rewardRate = settings.number("alpha_reward"),
                       .addsMeaning = settings.isOn("add_meaning")};
        std::vector<double> meanings(m_stimuli->size());
        for (const int outcome : m_stimuli->outcomes())
            meanings[outcome] = settings.number("meaning");
        meanings = settings.perStimulus("meaning", meanings);
        for (const EventType& type : m_types) {
            m_constants.meanings.push_back(type.omission ? 0 : meanings[type.stimulus]);
            m_constants.omits.push_back(type.omission ? typeOf({type.stimulus}) : -1);
        }
    }

    void reset(const Subject& subject) override {
        m_betweenOutcomes = Foreknowledge(subject).timeBetweenOutcomes();
        m_state = {Contingencies(m_constants)};
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        m_constants.timeConstant = m_givenTime > 0 ? m_givenTime : m_timeRatio * m_betweenOutcomes;
        m_constants.baselineFactor = m_givenFactor > 0 ? m_givenFactor : matchedFactor();
        const State atStart = trial.probe ? m_state : State();
        std::ranges::fill(value, 0);
        std::ranges::fill(error, 0);
        std::ranges::fill(own.ofTrial, missing);
        own.put(m_constants.timeConstant);
        listEvents(trial);
        showLoneStimulations(trial, error);
        for (const Event& event : m_events) {
            const Span& span = *event.span;
            const bool delivered =
                span.kind == StimulusKind::Outcome && !m_types[event.type].omission;
            const double dopamine =
                stimulationAt(trial, span.from)
                    .applyTo(m_state.memory.observe(event.type, m_state.clock + event.time,
                                                    delivered ? span.magnitude : 0, m_constants));
            if (span.from < trial.steps)
                error[span.from] += dopamine;
            if (span.from < trial.episode) {
                if (span.kind == StimulusKind::Cue)
                    holdValue(trial, span, value);
                putOutputs(own);
            }
            m_state.memory.learn(dopamine, m_constants);
        }
        m_state.clock += trial.duration;
        if (trial.probe)
            m_state = atStart;
    }

    void rest(Micros) override { m_state.memory.endTraces(m_state.clock, m_constants); }

    double share(const Span& span) override {
        return valueOf(span.stimulus) * static_cast<double>(span.to - span.from);
    }

private:
    struct State {
        Contingencies memory;
        Micros clock = 0; ///< At the trial's start. Probes take no time.
    };
    struct Event {
        Micros time = 0;
        int type = 0;
        const Span* span = nullptr;
    };

    /// The baseline moves on every sample, and what precedes an outcome only on every outcome. With
    /// this factor they keep the same pace. A faster baseline makes a new, rewarded cue negative.
    double matchedFactor() const {
        return m_constants.averaging == Contingencies::Averaging::Exact
                   ? 1
                   : std::min(toSeconds(m_constants.sampling) / m_betweenOutcomes, 1.0);
    }

    /// -1 for a context, and for what the design never holds.
    int typeOf(const EventType& type) const {
        const auto found = std::ranges::find(m_types, type);
        return found == m_types.end() ? -1 : static_cast<int>(found - m_types.begin());
    }

    void listEvents(const SteppedTrial& trial) {
        m_events.clear();
        for (const Span& span : trial.spans)
            if (const int type = typeOf({span.stimulus});
                type >= 0 && span.magnitude != 0 && span.from >= 0)
                m_events.push_back({span.onset, type, &span});
        for (const Span& span : trial.omitted)
            if (const int type = typeOf({span.stimulus, true}); type >= 0)
                m_events.push_back({span.onset, type, &span});
        const auto byTime = [](const Event& event) { return std::pair(event.time, event.type); };
        std::ranges::sort(m_events, {}, byTime);
        // The authors move all but the first of some simultaneous events. Drawing from the clock
        // gives one schedule one result, whoever's it is and however it was made.
        Random random = Random::stream({static_cast<std::uint64_t>(m_state.clock)});
        const Quantity jitter{Quantity::Shape::Normal, 0, m_jitter, -5 * m_jitter, 5 * m_jitter};
        for (std::size_t i = 1; m_jitter > 0 && i < m_events.size(); ++i)
            if (m_events[i].span->onset == m_events[i - 1].span->onset)
                m_events[i].time += std::llround(jitter.draw(random));
        std::ranges::sort(m_events, {}, byTime);
    }

    /// A stimulation acts in full on each event that falls within it.
    static Stimulation stimulationAt(const SteppedTrial& trial, Step k) {
        Stimulation total;
        for (const Span& span : trial.spans)
            if (span.kind == StimulusKind::Stimulation && span.from <= k && k < span.to)
                total = {total.added + span.magnitude, total.replaces || span.replacesError};
        return total;
    }

    /// One that meets no event teaches nothing.
    void showLoneStimulations(const SteppedTrial& trial, std::span<double> error) const {
        for (const Span& span : trial.spans)
            if (span.kind == StimulusKind::Stimulation &&
                std::ranges::none_of(m_events, [&](const Event& event) {
                    return span.from <= event.span->from && event.span->from < span.to;
                }))
                for (Step k = std::max<Step>(span.from, 0); k < std::min(span.to, trial.steps); ++k)
                    error[k] += span.perStep();
    }

    double valueOf(int cue) const {
        const int from = typeOf({cue});
        double sum = 0;
        for (int to = 0; from >= 0 && to < std::ssize(m_types); ++to)
            if (!m_types[to].omission && m_stimuli->isOutcome(m_types[to].stimulus))
                sum += m_state.memory.prospective()(from, to) *
                       m_state.memory.causalWeights()(from, to);
        return sum;
    }

    void holdValue(const SteppedTrial& trial, const Span& cue, std::span<double> value) const {
        const auto due = std::ranges::upper_bound(trial.due, cue.from, {}, &StepRange::from);
        const Step end =
            std::min(std::max(cue.to, due == trial.due.end() ? 0 : due->from), trial.episode);
        const double held = valueOf(cue.stimulus);
        for (Step k = cue.from; k < end; ++k)
            value[k] += held;
    }

    void putOutputs(OwnOutputs own) const {
        const Contingencies& memory = m_state.memory;
        for (int type = 0; own.wanted() && type < std::ssize(m_types); ++type)
            own.put(memory.baseline(type));
        for (const Contingencies::Matrix* matrix :
             {&memory.retrospective(), &memory.prospective(), &memory.net(), &memory.adjusted(),
              &memory.causalWeights()})
            for (std::size_t i = 0; own.wanted() && i < matrix->cells.size(); ++i)
                own.put(matrix->cells[i]);
    }

    const StimulusSet* m_stimuli = nullptr;
    std::vector<EventType> m_types;
    Contingencies::Constants m_constants;
    double m_givenTime = 0;
    double m_timeRatio = 0;
    double m_givenFactor = 0;
    double m_jitter = 0; ///< In microseconds.

    double m_betweenOutcomes = 0;
    State m_state;
    std::vector<Event> m_events;
};

std::vector<Parameter> anccrParameters() {
    constexpr auto advanced = Parameter::Section::Advanced;
    constexpr int byPhase = Parameter::PerGroup | Parameter::PerPhase;
    const std::pair<QString, QString> decaying{"averaging", "decaying"};
    return {
        {.key = "alpha",
         .label = Tr::tr("Averaging rate α"),
         .help = Tr::tr("How fast the averages of what preceded an event, and of the baseline, "
                        "move. Where it decays, its final value."),
         .initial = 0.02,
         .sliderHigh = 0.3,
         .scopes = byPhase},
        {.key = "alpha_reward",
         .label = Tr::tr("Causal weight rate"),
         .help = Tr::tr("How fast the size of what an event causes is learned."),
         .initial = 0.2,
         .scopes = byPhase},
        {.key = "time_constant",
         .label = Tr::tr("Time constant T"),
         .help = Tr::tr(
             "How long an event is remembered. 0 takes it from the mean time between outcomes."),
         .initial = 0.0,
         .high = limits::seconds,
         .unit = Tr::tr("s"),
         .sliderHigh = 200,
         .scopes = byPhase},
        {.key = "threshold",
         .label = Tr::tr("Threshold θ"),
         .help = Tr::tr("The net contingency above which one event counts as a cause of another."),
         .initial = 0.6,
         .high = 10,
         .sliderHigh = 1,
         .scopes = byPhase},
        {.key = "forward_weight",
         .label = Tr::tr("Forward weight w"),
         .help = Tr::tr("The share of the prospective contingency in the net contingency."),
         .initial = 0.5,
         .scopes = byPhase},
        {.key = "baseline_factor",
         .label = Tr::tr("Baseline factor k"),
         .help = Tr::tr("Scales the rate at which the baseline is averaged. 0 gives it the pace of "
                        "the other averages, from the mean time between outcomes."),
         .initial = 0.0,
         .scopes = byPhase},
        {.key = "omissions",
         .label = Tr::tr("Omissions are events"),
         .help = Tr::tr("An outcome that is due and does not come is an event of its own, written "
                        "~US, once the outcome has had a cause."),
         .initial = "off",
         .choices = offOrOn()},
        {.key = "averaging",
         .label = Tr::tr("Averaging"),
         .help = Tr::tr("Whether the averaging rate is constant, falls with each event, or gives "
                        "the exact mean. An unbiased average is the constant one, without the 0 "
                        "that it starts from."),
         .initial = "unbiased",
         .choices = {{"unbiased", Tr::tr("Unbiased")},
                     {"constant", Tr::tr("Constant")},
                     {"decaying", Tr::tr("Decaying")},
                     {"exact", Tr::tr("Exact mean")}},
         .section = advanced},
        {.key = "alpha_start",
         .label = Tr::tr("Starting rate"),
         .help = Tr::tr("The averaging rate before the first event."),
         .initial = 0.25,
         .scopes = Parameter::PerGroup,
         .section = advanced,
         .onlyWith = decaying},
        {.key = "alpha_decay",
         .label = Tr::tr("Fall per event"),
         .help = Tr::tr("How fast the averaging rate nears its final value."),
         .initial = 0.1,
         .scopes = Parameter::PerGroup,
         .section = advanced,
         .onlyWith = decaying},
        {.key = "time_ratio",
         .label = Tr::tr("T per interval"),
         .help = Tr::tr("Where T is 0, it is this times the mean time between outcomes in the "
                        "first phase that has any."),
         .initial = 1.2,
         .low = 0.01,
         .high = 100,
         .sliderHigh = 5,
         .scopes = byPhase,
         .section = advanced},
        startOfEachStimulus(
            {.key = "meaning",
             .label = Tr::tr("Innate meaning b"),
             .help = Tr::tr("Of each outcome. A cue has none unless it is given its own."),
             .initial = 1.0,
             .high = 10,
             .sliderHigh = 1,
             .section = advanced}),
        {.key = "add_meaning",
         .label = Tr::tr("Meaning adds to dopamine"),
         .help = Tr::tr("The authors' second variant."),
         .initial = "off",
         .choices = offOrOn(),
         .section = advanced},
        {.key = "sampling",
         .label = Tr::tr("Sampling step"),
         .help = Tr::tr("The time between samples of the baseline."),
         .initial = 0.2,
         .low = 0.01,
         .high = 100,
         .unit = Tr::tr("s"),
         .sliderHigh = 1,
         .scopes = Parameter::PerGroup,
         .section = advanced},
        {.key = "minimum_rate",
         .label = Tr::tr("Lowest base rate"),
         .help = Tr::tr("An event that is rarer than this, per second, predicts nothing."),
         .initial = 0.001,
         .sliderHigh = 0.05,
         .scopes = byPhase,
         .section = advanced},
        {.key = "jitter",
         .label = Tr::tr("Jitter"),
         .help = Tr::tr("The SD by which simultaneous events are moved apart. At 0 they come in "
                        "alphabetical order, cues first."),
         .initial = 0.1,
         .high = 10,
         .unit = Tr::tr("s"),
         .sliderHigh = 1,
         .section = advanced}};
}

} // namespace

Rule anccrRule() {
    const auto matrix = [](const char* key, const QString& label) {
        return Output{Output::Trial, key, label,
                      Tr::tr("For each pair, at the trial's last event."), eachPairOfEventTypes};
    };
    return {
        {.id = "anccr",
         .name = Tr::tr("ANCCR"),
         .summary = Tr::tr("Looks back from each outcome for its causes. Dopamine says that an "
                           "event is a meaningful cause, and is no prediction error."),
         .source = {"jeong2022",
                    "Jeong, H. and Taylor, A. and Floeder, J. R. and Lohmann, M. and Mihalas, S. "
                    "and Wu, B. and "
                    "Zhou, M. and Burke, D. A. and Namboodiri, V. M. K.",
                    2022, "Mesolimbic dopamine release conveys causal associations",
                    Source::Form::Article, "Science", "378", "eabq6740"},
         .equation = fill(R"(\text{DA}_i = \sum_j \left(C_{ij} R_{ij} - \text{%1}\right))",
                          Tr::tr("already explained")),
         .parameters = realTimeParameters(anccrParameters()),
         .presets = {firstDefaults({{"averaging", "constant"}, {"baseline_factor", 1.0}}),
                     {"jeong2022",
                      Tr::tr("Jeong et al. 2022"),
                      {{"averaging", "constant"}, {"baseline_factor", 1.0}}},
                     {"jeong2022-slow",
                      Tr::tr("Jeong et al. 2022, slow baseline"),
                      {{"averaging", "constant"}, {"baseline_factor", 0.01}}}},
         .revision = 2},
        makerOf<AnccrLearner>,
        {.outputs = {{Output::Trial, "time_constant", Tr::tr("Time constant T"),
                      Tr::tr("In seconds: as set, or as derived from the subject's first "
                             "reinforced phase or session.")},
                     {Output::Trial, "baseline", Tr::tr("Baseline"),
                      Tr::tr("Of each type of event, at the trial's last event."), eachEventType},
                     matrix("prc", Tr::tr("Retrospective contingency")),
                     matrix("src", Tr::tr("Prospective contingency")),
                     matrix("net_contingency", Tr::tr("Net contingency")),
                     matrix("anccr", Tr::tr("Adjusted contingency")),
                     matrix("causal_weight", Tr::tr("Causal weight"))},
         .knowsOnlySizes = true,
         .linksStimuli = true,
         .signalsCauses = true}};
}

} // namespace cuebook
