#pragma once

#include "core/simulation/measures.h"
#include "core/simulation/results.h"

namespace cuebook {

/// What one subject's run writes: a vector per measure, NaN where nothing was written.
struct Record {
    // Positions in `measures`.
    static constexpr int suppression = measureIndex(Output::Trial, "suppression");
    static constexpr int stepValue = measureIndex(Output::Step, "value");
    static constexpr int stepError = measureIndex(Output::Step, "error");
    static constexpr int stepResponse = measureIndex(Output::Step, "response");
    static constexpr int stepReturn = measureIndex(Output::Step, "return");
    static constexpr int stepOutcome = measureIndex(Output::Step, "outcome");
    static constexpr int before = measureIndex(Output::Cue, "before");
    static constexpr int after = measureIndex(Output::Cue, "after");
    static constexpr int trialPosition = usualMeasures.size();
    static constexpr int cuePosition = trialPosition + 1;

    /// Those of `usualMeasures`, the two positions in the session, and then the rule's own.
    std::vector<std::vector<double>> measures;
    /// The same subject in other layouts, where one run serves several recordings.
    std::vector<Record> views;

    std::vector<double>& operator[](int measure) { return measures[measure]; }
};

/// Where each trial and each presentation of a cue goes in a Record. With shuffled orders, trial 7
/// is an A+ for one subject and a B− for another, so a trial's slot follows from its kind and its
/// occurrence, and a cue's from its presentation, never from the trial's number.
struct Layout {
    struct KindSlots {
        std::size_t firstSlot = 0;
        int variants = 1; ///< 2 where delivered and omitted outcomes are kept apart.
        std::size_t firstStep = 0;
        Step width = 0; ///< Steps per slot: the trial's, and more where alignment shifts them.
        Step origin = 0;
        int alignedStimulus = -1; ///< The one whose first onset lies at the origin.
        std::map<int, int> cues;  ///< The position in `Layout::cues` of each of its stimuli.
        std::vector<int>
            absent; ///< Those of earlier cues that its stage lacks, if they are wanted.

        std::size_t slot(int occurrence, int variant) const {
            return firstSlot + static_cast<std::size_t>(occurrence) * variants + variant;
        }
        std::size_t stepOf(std::size_t slot) const {
            return firstStep + (slot - firstSlot) * width;
        }
    };

    /// One cue, context, configural cue or compound in one stage.
    struct CueSlots {
        int stage = 0;
        std::vector<int> stimuli; ///< Several for a compound.
        std::size_t firstSlot = 0;
        int presentations = 0; ///< At most.
    };

    struct TrialSlot {
        std::size_t slot = 0;
        std::size_t firstStep = 0;
    };

    /// The recording names the subject, if it is of one alone.
    Layout(const GroupPlan& plan, const StimulusSet& stimuli, const Recording& recording,
           const OwnColumns& columns);

    /// These two give positions in `cues`.
    int cueOf(int kind, int stimulus) const { return kinds[kind].cues.at(stimulus); }
    int compoundOf(int stage, const std::vector<int>& stimuli) const {
        return m_positions.at({stage, stimuli});
    }
    /// `occurrence` counts the earlier trials of its kind.
    TrialSlot slotOf(const ScheduledTrial& trial, int occurrence, const Schedule& schedule) const {
        const KindSlots& kind = kinds[trial.kind];
        const bool omitted = kind.variants == 2 &&
                             std::ranges::any_of(schedule.eventsOf(trial), [](const auto& event) {
                                 return event.kind == StimulusKind::Outcome && !event.delivered;
                             });
        const std::size_t slot = kind.slot(occurrence, omitted ? 1 : 0);
        const Step shift = kind.alignedStimulus < 0 ? 0 : shiftOf(trial, schedule);
        return {slot, recording.steps ? kind.stepOf(slot) + shift : 0};
    }

    double cells() const;
    void clear(Record& record) const;
    /// Fills `record` from one of the same subject, which `plain` laid out with no split or
    /// alignment.
    void rearrange(const Record& from, const Layout& plain, const Schedule& schedule,
                   Record& record) const;

    /// If the recording asks for a summary, gives all the trials of each label in each pool the
    /// subject's summary of them. Means and standard errors over subjects are then the summary's.
    void summarise(Record& record) const;

    std::vector<std::string> names; ///< Of the measures' columns.
    std::array<std::vector<int>, 3>
        usual;                           ///< The usual measures that it records, by `Output::Per`.
    std::array<std::vector<int>, 3> own; ///< Likewise, the rule's own.
    Recording recording;
    std::vector<KindSlots> kinds;
    std::vector<CueSlots> cues;
    /// Where trials are pooled by session or block: the number of each slot's pool, from 1.
    std::vector<int> pools;
    std::size_t trialSlots = 0;
    std::size_t stepSlots = 0;
    std::size_t cueSlots = 0;

private:
    void align(const GroupPlan& plan);
    /// The step of its first event of the aligned stimulus.
    std::optional<Step> alignedStep(const ScheduledTrial& trial, const Schedule& schedule) const;
    Step shiftOf(const ScheduledTrial& trial, const Schedule& schedule) const;
    void groupSlots(const GroupPlan& plan);
    void averageSteps(Record& record) const;
    void addCues(const GroupPlan& plan, const StimulusSet& stimuli);

    Micros m_dt;
    bool m_hasGaps; ///< Whether a subject can leave a trial's slot empty.
    std::vector<std::vector<std::size_t>> m_summarised; ///< The slots of each summary.
    struct AveragedKind {
        int kind = 0;
        int session = 1;
        int count = 0;
    };
    std::map<QString, std::vector<AveragedKind>> m_averaged; ///< By label.
    std::vector<std::size_t> m_sizes;                        ///< Of the measures.
    std::array<std::vector<int>, 3> m_recorded; ///< The measures that have cells, by `Output::Per`.
    std::map<std::pair<int, std::vector<int>>, int> m_positions;
};

} // namespace cuebook
