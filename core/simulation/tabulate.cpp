#include "core/simulation/tabulate.h"

#include "core/protocol/schedule/sessions.h"

#include <QHash>

namespace cuebook {
namespace {

class Tabulator {
public:
    Tabulator(const GroupJob& job, Averages averages)
        : m_plan(job.plan), m_stimuli(job.stimuli), m_layout(job.layout),
          m_averages(std::move(averages)), m_shared(m_plan.stages.size(), true),
          m_hasSessions(hasSessions(m_plan.protocol)) {}

    GroupResults run() {
        if (m_layout.recording.steps) {
            if (several())
                m_results.steps.add("n", m_averages.counts(Record::stepValue));
            addMeasures(m_results.steps, Output::Step);
        }
        m_results.trials = trials();
        if (m_layout.recording.cues)
            m_results.cues = cues();
        return std::move(m_results);
    }

private:
    /// One trial, and the slot of its first variant.
    struct Placed {
        int kind;
        std::size_t slot;
        double position;
    };

    bool several() const {
        return m_plan.protocol.mostSubjects() > 1 && m_layout.recording.subject == 0;
    }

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

    /// A stage's trials in the order that its subjects shared, or else in the nominal order.
    std::vector<Placed> inOrder(int index, const Table& slots, std::span<const double> positions,
                                std::span<const double> spreads) {
        const Stage& stage = m_plan.stages[index];
        const std::span<const double> counts = slots["n"];
        std::vector<Placed> trials;
        std::map<int, int> occurrences;
        std::set<double> subjects; // How many had each trial.
        for (const int entry : stage.order) {
            const int kind = stage.kindOfEntry[entry];
            Placed trial{kind, m_layout.kinds[kind].slot(occurrences[kind]++, 0), missing};
            double count = 0;
            for (int variant = 0; variant < m_layout.kinds[kind].variants; ++variant) {
                const double position = positions[trial.slot + variant];
                if (spreads[trial.slot + variant] > 0 || std::abs(position - trial.position) > 0)
                    m_shared[index] = false;
                trial.position = std::isnan(position) ? trial.position : position;
                count += counts[trial.slot + variant];
            }
            if (m_plan.isRecorded())
                subjects.insert(count);
            trials.push_back(trial);
        }
        m_shared[index] = m_shared[index] && subjects.size() <= 1;
        if (m_shared[index] && (stage.cell->shuffled() || m_plan.isRecorded()))
            std::ranges::sort(trials, {}, &Placed::position);
        return trials;
    }

    /// A listed trial may be shorter than the longest of its kind.
    Step stepsIn(const Layout::KindSlots& kind, std::size_t slot) const {
        const std::span<const double> values = m_results.steps["value"];
        Step steps = kind.width;
        while (m_plan.isRecorded() && !m_layout.recording.alignOn && steps > 1 &&
               std::isnan(values[kind.stepOf(slot) + steps - 1]))
            --steps;
        return steps;
    }

