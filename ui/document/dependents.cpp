#include "ui/document/dependents.h"

#include "core/protocol/editing.h"

namespace cuebook {
namespace {

QString shortList(QStringList names) {
    constexpr int most = 12;
    if (names.size() > most)
        names = names.mid(0, most) << fill(Tr::tr("+%1 more"), names.size() - most);
    return names.join(u", ");
}

} // namespace

QStringList affectedByDeleting(const Project& project, const Selection& at) {
    using Kind = Selection::Kind;
    const Protocol& protocol = project.protocol;
    const auto hit = [&](StimulusId stimulus, TrialTypeId type, GroupId group, PhaseId phase,
                         ModelId model) {
        return (at.kind == Kind::Stimulus && stimulus == at.stimulus) ||
               (at.kind == Kind::TrialType && type == at.trialType) ||
               (at.kind == Kind::Group && group == at.group) ||
               (at.kind == Kind::Phase && phase == at.phase) ||
               (at.kind == Kind::Model && model == at.model);
    };
    QStringList types;
    if (at.kind == Kind::Stimulus)
        for (const TrialType* type : typesWith(protocol, at.stimulus))
            types << type->name;
    QStringList cells;
    for (int group = 0; group < std::ssize(protocol.groups); ++group) {
        for (int phase = 0; phase < std::ssize(protocol.phases); ++phase) {
            const Cell& cell = protocol.groups[group].cells[phase];
            if (hit(cell.context, {}, {}, {}, {}) || hit(cell.background.outcome, {}, {}, {}, {}) ||
                std::ranges::any_of(cell.entries, [&](const Entry& entry) {
                    return hit({}, entry.type, {}, {}, {});
                }))
                cells << fill("%1 / %2", protocol.groupTitle(group), protocol.phaseTitle(phase));
        }
    }
    QStringList overrides;
    for (const Model& model : project.models)
        for (const Override& each : model.overrides)
            if (hit(each.stimulus, each.trialType, each.group, each.phase, {}))
                overrides << fill(Tr::tr("%1 in %2"), each.key, modelName(project, model));
    QStringList figures;
    for (const Figure& figure : project.figures)
        if (std::ranges::any_of(figure.panels, [&](const Panel& panel) {
                const Chart& chart = panel.chart;
                return hit(chart.alignOn, chart.trialType, chart.group, chart.phase, chart.model);
            }))
            figures << figure.name;
    QStringList pages;
    for (const NotebookPage& page : project.pages)
        if (std::ranges::any_of(page.cells, [&](const NotebookCell& cell) {
                const Chart& chart = cell.panel.chart;
                return hit(chart.alignOn, chart.trialType, chart.group, chart.phase, chart.model) ||
                       hit({}, cell.control.trialType, {}, {}, cell.control.model) ||
                       (at.kind == Kind::KeptRun && chart.kept == at.keptRun) ||
                       (at.kind == Kind::Figure && cell.figure == at.figure);
            }))
            pages << page.title;

    QStringList lines;
    const auto add = [&](const QString& pattern, const QStringList& names) {
        if (!names.isEmpty())
            lines << fill(pattern, shortList(names));
    };
    add(Tr::tr("Its events are removed from the trial types %1."), types);
    add(Tr::tr("It is removed from the design in %1."), cells);
    add(Tr::tr("Its own parameter values are dropped: %1."), overrides);
    add(Tr::tr("Panels that show it change in %1."), figures);
    add(Tr::tr("Cells that show it change on the pages %1."), pages);
    return lines;
}

} // namespace cuebook
