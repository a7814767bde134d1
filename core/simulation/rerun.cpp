#include "core/simulation/rerun.h"

namespace cuebook {

Rerun::Rerun(const RunInputs& inputs, const Part& part) {
    if (!inputs.protocol.groups[part.group].isRecorded()) {
        m_jobs.emplace_back(inputs, part);
        return;
    }
    m_recorded = subjectsOf(inputs.protocol, inputs.recording, part);
    for (const int subject : m_recorded)
        m_jobs.emplace_back(inputs, part, subject + 1);
}

bool Rerun::drawsAtRandom() const {
    return m_recorded.empty() && (m_jobs[0].plan.varies || differsBySubject(m_jobs[0].model));
}

std::optional<int> Rerun::measureCalled(Output::Per per, const std::string& name) const {
    const Layout& layout = m_jobs[0].layout;
    for (const auto* measures : {&layout.usual, &layout.own})
        for (const int measure : measures->at(per))
            if (layout.names[measure] == name)
                return measure;
    // With no sensor, the readout is the error itself.
    return name.ends_with("dopamine") ? measureCalled(per, columnFor({}, name)) : std::nullopt;
}

std::size_t Rerun::firstStepOf(std::size_t slot) const {
    const std::vector<Layout::KindSlots>& kinds = m_jobs[0].layout.kinds;
    return std::prev(std::ranges::upper_bound(kinds, slot, {}, &Layout::KindSlots::firstSlot))
        ->stepOf(slot);
}

Rerun::Columns Rerun::run(const Model& model, std::array<int, 2> measures, int first, int count,
                          Scratch& scratch, Progress& progress) const {
    while (scratch.runs.size() < m_jobs.size())
        scratch.runs.push_back(SubjectRun::of(m_jobs[scratch.runs.size()]));
    for (const std::unique_ptr<SubjectRun>& run : scratch.runs)
        run->useModel(model);
    const int subjects = !m_recorded.empty() ? static_cast<int>(m_recorded.size())
                         : drawsAtRandom()   ? count
                                             : 1;
    for (int i = 0; i < subjects; ++i) {
        scratch.runs[m_recorded.empty() ? 0 : i]->run(
            m_recorded.empty() ? first + i : m_recorded[i], scratch.record, progress);
        if (subjects == 1)
            return {scratch.record[measures[0]], scratch.record[measures[1]]};
        for (std::size_t m = 0; m < (measures[0] == measures[1] ? 1 : 2); ++m) {
            const std::vector<double>& own = scratch.record[measures.at(m)];
            std::vector<double>& sums = scratch.sums.at(m);
            std::vector<int>& counts = scratch.counts.at(m);
            if (i == 0) {
                sums.assign(own.size(), 0);
                counts.assign(own.size(), 0);
            }
            for (std::size_t cell = 0; cell < own.size(); ++cell) {
                sums[cell] += std::isnan(own[cell]) ? 0 : own[cell];
                counts[cell] += std::isnan(own[cell]) ? 0 : 1;
            }
            for (std::size_t cell = 0; i + 1 == subjects && cell < own.size(); ++cell)
                sums[cell] /= counts[cell];
        }
    }
    return {scratch.sums[0], scratch.sums[1]};
}

} // namespace cuebook
