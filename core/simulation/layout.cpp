#include "core/simulation/layout.h"

#include "core/base/progress.h"
#include "core/base/tally.h"

#include <numeric>

namespace cuebook {
namespace {

/// Where time 0 lies on a trial that has no event of this stimulus.
Micros usualOnset(const TrialKind& kind, const Stimulus& stimulus) {
    if (stimulus.kind == StimulusKind::Outcome && !kind.due.empty())
        return std::ranges::min(kind.due, {}, &Window::onset).onset;
    return stimulus.kind == StimulusKind::Context
               ? 0
               : std::llround(std::max(0.0, stimulus.usual.onset.typical()));
}

/// What the cues table can have a row for on a trial of this kind.
std::vector<std::vector<int>> cuesListed(const GroupPlan& plan, const TrialKind& kind,
                                         const StimulusSet& stimuli, bool compounds) {
    if (compounds)
        return possibleCompounds(plan.protocol, *kind.type);
    std::set<int> present;
    if (kind.context)
        present.insert(*kind.context);
    for (const Stimulus& stimulus : plan.protocol.stimuli) // A recorded trial may be in any.
        if (plan.isRecorded() && stimulus.kind == StimulusKind::Context)
            present.insert(plan.indexOf(&stimulus));
    for (const TimedEvent& timed : kind.timing.events())
        if (timed.stimulus->kind == StimulusKind::Cue ||
            timed.stimulus->kind == StimulusKind::Context)
            present.insert(plan.indexOf(timed.stimulus));
    if (stimuli.isConfigural(stimuli.size() - 1))
        for (const std::vector<int>& cues : possibleCompounds(plan.protocol, *kind.type))
            present.insert(stimuli.configuralCue(cues).value());
    std::vector<std::vector<int>> listed;
    listed.reserve(present.size());
    for (const int stimulus : present)
        listed.push_back({stimulus});
    return listed;
}

} // namespace

Layout::Layout(const GroupPlan& plan, const StimulusSet& stimuli, const Recording& recording,
               const OwnColumns& columns)
    : recording(recording), m_dt(plan.protocol.dt),
      m_hasGaps(recording.splitByDelivery || plan.isRecorded()) {
    for (const TrialKind& kind : plan.kinds) {
        KindSlots& slots = kinds.emplace_back();
        for (const TimedEvent& timed : kind.timing.events())
            if (recording.splitByDelivery && timed.stimulus->kind == StimulusKind::Outcome)
                slots.variants = 2;
        slots.width = recording.steps ? stepOf(kind.longest, m_dt) : 0;
    }
    if (recording.steps && recording.alignOn)
        align(plan);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i].firstSlot = trialSlots;
        kinds[i].firstStep = stepSlots;
        trialSlots = kinds[i].slot(plan.kinds[i].count, 0);
        stepSlots = kinds[i].stepOf(trialSlots);
    }
    if (recording.cues)
        addCues(plan, stimuli);
    if (recording.summary && recording.varied.empty())
        groupSlots(plan);

    const std::array slots{trialSlots, stepSlots, cueSlots};
    const auto add = [&](std::size_t per, std::string name, bool wanted = true) {
        m_sizes.push_back(wanted ? slots.at(per) : 0);
        if (m_sizes.back() > 0)
            m_recorded.at(per).push_back(static_cast<int>(names.size()));
        names.push_back(std::move(name));
    };
    for (const Measure& measure : usualMeasures) {
        const bool wanted = measure.presence == Measure::Presence::WithReturns
                                ? recording.returns
                                : measure.presence != Measure::Presence::Derived;
        if (wanted)
            usual.at(measure.per).push_back(static_cast<int>(names.size()));
        add(measure.per, std::string(measure.key), wanted);
    }
    add(Output::Trial, "position");
    add(Output::Cue, "position");
    for (std::size_t per = 0; per < own.size(); ++per) {
        if (per == Output::Cue && recording.compounds)
            continue;
        for (const QString& name : columns.at(per)) {
            own.at(per).push_back(static_cast<int>(names.size()));
            add(per, name.toStdString());
        }
    }
}

