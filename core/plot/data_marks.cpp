#include "core/plot/data_marks.h"

#include "core/plot/chart_source.h"
#include "core/protocol/design/notation.h"

#include <set>

namespace cuebook {

namespace {

/// What a data set's points are laid out along.
class DataAxis {
public:
    DataAxis(const DataSet& data, const Matching& matching, const Protocol& protocol)
        : m_data(data), m_protocol(protocol), m_bySession(matching.isBySession()) {
        std::map<int, int> lastNumbers; // By phase.
        std::map<int, int> counts;      // By selection.
        for (const Matching::Point& point : matching.points()) {
            m_overTime = m_overTime || ++counts[point.selection] > 1;
            m_numbered = m_numbered || point.first.number >= 0;
            m_types.insert(point.first.type);
            int& last = lastNumbers[phaseOf(point)];
            last = std::max(last, point.first.number);
        }
        for (int before = 0; const auto& [phase, last] : lastNumbers) {
            m_before[phase] = data.countsAllTypes() || m_bySession ? 0 : before;
            before += last;
        }
    }

    bool isCategorical() const { return !m_overTime && !m_numbered; }

    /// Points that differ only in their trial are averaged over time.
    double xOf(const Matching::Point& point) const {
        return m_overTime ? toSeconds(point.steps.from * m_protocol.dt)
                          : m_before.at(phaseOf(point)) + point.first.number;
    }

    Trait typeOf(const Matching::Point& point) const {
        const auto& type = m_data.types[point.first.type];
        const TrialType* named = type.ids.size() == 1 && parseNumber(type.name)
                                     ? find(m_protocol.trialTypes, type.ids[0])
                                     : nullptr;
        Trait trait{fill("data type %1", point.first.type),
                    m_types.size() > 1 ? typeset(named ? named->name : type.name) : QString()};
        const bool byPhase =
            m_before.size() > 1 && (m_overTime || (!m_numbered && m_types.size() == 1));
        return byPhase && phaseOf(point) != anyPhase
                   ? trait + Trait{QString::number(phaseOf(point)),
                                   m_protocol.phaseTitle(phaseOf(point))}
                   : trait;
    }

    void applyTo(DataMarks& marks) const {
        const std::array titles{Tr::tr("Trial"), Tr::tr("Trial of its type"), Tr::tr("Block"),
                                Tr::tr("Trial")};
        const bool single = m_data.counting == DataSet::Counting::Block && m_data.blockSize == 1;
        marks.xTitle = m_overTime ? Tr::tr("Time from trial start (s)")
                       : m_bySession
                           ? Tr::tr("Session")
                           : titles.at(single ? 0 : static_cast<std::size_t>(m_data.counting));
        marks.overTime = m_overTime;
        marks.asBars = isCategorical();
    }

private:
    static constexpr int anyPhase = -1; ///< Sorts before the phases.

    int phaseOf(const Matching::Point& point) const {
        const auto& ids = m_data.phases[point.first.phase].ids;
        return ids.empty() ? anyPhase : indexOf(m_protocol.phases, ids[0]).value_or(anyPhase);
    }

