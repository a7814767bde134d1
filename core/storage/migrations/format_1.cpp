#include "core/storage/migrations/format_1.h"

#include "core/plot/chart_kinds.h"
#include "core/project/digest.h"
#include "core/project/json_fields.h"
#include "core/project/references.h"
#include "core/storage/migrations/format_1_digest.h"

#include <charconv>

namespace cuebook::format1 {

namespace {

/// Format 1 was written before anything had been revised.
Provenance unrevised(Provenance provenance, const QString& version) {
    provenance.version = version;
    for (Revision& revision : provenance.revisions)
        revision.number = 1;
    return provenance;
}

} // namespace

std::optional<SharedObservations> parseObservations(std::string_view rows) {
    const char* next = rows.data();
    const char* const end = next + rows.size();
    const auto read = [&](auto& field) {
        const auto [after, error] = std::from_chars(next, end, field);
        const bool whole = error == std::errc() && after != end;
        next = whole ? after + 1 : next;
        return whole;
    };
    std::vector<Observation> all;
    while (next != end) {
        Observation& each = all.emplace_back();
        if (!(read(each.subject) && read(each.group) && read(each.phase) && read(each.type) &&
              read(each.number) && read(each.time) && read(each.duration) && read(each.value) &&
              read(each.line)))
            return std::nullopt;
    }
    return SharedObservations{std::make_shared<const std::vector<Observation>>(std::move(all))};
}

QJsonObject upgradeRun(QJsonObject run, const QString& version) {
    QJsonArray varied;
    for (const QJsonValue each : run.value("varied").toArray()) {
        QJsonObject variation = each.toObject();
        variation.insert("values", variation.take("count"));
        varied << variation;
    }
    run.insert("varied", varied);
    run.insert("provenance",
               toJson(unrevised(currentProvenance(run.value("rule").toString()), version)));
    return run;
}

void upgradeCharts(Workspace& workspace) {
    walkFields(workspace, [](Chart& chart) {
        const ChartKindInfo& info = infoOf(chart);
        if (info.data == ChartKindInfo::Data::Shown) {
            chart.phase = {};
            chart.alignOn = {};
        }
        if (info.data != ChartKindInfo::Data::None && !info.isHeatMap())
            chart.trialType = {};
        chart.withReturn = chart.withReturn && chart.kind != ChartKind::DiscountWeight;
    });
}

void upgradeAnalyses(Project& project, std::istream& document, const QString& version) {
    if (std::ranges::all_of(project.analyses, &QString::isEmpty, &Analysis::digest))
        return;
    const std::set<int> current = currentAnalyses(document);
    for (Analysis& analysis : project.analyses) {
        if (!analysis.digest.isEmpty())
            analysis.provenance = unrevised(provenanceOf(project, analysis), version);
        if (!current.contains(analysis.id.value))
            continue;
        analysis.digest = digestOf(project, analysis);
        analysis.basis = basisOf(project, analysis);
        std::ranges::copy_if(project.models, std::back_inserter(analysis.models), &Model::enabled);
    }
}

} // namespace cuebook::format1
