#include "core/plot/data_marks.h"

#include "core/plot/chart_source.h"
#include "core/plot/stimulus_shades.h"
#include "core/plot/subject_values.h"

namespace cuebook {

namespace {

/// Says where on the chart each point of a data set goes.
class DataMarker {
public:
    DataMarker(const DataScene& scene, const Chart& chart, DataTrials& trials)
        : m_scene(scene), m_chart(chart), m_trials(trials), m_protocol(scene.protocol),
          m_data(scene.setup.data()), m_matching(scene.setup.matching()),
          m_view(viewOf(chart, scene)),
          m_unit(m_matching.isBySession() ? CurveUnit::Session : unitOf(chart, m_protocol)),
          m_marksOfPoint(m_matching.points().size(), {-1, -1}) {
        findPhases();
        findEvents();
        int selection = -1;
        std::vector<Window> windows;
        for (std::size_t i = 0; i < m_matching.points().size(); ++i) {
            const Matching::Point& point = m_matching.points()[i];
            const DataTrials::Shown* shown = trials.of(point);
            if (!shown)
                continue;
            if (std::exchange(selection, point.selection) != selection)
                windows = windowsOf(point, *shown);
            for (std::size_t k = 0; k < windows.size(); ++k)
                m_marksOfPoint[i].at(k) = markOf(point, *shown, windows[k]);
        }
    }

    DataMarks marks(const std::vector<DataValues>& sources) const {
        DataMarks marks{.overTime = m_view == DataView::OverTime,
                        .asBars = m_view == DataView::Bars};
        describeAxis(marks);
        for (const DataValues& source : sources)
            addLines(source, sources.size() > 1, marks);
        return marks;
    }

private:
    /// One line, or one bar of each category.
    struct Line {
        Trait group;
        Trait name;
        Trait event;
        TrialTypeId type;
        std::map<double, int> marks; ///< By x.
    };
    /// By group, order of type, phase and event.
    using LineKey = std::array<int, 4>;
    struct Window {
        Line* line = nullptr;
        Step onset = 0;
    };
    static constexpr int anyPhase = -1;

    int phaseOf(const Matching::Point& point) const {
        const auto& ids = m_data.phases[point.first.phase].ids;
        return ids.empty() ? anyPhase : indexOf(m_protocol.phases, ids[0]).value_or(anyPhase);
    }

    void findPhases() {
        for (const Matching::Point& point : m_matching.points()) {
            if (m_trials.of(point)) {
                int& last = m_before[phaseOf(point)];
                last = std::max(last, point.first.number);
            }
        }
        for (int before = 0; auto& [phase, last] : m_before)
            before += std::exchange(
                last, m_data.countsAllTypes() || m_matching.isBySession() ? 0 : before);
    }

    /// A curve or a bar of data over time is of a window after an event: the chosen one, or else
    /// both the cue and the outcome.
    void findEvents() {
        if (const Stimulus* chosen =
                m_scene.overTime ? find(m_protocol.stimuli, m_chart.alignOn) : nullptr)
            m_events = {chosen};
        else if (m_scene.overTime && m_view != DataView::OverTime)
            for (const StimulusKind kind : {StimulusKind::Cue, StimulusKind::Outcome})
                if (const Stimulus* first = m_protocol.firstOfKind(kind))
                    m_events.push_back(first);
        m_events.resize(std::max<std::size_t>(m_events.size(), 1));
    }

    std::vector<Window> windowsOf(const Matching::Point& point, const DataTrials::Shown& shown) {
        const bool byPhase = m_before.size() > 1 && m_view != DataView::Curve &&
                             phaseOf(point) != anyPhase &&
                             (m_view == DataView::OverTime || shown.name.label.isEmpty());
        std::vector<Window> windows;
        for (int k = 0; k < std::ssize(m_events); ++k) {
            const Stimulus* event = m_events[k];
            Line& line =
                m_lines[{shown.part.group, shown.order, byPhase ? phaseOf(point) : anyPhase, k}];
            line.group = shown.group;
            line.name = shown.name + (byPhase ? Trait{asText(phaseOf(point)),
                                                      m_protocol.phaseTitle(phaseOf(point))}
                                              : Trait());
            line.type = shown.type;
            if (m_events.size() > 1)
                line.event = event->kind == StimulusKind::Cue
                                 ? Trait{"cue_error", Tr::tr("At the cue")}
                                 : Trait{"outcome_error", Tr::tr("At the outcome")};
            windows.push_back({&line, event ? m_trials.onsetOf(shown, *event) : 0});
        }
        return windows;
    }

