// What a model has learned by one trial, as a graph.

#include "core/plot/chart_source.h"

namespace cuebook {

void buildAssociations(const ChartSource& source, Plot& plot) {
    const Layer& layer = source.layers[0];
    const Protocol& protocol = *layer.protocol;
    const std::size_t row = layer.rows().rowAt(source.chart.trial);
    const int trial = layer.rows()[row].position;
    std::map<std::pair<QString, QString>, double> strengths;
    const Table& trials = layer.results->trials;
    for (const std::string& column : trials.columnsOf("association")) {
        const QString pair = QString::fromStdString(column).section(u':', 1);
        strengths[{pair.section(u'>', 0, 0), pair.section(u'>', 1)}] = trials[column][row];
    }
    // Other rules link cues only to the outcome, and say how strongly when a cue comes.
    const bool network = !strengths.empty();
    QStringList outcomes; // They learn about the sum of these, and cannot tell them apart.
    for (const Stimulus& stimulus : protocol.stimuli)
        if (stimulus.kind == StimulusKind::Outcome)
            outcomes << stimulus.symbol;
    const Table& cues = layer.results->cues;
    const auto labels = cues["label"];
    const auto positions = cues["position"];
    const auto after = cues["after"];
    for (std::size_t i = 0; !network && !outcomes.isEmpty() && i < after.size(); ++i)
        if (positions[i] <= trial && !std::isnan(after[i]))
            strengths[{layer.results->labels[static_cast<int>(labels[i])], outcomes.join(u'+')}] =
                after[i];

    AssociationGraph graph;
    std::map<QString, int> places;
    const auto nodeOf = [&](const QString& symbol) {
        const auto [place, added] = places.try_emplace(symbol, std::ssize(graph.nodes));
        if (const Stimulus* stimulus = protocol.stimulusNamed(symbol); added)
            graph.nodes.push_back({symbol, stimulus ? stimulus->colour : okabe_ito::grey});
        return place->second;
    };
    double largest = 0;
    for (const auto& [pair, strength] : strengths)
        largest = std::fmax(largest, std::abs(strength));
    for (const auto& [pair, strength] : strengths)
        if (const AssociationGraph::Link link{nodeOf(pair.first), nodeOf(pair.second), strength};
            std::abs(strength) > 0.01 * largest && link.from != link.to)
            graph.links.push_back(link);
    constexpr int mostNodes = 16;
    if (graph.nodes.size() > mostNodes)
        plot.message = fill(Tr::tr("A graph has room for %1 stimuli."), mostNodes);
    else if (!graph.nodes.empty())
        plot.graph = std::move(graph);
    plot.context =
        (Trait{{}, plot.context} +
         Trait{{}, fill(network ? Tr::tr("before trial %1") : Tr::tr("after trial %1"), trial)})
            .label;
}

} // namespace cuebook
