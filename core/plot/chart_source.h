#pragma once

#include "core/plot/chart_kinds.h"
#include "core/plot/series_set.h"
#include "core/project/project.h"

namespace cuebook {

/// One model's results for one group.
struct Layer {
    SharedResults owner;
    const GroupResults* results = nullptr;
    Trait model; ///< These two have no label where the chart shows only one.
    Trait group;
    bool realTime = false;
    const Protocol* protocol = nullptr; ///< The project's, or a kept run's.
    int groupIndex = 0;
    QString subject; ///< Whose it is, where subjects are kept apart.

    TrialRows rows() const { return TrialRows(results->trials); }

    /// A column that a measure has, and the member that it is for, such as one outcome.
    struct Member {
        std::string column;
        Trait trait;
    };
    /// Members that stay at 0 are left out, unless all do.
    std::vector<Member> membersOf(Table GroupResults::*table, const QString& measure) const;
};

/// What the builders of plots draw on.
struct ChartSource {
    const Project& project;
    const Chart& chart;
    std::vector<Layer> layers; ///< By model, then group. Never empty.
    bool steadyRange = false;
    bool inDataUnits = false; ///< The models are scaled to the overlaid data.

    const Protocol& protocol() const { return *layers[0].protocol; }
    static Trait traitOf(const Layer& layer, const TrialRow& row);
    /// Delivered or omitted, where those are kept apart.
    static Trait deliveryOf(const TrialRow& row);
    /// Whether the row is of the chart's trial type, if it has one.
    bool shows(const Layer& layer, const TrialRow& row) const {
        return !chart.trialType || layer.protocol->trialTypes[row.trialType].id == chart.trialType;
    }
    /// The chart's own output, if it has one that suits its kind.
    std::optional<NamedMeasure> output() const;
    /// The column that the chart shows; the first, where it shows several.
    QString measure() const;
    std::vector<NamedMeasure> chosenMeasures() const;
    PhaseId testPhase() const { return testPhaseOf(chart, protocol()); }
};

/// Adds the chart's data as further layers, and after the plot is built, titles it in their units.
void overlayData(ChartSource& source, Plot& plot);
void styleData(const ChartSource& source, Plot& plot);

/// Sets the y axis to hold the series and 0.
void fitToSeries(Plot& plot);
/// The same, with a title for these measures.
void fitValues(Plot& plot, const std::vector<NamedMeasure>& measures);
/// Centres the bars of each category on it, side by side.
void standBarsTogether(Plot& plot);
/// Gives the plot a map of these values, with a row for each trial.
void setTrialMap(Plot& plot, HeatMap map, Extent values, const QString& rowTitle);
/// "X − Y".
Trait contrastOf(const Trait& type, const Trait& less);

/// A column and its standard errors.
class Measured {
public:
    Measured(const Table& table, const std::string& name)
        : m_values(table[name]), m_errors(table[name + "_sem"]) {}

    bool exists(std::size_t row) const { return !m_values.empty() && !std::isnan(m_values[row]); }
    double operator[](std::size_t row) const { return m_values[row]; }
    void append(Series& series, double x, std::size_t row, bool afterBreak = false) const;

private:
    std::span<const double> m_values;
    std::span<const double> m_errors;
};

/// The layer's columns for these measures, with what tells each from the others.
std::vector<std::pair<Measured, Trait>> columnsOf(const Layer& layer,
                                                  const std::vector<NamedMeasure>& measures);

/// The chart's fit. Throws InputError if it has none that has run.
const Analysis& requireFit(const Project& project, const Chart& chart);
QString nameOfFitted(const Project& project, const Analysis& fit, ModelId id);

} // namespace cuebook
