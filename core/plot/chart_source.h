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
    QString timeTitle() const;
    /// The chart's own output, if it has one that suits its kind.
    std::optional<NamedMeasure> output() const;
    /// The column that the chart shows; the first, where it shows several.
    QString measure() const;
    std::vector<NamedMeasure> chosenMeasures() const;
    /// The chart's own phase, or the last with probes, or else the last with trials.
    PhaseId testPhase() const;
    /// The one that the chart shows, or null.
    const DataSet* data() const;
};

/// Adds the chart's data as further layers, and after the plot is built, marks them as data.
void overlayData(ChartSource& source, Plot& plot);
void styleData(const ChartSource& source, Plot& plot);

/// Sets the y axis to hold the series and 0.
void fitToSeries(Plot& plot);
/// The same, with a title for these measures.
void fitValues(Plot& plot, const std::vector<NamedMeasure>& measures);
/// Centres the bars of each category on it, side by side.
void standBarsTogether(Plot& plot);

} // namespace cuebook