    int markOf(const Matching::Point& point, const DataTrials::Shown& shown, const Window& window) {
        const Micros time = (point.steps.from - window.onset) * m_protocol.dt;
        if (m_scene.overTime && m_view != DataView::OverTime &&
            (time < 0 || time >= toMicros(m_chart.window)))
            return -1;
        double x = m_view == DataView::OverTime ? toSeconds(time) : 0;
        if (m_view == DataView::Curve) {
            const int trial = m_before.at(phaseOf(point)) + point.first.number;
            x = m_unit == CurveUnit::Session ? shown.row.session
                : m_unit == CurveUnit::Block ? (trial + blockSize() - 1) / blockSize()
                                             : trial;
            m_phases[shown.row.phase].include(x);
        }
        const auto [mark, added] = window.line->marks.try_emplace(x, m_count);
        m_count += added ? 1 : 0;
        return mark->second;
    }

    int blockSize() const { return std::max(m_chart.blockSize, 1); }

    void describeAxis(DataMarks& marks) const {
        for (const int type : m_trials.types())
            marks.about << keyOf(m_protocol.trialTypes[type].id);
        for (const auto& [key, line] : m_lines)
            marks.about << keyOf(m_protocol.groups[key[0]].id);
        if (marks.overTime) {
            marks.xTitle = timeTitle(m_protocol, m_chart);
            marks.shades = stimulusShades(m_protocol, m_trials.types(), m_chart.alignOn).shades;
        } else if (const std::optional<int> phase = indexOf(m_protocol.phases, m_chart.phase);
                   marks.asBars && phase) {
            marks.xTitle = m_protocol.phaseTitle(*phase);
        } else if (!marks.asBars) {
            const std::array titles{Tr::tr("Trial"), Tr::tr("Trial of its type"), Tr::tr("Block"),
                                    Tr::tr("Trial")};
            const bool inBlocks = m_data.counting == DataSet::Counting::Block;
            const int size =
                (m_unit == CurveUnit::Block ? blockSize() : 1) * (inBlocks ? m_data.blockSize : 1);
            marks.xTitle =
                m_unit == CurveUnit::Session ? Tr::tr("Session")
                : m_unit == CurveUnit::Block
                    ? Tr::tr("Block of %n trial(s)", nullptr, size)
                    : titles.at(inBlocks && size == 1 ? 0
                                                      : static_cast<std::size_t>(m_data.counting));
            for (const auto& [index, span] : m_phases)
                marks.shades.push_back(
                    {span.low - 0.5, span.high + 0.5, m_protocol.phaseTitle(index)});
            if (marks.shades.size() < 2 ||
                std::ranges::adjacent_find(marks.shades, [](const Shade& a, const Shade& b) {
                    return a.to > b.from;
                }) != marks.shades.end())
                marks.shades.clear();
        }
    }

    /// The line that a contrast takes from this one, or null.
    const Line* referenceOf(const LineKey& key) const {
        for (const auto& [other, line] : m_lines)
            if (line.type == m_chart.less && other[0] == key[0] && other[3] == key[3] &&
                !line.marks.empty())
                return &line;
        return nullptr;
    }

    /// Bars stand by source if there are several, and otherwise by group or by type.
    static std::pair<Trait, double> placeOfBar(const Line& line, const Trait& name,
                                               const Trait& source, bool bySource,
                                               DataMarks& marks) {
        const bool byGroup = !line.group.key.isEmpty();
        const Trait category = bySource ? source : byGroup ? line.group : name;
        const auto found = std::ranges::find(marks.categories, category.key, &Trait::key);
        const auto x = static_cast<double>(found - marks.categories.begin());
        if (found == marks.categories.end())
            marks.categories.push_back(category);
        return {(bySource ? line.group + name : byGroup ? name : Trait()) + line.event, x};
    }

    /// The samples in one trial's window are no replicates, so they count once, as their mean.
    std::vector<SubjectValues> valuesOfMarks(const DataValues& source) const {
        const bool inWindows = m_scene.overTime && m_view != DataView::OverTime;
        std::vector<SubjectValues> cells(m_count);
        std::map<std::array<int, 3>, Tally> windows;
        for (std::size_t i = 0; i < source.values.size(); ++i) {
            const int subject = m_trials.subjectOf(i);
            if (subject < 0 || std::isnan(source.values[i]))
                continue;
            const int point = m_matching.pointOfEach()[i];
            for (const int mark : m_marksOfPoint[point]) {
                if (mark >= 0 && inWindows)
                    windows[{mark, subject, m_matching.points()[point].selection}].add(
                        source.values[i]);
                else if (mark >= 0)
                    cells[mark].add(subject, source.values[i]);
            }
        }
        for (const auto& [key, window] : windows)
            cells[key[0]].add(key[1], window.mean);
        return cells;
    }