void Layout::align(const GroupPlan& plan) {
    const Stimulus& stimulus = plan.protocol.stimulus(recording.alignOn);
    std::vector<std::optional<StepRange>> onsets(kinds.size()); // The earliest and the latest.
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const TimedEvent* timed = plan.kinds[i].timing.firstOf(stimulus.id);
        kinds[i].alignedStimulus = timed ? plan.indexOf(&stimulus) : -1;
        kinds[i].origin = stepOf(usualOnset(plan.kinds[i], stimulus), m_dt);
        if (timed && !(plan.isRecorded() && plan.kinds[i].type->recorded))
            onsets[i] = {stepOf(timed->onset.least, m_dt), stepOf(timed->onset.most, m_dt)};
    }
    Schedule schedule;
    for (const int subject : plan.isRecorded()
                                 ? subjectsOf(plan.protocol, {}, {plan.group, recording.subject})
                                 : std::vector<int>()) {
        schedule.draw(plan, subject);
        for (const ScheduledTrial& trial : schedule.trials()) {
            if (const std::optional<Step> step = alignedStep(trial, schedule)) {
                const StepRange known = onsets[trial.kind].value_or(StepRange{*step, *step});
                onsets[trial.kind] = {std::min(known.from, *step), std::max(known.to, *step)};
            }
        }
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i].origin = onsets[i] ? onsets[i]->to : kinds[i].origin;
        kinds[i].width += onsets[i] ? onsets[i]->size() : 0;
    }
}

std::optional<Step> Layout::alignedStep(const ScheduledTrial& trial,
                                        const Schedule& schedule) const {
    std::optional<Micros> first;
    for (const ScheduledEvent& event : schedule.eventsOf(trial))
        if (event.stimulus == kinds[trial.kind].alignedStimulus && !event.background)
            first = std::min(first.value_or(event.onset), event.onset);
    return first ? std::optional(stepOf(std::max<Micros>(*first, 0), m_dt)) : std::nullopt;
}

Step Layout::shiftOf(const ScheduledTrial& trial, const Schedule& schedule) const {
    const KindSlots& kind = kinds[trial.kind];
    return std::clamp<Step>(kind.origin - alignedStep(trial, schedule).value_or(kind.origin), 0,
                            kind.width - stepOf(trial.length, m_dt));
}

void Layout::addCues(const GroupPlan& plan, const StimulusSet& stimuli) {
    std::map<std::pair<int, std::vector<int>>, std::vector<int>> kindsWith;
    for (int kind = 0; kind < std::ssize(kinds); ++kind)
        for (const auto& cue : cuesListed(plan, plan.kinds[kind], stimuli, recording.compounds))
            kindsWith[{plan.kinds[kind].stage, cue}].push_back(kind);
    for (const auto& [key, holders] : kindsWith) {
        const int position = m_positions[key] = static_cast<int>(cues.size());
        CueSlots& cue = cues.emplace_back(CueSlots{key.first, key.second, cueSlots});
        for (const int kind : holders) {
            kinds[kind].cues[cue.stimuli[0]] = position;
            cue.presentations += plan.kinds[kind].count;
        }
        cueSlots += cue.presentations;
    }
    std::set<int> met;
    for (int stage = 0; recording.absentCues && stage < std::ssize(plan.stages); ++stage) {
        for (const int stimulus : met) {
            if (m_positions.contains({stage, {stimulus}}))
                continue;
            CueSlots& cue = cues.emplace_back(CueSlots{stage, {stimulus}, cueSlots});
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                if (plan.kinds[kind].stage == stage) {
                    kinds[kind].absent.push_back(static_cast<int>(cues.size()) - 1);
                    cue.presentations += plan.kinds[kind].count;
                }
            }
            cueSlots += cue.presentations;
        }
        for (const CueSlots& cue : cues)
            if (cue.stage == stage && !stimuli.isConfigural(cue.stimuli[0]))
                met.insert(cue.stimuli[0]);
    }
}

void Layout::groupSlots(const GroupPlan& plan) {
    const int size = recording.blockSize;
    const bool pooled = recording.bySession || size > 0;
    pools.resize(pooled ? trialSlots : 0);
    std::map<std::tuple<int, QString, int>, std::vector<std::size_t>> byLabel;
    int before = 0; // Blocks start afresh in each stage.
    int blocks = 0;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const TrialKind& kind = plan.kinds[i];
        if (i > 0 && kind.stage != plan.kinds[i - 1].stage)
            before += std::exchange(blocks, 0);
        if (recording.averaged)
            m_averaged[kind.label].push_back(
                {static_cast<int>(i), plan.stages[kind.stage].session, kind.count});
        blocks = size > 0 ? std::max(blocks, (kind.usualCount - 1) / size + 1) : 0;
        for (int occurrence = 0; occurrence < kind.count; ++occurrence) {
            // A subject with more trials than most has them in its last block.
            const int pool = size > 0
                                 ? before + std::min(occurrence, kind.usualCount - 1) / size + 1
                                 : plan.stages[kind.stage].session;
            for (int variant = 0; variant < kinds[i].variants; ++variant) {
                const std::size_t slot = kinds[i].slot(occurrence, variant);
                byLabel[{kind.phase, kind.label, pooled ? 2 * pool + variant : variant}].push_back(
                    slot);
                if (pooled)
                    pools[slot] = pool;
            }
        }
    }
    for (auto& [label, slots] : byLabel)
        m_summarised.push_back(std::move(slots));
}

