#include "core/storage/integrity.h"

#include "core/base/limits.h"
#include "core/project/kept_runs.h"

#include <set>

namespace cuebook {
namespace {

class IntegrityCheck {
public:
    explicit IntegrityCheck(const Project& project) : m_protocol(project.protocol) {
        require(m_protocol.ids.last < std::numeric_limits<int>::max() / 2);
        require(m_protocol.dt >= 1 && isTime(m_protocol.dt) && isTime(m_protocol.usualLength));
        for (const Stimulus& stimulus : m_protocol.stimuli) {
            declare(stimulus.id);
            m_stimuli[stimulus.id] = stimulus.kind;
            require(!stimulus.symbol.isEmpty() && !stimulus.usual.anchor);
            check(stimulus.usual);
        }
        for (const TrialType& type : m_protocol.trialTypes)
            check(type);
        for (const Phase& phase : m_protocol.phases)
            declare(phase.id);
        for (const Group& group : m_protocol.groups) {
            declare(group.id);
            require(group.cells.size() == m_protocol.phases.size());
            for (const Cell& cell : group.cells)
                check(cell);
        }
        for (const Model& model : project.models)
            check(model);
        for (const Figure& figure : project.figures)
            check(figure);
        for (const NotebookPage& page : project.pages)
            check(page);
        for (const KeptRun& kept : project.keptRuns) {
            declare(kept.id);
            require(kept.frozen->protocol.ids.last <= m_protocol.ids.last &&
                    isSound(asProject(*kept.frozen)));
        }
        for (const DataSet& data : project.data) {
            declare(data.id);
            require(data.isSound());
        }
        for (const Analysis& analysis : project.analyses) {
            declare(analysis.id);
            require(analysis.sweep.kind == ChartKind::ParameterCurve &&
                    within(analysis.subjects, 1, limits::subjects) &&
                    within(analysis.experiments, 1, limits::experiments) &&
                    analysis.scatter.sd.value_or(1) > 0);
        }
        if (project.maze) {
            require(project.maze->isSound());
            for (const Model& model : project.maze->models)
                check(model);
        }
    }

    bool sound() const { return m_sound; }

private:
    void require(bool holds) { m_sound = m_sound && holds; }

    /// Far beyond the limits that users are told of, and far short of overflow.
    static bool isTime(auto time) { return std::abs(static_cast<double>(time)) < 1e15; }

    static bool within(auto value, double low, double high) {
        return value >= low && value <= high;
    }

    void declare(auto id) {
        require(within(id.value, 1, m_protocol.ids.last) && m_ids.insert(id.value).second);
    }

    bool isNoneOr(StimulusId id, StimulusKind kind) const {
        return !id || (m_stimuli.contains(id) && m_stimuli.at(id) == kind);
    }

    void check(const Quantity& time) {
        require(isTime(time.least()) && isTime(time.typical()) && isTime(time.most()));
    }

    void check(const Timing& timing) {
        check(timing.onset);
        check(timing.duration);
    }

    void check(const TrialType& type) {
        declare(type.id);
        m_types.insert(type.id);
        require(isTime(type.ownLength.value_or(0)));
        for (const Event& event : type.events) {
            declare(event.id);
            require(m_stimuli.contains(event.stimulus));
            if (event.ownTiming) {
                check(*event.ownTiming);
                require(!event.ownTiming->anchor || find(type.events, event.ownTiming->anchor));
            }
        }
    }

    void check(const Cell& cell) {
        check(cell.interval);
        require(cell.blockSize >= 0 && cell.longestRun >= 0);
        require(isNoneOr(cell.context, StimulusKind::Context) &&
                isNoneOr(cell.background.outcome, StimulusKind::Outcome));
        for (const Entry& entry : cell.entries)
            require(m_types.contains(entry.type) &&
                    within(entry.count, 1, limits::trialsPerSubject) &&
                    isTime(entry.ownInterval.value_or(0)) &&
                    std::ranges::is_sorted(entry.ownBackground, {}, &LoggedOutcome::onset) &&
                    std::ranges::all_of(entry.ownBackground, [&](const LoggedOutcome& each) {
                        return each.outcome && isNoneOr(each.outcome, StimulusKind::Outcome) &&
                               each.onset >= 0 && isTime(each.onset) &&
                               std::abs(each.magnitude) <= limits::magnitude;
                    }));
    }

    void check(const Model& model) {
        declare(model.id);
        for (const Override& each : model.overrides)
            require((!each.stimulus || m_stimuli.contains(each.stimulus)) &&
                    (!each.trialType || m_types.contains(each.trialType)) &&
                    (!each.group || find(m_protocol.groups, each.group)) &&
                    (!each.phase || find(m_protocol.phases, each.phase)) &&
                    std::ranges::all_of(each.compound,
                                        [&](StimulusId id) { return m_stimuli.contains(id); }));
    }

    void check(const NotebookPage& page) {
        declare(page.id);
        for (const NotebookCell& cell : page.cells) {
            declare(cell.id);
            declare(cell.panel.id);
            require(cell.panel.columnSpan == 1 && cell.panel.rowSpan == 1);
            require(std::abs(cell.control.low) <= limits::magnitude &&
                    std::abs(cell.control.high) <= limits::magnitude);
        }
    }

    void check(const Figure& figure) {
        declare(figure.id);
        require(within(figure.width, Figure::leastSize, Figure::mostSize) &&
                within(figure.height, 0, Figure::mostSize) &&
                within(figure.columns, 1, Figure::mostSpan) &&
                within(figure.style.typeSize, Figure::leastTypeSize, Figure::mostTypeSize) &&
                within(figure.style.lineWidth, Figure::leastLineWidth, Figure::mostLineWidth));
        for (const Panel& panel : figure.panels) {
            declare(panel.id);
            require(within(panel.columnSpan, 1, Figure::mostSpan) &&
                    within(panel.rowSpan, 1, Figure::mostSpan));
        }
    }

    const Protocol& m_protocol;
    std::set<int> m_ids;
    std::map<StimulusId, StimulusKind> m_stimuli;
    std::set<TrialTypeId> m_types;
    bool m_sound = true;
};

} // namespace

bool isSound(const Project& project) {
    return IntegrityCheck(project).sound();
}

} // namespace cuebook