    void addLines(const DataValues& source, bool severalSources, DataMarks& marks) const {
        const std::vector<SubjectValues> cells = valuesOfMarks(source);
        const bool several = std::ranges::any_of(
            cells, [](const SubjectValues& each) { return each.all().size() > 1; });
        for (const auto& [key, line] : m_lines) {
            const bool contrasted = marks.asBars && m_chart.less;
            const Line* reference = contrasted ? referenceOf(key) : nullptr;
            if (contrasted && (!reference || reference == &line))
                continue;
            const Trait name = reference ? contrastOf(line.name, reference->name) : line.name;
            for (const auto& [x, mark] : line.marks) {
                const SubjectValues cell =
                    reference ? cells[mark].less(cells[reference->marks.begin()->second])
                              : cells[mark];
                if (cell.all().empty())
                    continue;
                const auto [what, at] =
                    marks.asBars ? placeOfBar(line, name, source.source, severalSources, marks)
                                 : std::pair(line.group + name + line.event, x);
                addMark(lineFor(what, marks.asBars ? Trait() : source.source, marks), at, cell,
                        several, source, marks.asBars && several && source.source.key == dataKey);
            }
        }
    }

    static DataMarks::Line& lineFor(const Trait& what, const Trait& source, DataMarks& marks) {
        const auto found = std::ranges::find_if(
            marks.lines.rbegin(), marks.lines.rend(), [&](const DataMarks::Line& each) {
                return each.what.key == what.key && each.source.key == source.key;
            });
        return found == marks.lines.rend() ? marks.lines.emplace_back(DataMarks::Line{what, source})
                                           : *found;
    }

    void addMark(DataMarks::Line& line, double x, const SubjectValues& cell, bool several,
                 const DataValues& source, bool withSubjects) const {
        for (std::size_t i = 0; withSubjects && i < cell.all().size(); ++i)
            line.subjects.push_back({static_cast<int>(line.x.size()),
                                     m_scene.setup.subjects()[cell.all()[i].first].label,
                                     cell.all()[i].second.mean});
        const Tally tally = cell.tally(several);
        line.x.push_back(x);
        line.y.push_back(tally.mean);
        if (source.withErrors || m_view == DataView::Bars)
            line.error.push_back(source.withErrors && tally.count > 1 ? tally.standardError() : -1);
    }

    const DataScene& m_scene;
    const Chart& m_chart;
    DataTrials& m_trials;
    const Protocol& m_protocol;
    const DataSet& m_data;
    const Matching& m_matching;
    DataView m_view;
    CurveUnit m_unit;
    std::map<int, int> m_before; ///< For each phase that the data name, the trials of earlier ones.
    std::vector<const Stimulus*> m_events; ///< Or one null, for the trial's start.
    std::map<LineKey, Line> m_lines;
    std::map<int, Extent> m_phases;                 ///< Where each lies on a curve.
    std::vector<std::array<int, 2>> m_marksOfPoint; ///< For each event. -1: none.
    int m_count = 0;
};

} // namespace

DataView viewOf(const Chart& chart, const DataScene& scene) {
    using enum DataView;
    const DataView usual = scene.overTime ? OverTime : scene.numbered ? Curve : Bars;
    const bool possible =
        chart.view == Bars || (chart.view == Curve ? scene.numbered : scene.overTime);
    return chart.view != Automatic && possible ? chart.view : usual;
}

DataMarks marksOf(const DataScene& scene, const Chart& chart, DataTrials& trials,
                  const std::vector<DataValues>& sources) {
    return DataMarker(scene, chart, trials).marks(sources);
}

void drawMarks(const DataMarks& marks, Plot& plot) {
    SeriesSet set;
    Extent range;
    for (const DataMarks::Line& line : marks.lines) {
        if (line.y.size() != line.x.size() ||
            (!line.error.empty() && line.error.size() != line.x.size()) ||
            std::ranges::any_of(line.subjects, [&](const SubjectPoint& each) {
                return each.mark < 0 || each.mark >= std::ssize(line.x);
            }))
            continue; // Only a damaged file has such.
        Series& series = set.get(line.what, line.source);
        series.x = line.x;
        series.y = line.y;
        series.error = line.error;
        series.subjects = line.subjects;
        std::ranges::replace_if(
            series.error, [](double each) { return each < 0; }, missing);
        range.include(line.x);
        series.sampled = marks.overTime;
        if (marks.overTime && line.x.size() > 1)
            series.held = line.x.back() - line.x[line.x.size() - 2];
    }
    plot.title = marks.title;
    plot.context = marks.context;
    plot.about = marks.about;
    plot.shades = marks.shades;
    for (const Trait& category : marks.categories) {
        plot.x.categories << category.label;
        plot.categoryKeys << category.colourKey();
    }
    set.addTo(plot, marks.asBars);
    plot.x.title = marks.xTitle;
    plot.y.title = marks.yTitle;
    fitToSeries(plot);
    if (marks.asBars)
        return standBarsTogether(plot);
    plot.x.whole = !marks.overTime;
    if (!plot.series.empty())
        range.high += plot.series[0].held;
    fitAxis(plot.x, range, marks.overTime ? 0 : 0.05);
}

} // namespace cuebook
