// HeiDI, as calmr's HD2022 and HDI2020 have it. a is salience × size, P the stimuli that are
// present, and n runs over the absent ones.
//
//     V(i, j)    += a(i)·(a(j) − Σ_P V(m, j))              a(j) is 0 if j is absent
//     perceived(n) = Σ_P |V(m, n)|                         a(i) for one that is present
//     drive(j)     = Σ_P V(m, j)·(1 + Σ_P V(j, m)) + Σ_n s(n)·Σ_P V(m, n)·V(n, j)·(1 + V(j, n))
//     response(i, j) = drive(j)·perceived(i) / Σ perceived
//
// s(n) is 1 in the 2020 version. In 2022's it is the similarity of n as retrieved to n as met.

#include "core/learning/kernels/network_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

QStringList eachStimulus(const Model&, const StimulusSet& stimuli) {
    QStringList labels;
    stimuli.forEachPair(true, [&](int from, int to) {
        if (from == to)
            labels << stimuli.labelOf(from);
    });
    return labels;
}

class HeidiLearner final : public NetworkLearner {
public:
    HeidiLearner() : NetworkLearner(true) {}

    void configure(const Settings& settings) override {
        NetworkLearner::configure(settings);
        m_weighsSimilarity = settings.is("version", u"2022");
        m_retrieved.resize(stimuli().size());
        m_perceived.resize(stimuli().size());
        m_usual = settings.saliences("alpha");
        for (const int stimulus : stimuli().used())
            m_usual[stimulus] *= stimuli().meanSizeOf(stimulus);
    }

private:
    void learn(const WholeTrial& trial) override {
        const std::vector<Input> present = allPresent(trial);
        for (const int target : stimuli().used()) {
            const Input* there = findIn(present, target);
            double error = there ? asymptoteOf(*there) : 0;
            for (const Input& input : present)
                error -= link(input.stimulus, target);
            // A large outcome must not take a rate past 1.
            for (const Input& input : present)
                if (input.stimulus != target)
                    link(input.stimulus, target) +=
                        std::min(std::abs(asymptoteOf(input)), 1.0) * error;
        }
    }

    std::optional<double> respond(const WholeTrial& trial, OwnOutputs own) override {
        std::vector<Input> present = allPresent(trial);
        if (own.wanted())
            putForms(present, own);
        // The trial's response is in anticipation, so its outcomes have yet to come.
        std::erase_if(present,
                      [this](const Input& input) { return stimuli().isOutcome(input.stimulus); });
        retrieve(present);
        double response = 0;
        for (const int outcome : stimuli().outcomes())
            response += stimuli().signOf(outcome) * driveOf(outcome, present);
        return response;
    }

    void putForms(const std::vector<Input>& present, OwnOutputs own) {
        retrieve(present);
        double total = 0;
        stimuli().forEachPair(true, [&](int from, int to) {
            if (from == to) {
                own.put(m_perceived[from]);
                total += m_perceived[from];
            }
        });
        stimuli().forEachPair(true, [&](int form, int target) {
            own.put(total > 0 ? m_perceived[form] / total * driveOf(target, present) : 0);
        });
    }

    void retrieve(const std::vector<Input>& present) {
        for (const int n : stimuli().used()) {
            m_retrieved[n] = m_perceived[n] = 0;
            if (const Input* there = findIn(present, n)) {
                m_perceived[n] = std::abs(asymptoteOf(*there));
                continue;
            }
            for (const Input& input : present) {
                m_retrieved[n] += link(input.stimulus, n);
                m_perceived[n] += std::abs(link(input.stimulus, n));
            }
        }
    }

    double driveOf(int target, const std::vector<Input>& present) {
        if (findIn(present, target))
            return 0;
        double back = 1;
        for (const Input& input : present)
            back += link(target, input.stimulus);
        double drive = m_retrieved[target] * back;
        for (const int n : stimuli().used())
            if (n != target && m_retrieved[n] != 0)
                drive += similarityOf(n) * m_retrieved[n] * link(n, target) * (1 + link(target, n));
        return drive;
    }

    double similarityOf(int n) const {
        const double gap = std::abs(m_perceived[n] - m_usual[n]);
        return m_weighsSimilarity
                   ? m_perceived[n] / (m_perceived[n] + gap) * m_usual[n] / (m_usual[n] + gap)
                   : 1;
    }

    bool m_weighsSimilarity = true;
    std::vector<double> m_usual; ///< Each stimulus's salience, over the sizes that it comes in.
    std::vector<double> m_retrieved;
    std::vector<double> m_perceived;
};

} // namespace

Rule heidiRule() {
    return {
        {.id = "heidi",
         .name = Tr::tr("HeiDI"),
         .summary = Tr::tr("Associations run both ways and form chains. Responding is shared "
                           "between cue and outcome by how intense each seems, as in calmr."),
         .source = after({"honey2022", "Honey, R. C. and Dwyer, D. M.", 2022,
                          "Higher-order conditioning: A critical review and computational model",
                          Source::Form::Article, "Psychological Review"}),
         .equation = R"(\Delta V_{ij} = \alpha_i \left(\alpha_j - \sum_k V_{kj}\right))",
         .parameters = trialLevelParameters(
             {ofEachStimulus(
                  {.key = "alpha",
                   .label = Tr::tr("Salience α"),
                   .help = Tr::tr(
                       "Both how fast a stimulus learns and the association that it supports."),
                   .initial = 0.4}),
              {.key = "version",
               .label = Tr::tr("Version"),
               .help = Tr::tr("In the 2022 version, a retrieved stimulus passes a chain on only as "
                              "far as it resembles the real one."),
               .initial = "2022",
               .choices = {{"2022", Tr::tr("2022 (HD2022)")}, {"2020", Tr::tr("2020 (HDI2020)")}}},
              contextSalience(),
              configuralCues()}),
         .presets = {tunedPreset({{"configural", "on"}, {"context_salience", 0.25}})},
         .revision = 2},
        makerOf<HeidiLearner>,
        {.outputs = networkOutputs(
             {{Output::Trial, "perceived", Tr::tr("Perceived salience"),
               Tr::tr("Of each stimulus, whether present or retrieved."), eachStimulus},
              {Output::Trial, "response_form", Tr::tr("Response by form"),
               Tr::tr("The response in the first stimulus's form to the second as a target. As in "
                      "calmr, it is 0 for a target that is in the trial."),
               eachPairAndItself}}),
         .explainsResponding = true,
         .linksStimuli = true,
         .cost = 5}};
}

} // namespace cuebook
