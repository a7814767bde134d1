#include "core/simulation/layout.h"

#include "core/base/progress.h"
#include "core/base/tally.h"

#include <numeric>

namespace cuebook {
namespace {

void align(Layout::KindSlots& slots, const TrialKind& kind, const Protocol& protocol,
           StimulusId id) {
    const Stimulus& stimulus = protocol.stimulus(id);
    const Micros dt = protocol.dt;
    if (const TimedEvent* timed = kind.timing.firstOf(id)) {
        slots.origin = stepOf(timed->onset.most, dt);
        slots.width += slots.origin - stepOf(timed->onset.least, dt);
        slots.alignedEvent = static_cast<int>(timed - kind.timing.events().data());
    } else if (stimulus.kind == StimulusKind::Outcome && !kind.due.empty()) {
        slots.origin = stepOf(std::ranges::min(kind.due, {}, &Window::onset).onset, dt);
    } else if (stimulus.kind != StimulusKind::Context) {
        slots.origin = stepOf(std::llround(std::max(0.0, stimulus.usual.onset.typical())), dt);
    }
}

/// What the cues table can have a row for on a trial of this kind.
std::vector<std::vector<int>> cuesListed(const GroupPlan& plan, const TrialKind& kind,
                                         const StimulusSet& stimuli, bool compounds) {
    if (compounds)
        return possibleCompounds(plan.protocol, *kind.type);
    std::set<int> present;
    if (kind.context)
        present.insert(*kind.context);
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
    : recording(recording), m_dt(plan.protocol.dt) {
    for (const TrialKind& kind : plan.kinds) {
        KindSlots slots{.firstSlot = trialSlots, .firstStep = stepSlots};
        for (const TimedEvent& timed : kind.timing.events())
            if (recording.splitByDelivery && timed.stimulus->kind == StimulusKind::Outcome)
                slots.variants = 2;
        if (recording.steps) {
            slots.width = stepOf(kind.timing.length(), plan.protocol.dt);
            if (recording.alignOn)
                align(slots, kind, plan.protocol, recording.alignOn);
        }
        trialSlots = slots.slot(kind.count, 0);
        stepSlots = slots.stepOf(trialSlots);
        kinds.push_back(slots);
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

void Layout::addCues(const GroupPlan& plan, const StimulusSet& stimuli) {
    std::map<std::pair<int, std::vector<int>>, std::vector<int>> kindsWith;
    for (int kind = 0; kind < std::ssize(kinds); ++kind)
        for (const auto& cue : cuesListed(plan, plan.kinds[kind], stimuli, recording.compounds))
            kindsWith[{plan.kinds[kind].phase, cue}].push_back(kind);
    for (const auto& [key, holders] : kindsWith) {
        const int position = m_positions[key] = static_cast<int>(cues.size());
        CueSlots& cue = cues.emplace_back(CueSlots{key.first, key.second, cueSlots});
        for (const int kind : holders) {
            kinds[kind].cues[cue.stimuli[0]] = position;
            cue.presentations += plan.kinds[kind].count;
        }
        cueSlots += cue.presentations;
    }
}

void Layout::groupSlots(const GroupPlan& plan) {
    std::map<std::tuple<int, QString, int>, std::vector<std::size_t>> byLabel;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const TrialKind& kind = plan.kinds[i];
        for (int variant = 0; variant < kinds[i].variants; ++variant) {
            std::vector<std::size_t>& slots = byLabel[{kind.phase, kind.label, variant}];
            for (int occurrence = 0; occurrence < kind.count; ++occurrence)
                slots.push_back(kinds[i].slot(occurrence, variant));
        }
    }
    for (auto& [label, slots] : byLabel)
        m_summarised.push_back(std::move(slots));
}

void Layout::summarise(Record& record) const {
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
        // Each trial writes all of its usual measures, so only a split leaves gaps among them.
        const bool alwaysWritten = measure < usualMeasures.size()
                                       ? usualMeasures[measure].per == Output::Trial
                                       : measure == Record::trialPosition;
        if (!alwaysWritten || recording.splitByDelivery)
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
                        plain.kinds[trial.kind].width, record[measure].data() + target.firstStep);
    }
}

} // namespace cuebook