void Layout::averageSteps(Record& record) const {
    const std::vector<double>& positions = record[Record::trialPosition];
    for (const auto& labelled : m_averaged) {
        const std::vector<AveragedKind>& alike = labelled.second;
        Step before = 0; // Kinds of one label can differ in their steps on either side of time 0.
        Step after = 0;
        for (const AveragedKind& each : alike) {
            before = std::max(before, kinds[each.kind].origin);
            after = std::max(after, kinds[each.kind].width - kinds[each.kind].origin);
        }
        for (const int measure : m_recorded[Output::Step]) {
            std::vector<Tally> means(2 * (before + after));
            const auto forEachStep = [&](bool onlyInSpan, auto visit) {
                for (const AveragedKind& each : alike) {
                    const KindSlots& kind = kinds[each.kind];
                    for (std::size_t slot = kind.firstSlot; slot < kind.slot(each.count, 0);
                         ++slot) {
                        if (onlyInSpan && (std::isnan(positions[slot]) ||
                                           !recording.averaged->holds(
                                               static_cast<int>(positions[slot]), each.session)))
                            continue;
                        const std::size_t variant = (slot - kind.firstSlot) % kind.variants;
                        for (Step k = 0; k < kind.width; ++k)
                            visit(record[measure][kind.stepOf(slot) + k],
                                  means[2 * (before - kind.origin + k) + variant]);
                    }
                }
            };
            forEachStep(true, [](double value, Tally& mean) {
                if (!std::isnan(value))
                    mean.add(value);
            });
            forEachStep(false, [](double& value, const Tally& mean) {
                value = mean.count > 0 ? mean.mean : missing;
            });
        }
    }
}

void Layout::summarise(Record& record) const {
    averageSteps(record);
    const std::vector<double>& positions = record[Record::trialPosition];
    for (const std::vector<std::size_t>& slots : m_summarised) {
        std::vector<std::size_t> met;
        std::ranges::copy_if(slots, std::back_inserter(met),
                             [&](std::size_t slot) { return !std::isnan(positions[slot]); });
        if (met.empty())
            continue;
        const auto [first, last] =
            std::ranges::minmax(met, {}, [&](std::size_t slot) { return positions[slot]; });
        if (recording.summary != TrialSummary::Mean)
            met = {recording.summary == TrialSummary::First ? first : last};
        for (const int measure : m_recorded[Output::Trial]) {
            if (measure == Record::trialPosition)
                continue;
            Tally tally;
            for (const std::size_t slot : met)
                if (!std::isnan(record[measure][slot]))
                    tally.add(record[measure][slot]);
            for (const std::size_t slot : slots)
                record[measure][slot] = tally.count > 0 ? tally.mean : missing;
        }
    }
}

double Layout::cells() const {
    return std::accumulate(m_sizes.begin(), m_sizes.end(), 0.0);
}

void Layout::clear(Record& record) const {
    record.measures.resize(m_sizes.size());
    for (std::size_t measure = 0; measure < m_sizes.size(); ++measure) {
        stopIfCancelled();
        // Each trial writes all of its usual measures, so most layouts have no gaps among them.
        const bool alwaysWritten = measure < usualMeasures.size()
                                       ? usualMeasures[measure].per == Output::Trial
                                       : measure == Record::trialPosition;
        if (!alwaysWritten || m_hasGaps)
            record.measures[measure].clear();
        record.measures[measure].resize(m_sizes[measure], missing);
    }
}

void Layout::rearrange(const Record& from, const Layout& plain, const Schedule& schedule,
                       Record& record) const {
    clear(record);
    std::vector<int> occurrences(kinds.size());
    for (const ScheduledTrial& trial : schedule.trials()) {
        const int occurrence = occurrences[trial.kind]++;
        const TrialSlot source = plain.slotOf(trial, occurrence, schedule);
        const TrialSlot target = slotOf(trial, occurrence, schedule);
        for (const int measure : m_recorded[Output::Trial])
            record[measure][target.slot] = from.measures[measure][source.slot];
        for (const int measure : m_recorded[Output::Step])
            std::copy_n(from.measures[measure].data() + source.firstStep,
                        stepOf(trial.length, m_dt), record[measure].data() + target.firstStep);
    }
}

} // namespace cuebook
