#include "core/simulation/tabulate.h"

#include <QHash>

namespace cuebook {
namespace {

class Tabulator {
public:
    Tabulator(const GroupJob& job, Averages averages)
        : m_plan(job.plan), m_stimuli(job.stimuli), m_layout(job.layout),
          m_averages(std::move(averages)), m_shared(m_plan.protocol.phases.size(), true) {}

    GroupResults run() {
        m_results.trials = trials();
        if (m_layout.recording.steps) {
            if (several())
                m_results.steps.add("n", m_averages.counts(Record::stepValue));
            addMeasures(m_results.steps, Output::Step);
        }
        if (m_layout.recording.cues)
            m_results.cues = cues();
        return std::move(m_results);
    }

private:
    /// One trial of the session, and the slot of its first variant.
    struct Placed {
        int kind;
        std::size_t slot;
        double position;
    };

    bool several() const { return m_plan.protocol.subjects > 1 && m_layout.recording.subject == 0; }

    int labelIndex(const QString& label) {
        if (!m_labelIndices.contains(label)) {
            m_labelIndices.insert(label, static_cast<int>(m_results.labels.size()));
            m_results.labels << label;
        }
        return m_labelIndices.value(label);
    }

    void addMeasure(Table& table, int measure) {
        auto errors = several() ? m_averages.standardErrors(measure) : std::vector<double>();
        table.add(m_layout.names[measure], m_averages.takeMeans(measure));
        if (several())
            table.add(m_layout.names[measure] + "_sem", std::move(errors));
    }

    void addMeasures(Table& table, Output::Per per) {
        for (const auto* measures : {&m_layout.usual, &m_layout.own})
            for (const int measure : measures->at(per))
                addMeasure(table, measure);
    }

    /// A phase's trials in the order that its subjects shared, or else in the nominal order.
    std::vector<Placed> inOrder(const PhasePlan& phase, const std::vector<double>& positions,
                                const std::vector<double>& spreads) {
        std::vector<Placed> trials;
        std::map<int, int> occurrences;
        for (const int entry : phase.order) {
            const int kind = phase.kindOfEntry[entry];
            Placed trial{kind, m_layout.kinds[kind].slot(occurrences[kind]++, 0), missing};
            for (int variant = 0; variant < m_layout.kinds[kind].variants; ++variant) {
                const double position = positions[trial.slot + variant];
                if (spreads[trial.slot + variant] > 0 || std::abs(position - trial.position) > 0)
                    m_shared[phase.phase] = false;
                trial.position = std::isnan(position) ? trial.position : position;
            }
            trials.push_back(trial);
        }
        if (m_shared[phase.phase] && phase.cell->shuffled())
            std::ranges::sort(trials, {}, &Placed::position);
        return trials;
    }

    Table trials() {
        Table slots;
        slots.add("n", m_averages.counts(Record::trialPosition));
        const auto spreads = m_averages.standardErrors(Record::trialPosition);
        const auto positions = m_averages.takeMeans(Record::trialPosition);
        addMeasures(slots, Output::Trial);
        std::vector<int> labels;
        labels.reserve(m_plan.kinds.size());
        for (const TrialKind& kind : m_plan.kinds)
            labels.push_back(labelIndex(kind.label));

        std::vector<std::size_t> rows;
        std::array<std::vector<double>, TrialRows::keyNames.size()> keys;
        const auto addKeys = [&](auto... values) {
            auto column = keys.begin();
            (column++->push_back(static_cast<double>(values)), ...);
        };
        int position = 0;
        for (const PhasePlan& phase : m_plan.phases) {
            std::vector<int> occurrences(m_results.labels.size());
            for (const Placed& trial : inOrder(phase, positions, spreads)) {
                const Layout::KindSlots& kind = m_layout.kinds[trial.kind];
                const int label = labels[trial.kind];
                ++position;
                ++occurrences[label];
                for (std::size_t slot = trial.slot; slot < trial.slot + kind.variants; ++slot) {
                    if (std::isnan(positions[slot]))
                        continue;
                    rows.push_back(slot);
                    addKeys(phase.phase, label,
                            m_plan.kinds[trial.kind].type - m_plan.protocol.trialTypes.data(),
                            occurrences[label], position,
                            m_shared[phase.phase] ? position : missing,
                            kind.variants == 1 ? missing : double(slot == trial.slot),
                            kind.stepOf(slot), kind.width, kind.origin);
                }
            }
        }
        Table table = slots.select(rows);
        for (std::size_t key = 0; key < keys.size(); ++key)
            table.add(std::string(TrialRows::keyNames.at(key)), std::move(keys.at(key)));
        return table;
    }

    Table cues() {
        std::vector<double> phase(m_layout.cueSlots);
        std::vector<double> label = phase;
        std::vector<double> stimulus = phase;
        std::vector<double> presentation = phase;
        std::vector<double> counts = m_averages.counts(Record::cuePosition);
        std::vector<double> positions = m_averages.takeMeans(Record::cuePosition);
        std::vector<std::size_t> rows;
        for (const Layout::CueSlots& cue : m_layout.cues) {
            const bool single = cue.stimuli.size() == 1;
            const int index = labelIndex(single ? m_stimuli.labelOf(cue.stimuli[0])
                                                : compoundText(m_plan.protocol, cue.stimuli));
            for (int i = 0; i < cue.presentations && counts[cue.firstSlot + i] > 0; ++i) {
                const std::size_t slot = rows.emplace_back(cue.firstSlot + i);
                phase[slot] = cue.phase;
                label[slot] = index;
                stimulus[slot] =
                    single && !m_stimuli.isConfigural(cue.stimuli[0]) ? cue.stimuli[0] : -1;
                presentation[slot] = i + 1;
            }
        }
        std::ranges::stable_sort(rows, {}, [&](std::size_t slot) {
            return std::pair(phase[slot],
                             m_shared[static_cast<std::size_t>(phase[slot])] ? positions[slot] : 0);
        });
        Table table;
        table.add("phase", std::move(phase));
        table.add("label", std::move(label));
        table.add("stimulus", std::move(stimulus));
        table.add("presentation", std::move(presentation));
        table.add("position", std::move(positions));
        table.add("n", std::move(counts));
        addMeasures(table, Output::Cue);
        return table.select(rows);
    }

    const GroupPlan& m_plan;
    const StimulusSet& m_stimuli;
    const Layout& m_layout;
    Averages m_averages;
    GroupResults m_results;
    QHash<QString, int> m_labelIndices;
    std::vector<bool> m_shared; ///< By phase: whether all subjects met one order.
};

} // namespace

GroupResults tabulate(const GroupJob& job, Averages averages) {
    return Tabulator(job, std::move(averages)).run();
}

} // namespace cuebook