    const DataSet& m_data;
    const Protocol& m_protocol;
    bool m_bySession;
    bool m_overTime = false;
    bool m_numbered = false;
    std::set<int> m_types;
    std::map<int, int> m_before;
};

} // namespace

DataMarker::DataMarker(const DataSet& data, const Matching& matching, const Protocol& protocol,
                       const std::map<int, Trait>& groups)
    : m_data(data), m_matching(matching), m_markOfPoint(matching.points().size(), -1) {
    const DataAxis axis(data, matching, protocol);
    axis.applyTo(m_marks);
    // Types take their colours in the data's order of them, whichever trial came first.
    std::map<std::array<int, 3>, std::vector<int>> alike;
    for (int i = 0; i < std::ssize(matching.points()); ++i)
        if (const Matching::Point& point = matching.points()[i]; groups.contains(point.part))
            alike[{point.part, point.first.type, point.first.phase}].push_back(i);
    std::map<std::pair<int, double>, std::vector<int>> places;
    for (const auto& [key, points] : alike) {
        const Trait& group = groups.at(key[0]);
        const Trait type = axis.typeOf(matching.points()[points[0]]);
        const bool byGroup = !group.key.isEmpty();
        const Trait hue = !m_marks.asBars ? group + type : byGroup ? type : Trait();
        const auto index =
            static_cast<int>(std::ranges::find(m_hues, hue.key, &Trait::key) - m_hues.begin());
        if (index == std::ssize(m_hues))
            m_hues.push_back(hue);
        const QString category = byGroup ? group.label : type.label;
        if (m_marks.asBars && !m_marks.categories.contains(category))
            m_marks.categories << category;
        for (const int point : points)
            places[{index, m_marks.asBars
                               ? static_cast<double>(m_marks.categories.indexOf(category))
                               : axis.xOf(matching.points()[point])}]
                .push_back(point);
    }
    for (const auto& [place, points] : places) {
        for (const int point : points)
            m_markOfPoint[point] = static_cast<int>(m_places.size());
        m_places.push_back(place);
    }
}

void DataMarker::add(const Trait& pattern, std::span<const double> values, bool withErrors) {
    std::vector<std::map<int, Tally>> bySubject(m_places.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        if (const int point = m_matching.pointOfEach()[i];
            point >= 0 && m_markOfPoint[point] >= 0 && !std::isnan(values[i]))
            bySubject[m_markOfPoint[point]][(*m_data.observations.all)[i].subject].add(values[i]);
    const bool several =
        std::ranges::any_of(bySubject, [](const auto& each) { return each.size() > 1; });
    int lastHue = -1;
    for (std::size_t mark = 0; mark < m_places.size(); ++mark) {
        if (bySubject[mark].empty())
            continue;
        Tally tally;
        for (const auto& [subject, own] : bySubject[mark])
            several ? tally.add(own.mean) : tally.merge(own);
        const auto [hue, x] = m_places[mark];
        if (std::exchange(lastHue, hue) != hue)
            m_marks.lines.push_back(
                {m_hues[hue].key, m_hues[hue].label, pattern.key, pattern.label});
        DataMarks::Line& line = m_marks.lines.back();
        line.x.push_back(x);
        line.y.push_back(tally.mean);
        if (withErrors)
            line.error.push_back(tally.count > 1 ? tally.standardError() : -1);
    }
}

std::vector<double> observedValues(const DataSet& data) {
    std::vector<double> values(data.observations.all->size());
    std::ranges::transform(*data.observations.all, values.begin(), &Observation::value);
    return values;
}

QString observedTitle(const DataSet& data) {
    return data.label.isEmpty() ? Tr::tr("Observed")
                                : data.label.left(1).toUpper() + data.label.mid(1);
}

void drawMarks(const DataMarks& marks, Plot& plot) {
    SeriesSet set;
    Extent range;
    for (const DataMarks::Line& line : marks.lines) {
        if (line.y.size() != line.x.size() ||
            (!line.error.empty() && line.error.size() != line.x.size()))
            continue; // Only a damaged file has such.
        Series& series =
            set.get({line.hueKey, line.hueLabel}, {line.patternKey, line.patternLabel});
        series.x = line.x;
        series.y = line.y;
        series.error = line.error;
        std::ranges::replace_if(
            series.error, [](double each) { return each < 0; }, missing);
        range.include(line.x);
    }
    plot.title = marks.title;
    plot.context = marks.context;
    plot.x.categories = marks.categories;
    set.addTo(plot, marks.asBars);
    plot.y.title = marks.yTitle;
    fitToSeries(plot);
    if (marks.asBars)
        return standBarsTogether(plot);
    plot.x.title = marks.xTitle;
    plot.x.whole = !marks.overTime;
    fitAxis(plot.x, range, marks.overTime ? 0 : 0.04);
}

} // namespace cuebook