    Table trials() {
        Table slots;
        slots.add("n", m_averages.counts(Record::trialPosition));
        const auto spreads = m_averages.standardErrors(Record::trialPosition);
        const auto positions = m_averages.takeMeans(Record::trialPosition);
        addMeasures(slots, Output::Trial);
        if (!m_layout.pools.empty())
            slots.add("pool", {m_layout.pools.begin(), m_layout.pools.end()});
        // Every recorded subject's labels come in one order, so that its types keep their colours.
        for (const Cell& cell : m_plan.protocol.groups[m_plan.group].cells)
            for (const Entry& entry : m_plan.isRecorded() ? cell.entries : std::span<const Entry>())
                labelIndex(labelOf(*find(m_plan.protocol.trialTypes, entry.type), entry.probe));
        std::vector<int> labels;
        labels.reserve(m_plan.kinds.size());
        for (const TrialKind& kind : m_plan.kinds)
            labels.push_back(labelIndex(kind.label));

        std::vector<std::size_t> rows;
        std::vector<double> sessions;
        std::array<std::vector<double>, TrialRows::keyNames.size()> keys;
        const auto addKeys = [&](auto... values) {
            auto column = keys.begin();
            (column++->push_back(static_cast<double>(values)), ...);
        };
        int position = 0;
        std::vector<int> occurrences;
        for (int index = 0; index < std::ssize(m_plan.stages); ++index) {
            const Stage& stage = m_plan.stages[index];
            if (index == 0 || stage.phase != m_plan.stages[index - 1].phase)
                occurrences.assign(m_results.labels.size(), 0);
            for (const Placed& trial : inOrder(index, slots, positions, spreads)) {
                const Layout::KindSlots& kind = m_layout.kinds[trial.kind];
                const int label = labels[trial.kind];
                ++position;
                ++occurrences[label];
                for (std::size_t slot = trial.slot; slot < trial.slot + kind.variants; ++slot) {
                    if (std::isnan(positions[slot]))
                        continue;
                    rows.push_back(slot);
                    addKeys(stage.phase, label,
                            m_plan.kinds[trial.kind].type - m_plan.protocol.trialTypes.data(),
                            occurrences[label], position,
                            m_shared[index] ? trial.position : missing,
                            kind.variants == 1 ? missing : double(slot == trial.slot),
                            kind.stepOf(slot), stepsIn(kind, slot), kind.origin);
                }
            }
            sessions.resize(m_hasSessions ? rows.size() : 0, stage.session);
        }
        Table table = slots.select(rows);
        for (std::size_t key = 0; key < keys.size(); ++key)
            table.add(std::string(TrialRows::keyNames.at(key)), std::move(keys.at(key)));
        if (m_hasSessions)
            table.add("session", std::move(sessions));
        if (m_layout.recording.withSlots)
            table.add("slot", {rows.begin(), rows.end()});
        return table;
    }

    Table cues() {
        std::vector<double> phase(m_layout.cueSlots);
        std::vector<double> label = phase;
        std::vector<double> stimulus = phase;
        std::vector<double> presentation = phase;
        std::vector<double> session = phase;
        std::vector<int> stage(m_layout.cueSlots);
        std::map<std::pair<int, int>, int> presentations; // By phase and label.
        std::vector<double> counts = m_averages.counts(Record::cuePosition);
        std::vector<double> positions = m_averages.takeMeans(Record::cuePosition);
        std::vector<std::size_t> rows;
        for (const Layout::CueSlots& cue : m_layout.cues) {
            const bool single = cue.stimuli.size() == 1;
            const int index = labelIndex(single ? m_stimuli.labelOf(cue.stimuli[0])
                                                : compoundText(m_plan.protocol, cue.stimuli));
            const Stage& own = m_plan.stages[cue.stage];
            const double least = m_plan.isRecorded() ? counts[cue.firstSlot] / 2 : 0;
            for (int i = 0; i < cue.presentations && counts[cue.firstSlot + i] > 0 &&
                            counts[cue.firstSlot + i] >= least;
                 ++i) {
                const std::size_t slot = rows.emplace_back(cue.firstSlot + i);
                phase[slot] = own.phase;
                session[slot] = own.session;
                stage[slot] = cue.stage;
                label[slot] = index;
                stimulus[slot] =
                    single && !m_stimuli.isConfigural(cue.stimuli[0]) ? cue.stimuli[0] : -1;
                presentation[slot] = ++presentations[{own.phase, index}];
            }
        }
        std::ranges::stable_sort(rows, {}, [&](std::size_t slot) {
            return std::pair(stage[slot], m_shared[stage[slot]] ? positions[slot] : 0);
        });
        Table table;
        table.add("phase", std::move(phase));
        table.add("label", std::move(label));
        table.add("stimulus", std::move(stimulus));
        table.add("presentation", std::move(presentation));
        table.add("position", std::move(positions));
        table.add("n", std::move(counts));
        if (m_hasSessions)
            table.add("session", std::move(session));
        addMeasures(table, Output::Cue);
        return table.select(rows);
    }

    const GroupPlan& m_plan;
    const StimulusSet& m_stimuli;
    const Layout& m_layout;
    Averages m_averages;
    GroupResults m_results;
    QHash<QString, int> m_labelIndices;
    std::vector<bool> m_shared; ///< By stage: whether all subjects met one order.
    bool m_hasSessions;
};

} // namespace

GroupResults tabulate(const GroupJob& job, Averages averages) {
    return Tabulator(job, std::move(averages)).run();
}

} // namespace cuebook
