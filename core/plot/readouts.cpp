#include "core/plot/readouts.h"

#include "core/plot/chart_kinds.h"
#include "core/plot/series_set.h"

namespace cuebook {

std::vector<NamedMeasure> readoutMeasures(const Project& project) {
    std::vector<NamedMeasure> measures = trialMeasures(project.models);
    measures.push_back({"timescale", Tr::tr("Timescale τ")});
    return measures;
}

std::vector<std::pair<QString, QString>> readoutOf(const Project& project, const ResultSet& results,
                                                   const Chart& asked) {
    const Chart chart = withMeasure(project, asked);
    const Protocol& protocol = project.protocol;
    const bool severalModels = std::ranges::count_if(project.models, [&](const Model& model) {
                                   return chart.shows(model);
                               }) > 1;
    std::vector<std::pair<QString, QString>> lines;
    for (const NamedMeasure& measure : readoutMeasures(project)) {
        for (const Model& model : project.models) {
            const SharedResults own = results.find(model.id, recordingFor(chart, protocol));
            if (!chart.measures.contains(measure.key) || !chart.shows(model) || !own)
                continue;
            const Trait what = Trait{{}, measure.label} +
                               Trait{{}, severalModels ? modelName(project, model) : QString()};
            if (measure.key == u"timescale") {
                const std::optional<double> gamma = discountOf(model);
                const double tau = gamma ? timescaleOf(*gamma, protocol.dt)
                                         : std::numeric_limits<double>::infinity();
                lines.emplace_back(what.label, std::isinf(tau)
                                                   ? QStringLiteral("∞")
                                                   : fill(Tr::tr("%1 s"), roundedText(tau, 3)));
                continue;
            }
            if (!own->failure.isEmpty())
                lines.emplace_back(what.label, Tr::tr("diverged"));
            for (int group = 0; group < std::ssize(own->groups); ++group) {
                const Table& trials = own->groups[group].trials;
                const auto values = trials[columnFor(trials, measure.key.toStdString())];
                if (values.empty() || (chart.group && chart.group != protocol.groups[group].id))
                    continue;
                // To three decimals, so that what is 0 but for a faint trace reads as 0.
                const double value =
                    std::round(values[TrialRows(trials).rowAt(chart.trial)] * 1000) / 1000;
                lines.emplace_back(
                    (what +
                     Trait{{}, own->groups.size() > 1 ? protocol.groupTitle(group) : QString()})
                        .label,
                    std::isnan(value) ? QStringLiteral("–") : roundedText(value, 9));
            }
        }
    }
    return lines;
}

} // namespace cuebook
