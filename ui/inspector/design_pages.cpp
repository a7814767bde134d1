// The pages for a cell of the design, a group and a phase.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/plot/palette.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/commands/commands.h"
#include "ui/inspector/quantity_fields.h"
#include "ui/widgets/plain_text.h"

#include <QMenu>

namespace cuebook {
namespace {

/// An imported table can have thousands, one per trial.
constexpr int mostEntryRows = 16;

using CellLens = decltype(lensOf(GroupId(), PhaseId()));

void addGroupName(Form& form, const Name& name, GroupId id) {
    const auto index = [id](const Project& p) { return indexOf(p.protocol.groups, id).value(); };
    form.addField(form.text(
        name,
        {[=](const Project& p) { return p.protocol.groups[index(p)].name; },
         [=](Project& p, const QString& text) { renameGroup(p.protocol, index(p), text); }},
        [=](const Project& p) { return p.protocol.groupTitle(index(p)); }));
}

void addPhaseName(Form& form, const Name& name, PhaseId id) {
    const auto index = [id](const Project& p) { return indexOf(p.protocol.phases, id).value(); };
    form.addField(form.text(
        name,
        {[=](const Project& p) { return p.protocol.phases[index(p)].name; },
         [=](Project& p, const QString& text) { renamePhase(p.protocol, index(p), text); }},
        [=](const Project& p) { return p.protocol.phaseTitle(index(p)); }));
}

void addEntries(Form& form, const CellLens& cell) {
    const auto entries = inside(cell, &Cell::entries);
    const int count =
        form.depend([=](const Project& p) { return static_cast<int>(entries(p).size()); });
    const auto types = form.depend([](const Project& p) { return pickTrialType(p, {}); });
    for (int i = 0; i < std::min(count, mostEntryRows); ++i) {
        const auto entry = itemOf(entries, i);
        QWidget* trials = form.number({fill("count%1", i), Tr::tr("Trials")},
                                      asNumber(bound(entry, &Entry::count)),
                                      {1, limits::trialsPerSubject, 1, true});
        trials->setFixedWidth(trials->maximumWidth() * 2 / 3);
        form.addRow({trials,
                     form.choice({fill("type%1", i), Tr::tr("Trial type")}, types,
                                 bound(entry, &Entry::type)),
                     form.check({fill("probe%1", i), Tr::tr("Probe"),
                                 Tr::tr("A test that leaves no mark: nothing is learned on it")},
                                bound(entry, &Entry::probe)),
                     form.button(
                         {fill("remove%1", i), Tr::tr("Remove trials")},
                         [=](Project& p) { entries(p).erase(entries(p).begin() + i); }, "remove")});
    }
    if (count > mostEntryRows)
        form.addHint(
            fill(Tr::tr("%1 more. Edit them as text in the table."), count - mostEntryRows));
    Document& document = form.document();
    form.addRow({form.menuButton({"addTrials", Tr::tr("Add trials…")}, [=, &document](QMenu& menu) {
        const auto add = [=, &document](TrialTypeId type) {
            const bool isNew = !type;
            document.edit(Tr::tr("Add trials"), [&](Project& p) {
                type = isNew ? addTrialType(p.protocol).id : type;
                const bool probe = lensOf(type)(p).name.endsWith(u'?');
                entries(p).push_back({type, probe ? 1 : 20, probe});
            });
            if (isNew)
                document.select(type);
        };
        menu.addAction(Tr::tr("New trial type"), [=] { add({}); });
        menu.addSeparator();
        for (int i = 0; i < types.labels.size(); ++i)
            menu.addAction(withoutMnemonics(types.labels[i]), [=] { add(types.ids[i]); });
    })});
}

void addOrder(Form& form, const CellLens& cell) {
    QStringList orders;
    for (int i = 0; i < 4; ++i)
        orders << orderName(static_cast<Order>(i));
    form.addField(
        form.choice({"order", Tr::tr("Order")}, orders, asIndex(bound(cell, &Cell::order))));
    const auto zeroIsEmpty = [=](int Cell::*member) {
        return Binding<std::optional<double>>{
            [=](const Project& p) {
                return cell(p).*member == 0 ? std::nullopt : std::optional<double>(cell(p).*member);
            },
            [=](Project& p, const std::optional<double>& value) {
                cell(p).*member = static_cast<int>(value.value_or(0));
            }};
    };
    const Range counts{1, limits::trialsPerSubject, 1, true};
    if (form.depend([=](const Project& p) { return cell(p).order == Order::ShuffledInBlocks; }))
        form.addField(form.number({"blockSize", Tr::tr("Trials per block")},
                                  zeroIsEmpty(&Cell::blockSize), counts, Tr::tr("fewest")));
    if (form.depend([=](const Project& p) { return cell(p).shuffled(); }))
        form.addField(form.number({"longestRun", Tr::tr("Longest run of one type")},
                                  zeroIsEmpty(&Cell::longestRun), counts, Tr::tr("any")));
}

void addInterval(Form& form, const CellLens& cell) {
    addQuantity(form, {"interval", Tr::tr("Interval")}, {bound(cell, &Cell::interval)},
                timeRange(form.project().protocol));
    if (form.depend(
            [=](const Project& p) { return cell(p).sessionLength && !cell(p).entries.empty(); }))
        form.addRow({form.label(
            [=](const Project& p) {
                return fill(
                    Tr::tr("To fill the session, the intervals are scaled to a mean of %1 s."),
                    roundedText(toSeconds(meanInterval(p.protocol, cell(p)))));
            },
            "hint")});
}

void addContext(Form& form, const CellLens& cell) {
    const auto contexts = form.depend(
        [](const Project& p) { return pickStimulus(p, Tr::tr("None"), StimulusKind::Context); });
    Binding<int> index = asIndex(bound(cell, &Cell::context), contexts.ids);
    index.set = [=](Project& p, int chosen) {
        cell(p).context = chosen < std::ssize(contexts.ids)
                              ? contexts.ids[chosen]
                              : addStimulus(p.protocol, StimulusKind::Context).id;
    };
    form.addField(form.choice({"context", Tr::tr("Context")},
                              QStringList(contexts.labels) << Tr::tr("New context"), index));
}

void addBackground(Form& form, const CellLens& cell) {
    const auto background = inside(cell, &Cell::background);
    const auto outcomes = form.depend(
        [](const Project& p) { return pickStimulus(p, Tr::tr("None"), StimulusKind::Outcome); });
    form.addField(form.choice({"background", Tr::tr("Background"),
                               Tr::tr("Outcomes that come at random, whatever the cues")},
                              outcomes, bound(background, &Background::outcome)));
    if (!form.depend([=](const Project& p) { return bool(background(p).outcome); }))
        return;
    form.addField(form.number({"rate", Tr::tr("Rate per second")},
                              bound(background, &Background::perSecond), {0, 1000, 0.01}));
    form.addField(form.number({"backgroundMagnitude", Tr::tr("Magnitude")},
                              bound(background, &Background::magnitude), magnitudeRange()));
    form.addRow({form.check({"duringTrials", Tr::tr("During trials too")},
                            bound(background, &Background::duringTrials))});
}

} // namespace

void buildCellPage(Form& form) {
    const GroupId group = form.document().selection().group;
    const PhaseId phase = form.document().selection().phase;
    const CellLens cell = lensOf(group, phase);
    form.addHeading([=](const Project& p) {
        return fill(Tr::tr("%1, %2"),
                    p.protocol.groupTitle(indexOf(p.protocol.groups, group).value()),
                    p.protocol.phaseTitle(indexOf(p.protocol.phases, phase).value()));
    });
    addGroupName(form, {"groupName", Tr::tr("Group")}, group);
    addPhaseName(form, {"phaseName", Tr::tr("Phase")}, phase);
    if (form.depend(
            [group](const Project& p) { return find(p.protocol.groups, group)->isRecorded(); }))
        return addRecordedSubjects(form, group);
    form.addSection({"trials", Tr::tr("Trials")}, true);
    addEntries(form, cell);
    addOrder(form, cell);
    addSessionSettings(form, group, phase);
    form.addSection({"between", Tr::tr("Interval, context and background")}, true);
    addInterval(form, cell);
    addContext(form, cell);
    addBackground(form, cell);
    form.addRow({form.menuButton(
        {"copySettings", Tr::tr("Give these settings to…")},
        [=, &document = form.document()](QMenu& menu) {
            const auto add = [&](const QString& label, bool allGroups, bool allPhases) {
                menu.addAction(label, [=, &document] {
                    document.edit(Tr::tr("Copy interval, context and background"), [&](Project& p) {
                        const Cell source = cell(p);
                        for (Group& each : p.protocol.groups)
                            for (std::size_t i = 0; i < each.cells.size(); ++i)
                                if (Cell& target = each.cells[i];
                                    (allGroups || each.id == group) &&
                                    (allPhases || p.protocol.phases[i].id == phase))
                                    std::tie(target.interval, target.context, target.background) =
                                        std::tie(source.interval, source.context,
                                                 source.background);
                    });
                });
            };
            add(Tr::tr("Every group in this phase"), true, false);
            add(Tr::tr("Every phase of this group"), false, true);
            add(Tr::tr("The whole design"), true, true);
        })});
}

void buildGroupPage(Form& form) {
    const GroupId id = form.document().selection().group;
    form.addHeading([id](const Project& p) {
        return p.protocol.groupTitle(indexOf(p.protocol.groups, id).value());
    });
    addGroupName(form, {"name", Tr::tr("Name")}, id);
    addColourField(form, keyOf(id), HueKind::Group);
    const bool recorded =
        form.depend([id](const Project& p) { return find(p.protocol.groups, id)->isRecorded(); });
    if (recorded)
        addRecordedSubjects(form, id);
    addMoveButtons(form, Tr::tr("Move up"), Tr::tr("Move down"));
    addEntityButtons(form, !recorded);
}

void buildPhasePage(Form& form) {
    const PhaseId id = form.document().selection().phase;
    form.addHeading([id](const Project& p) {
        return p.protocol.phaseTitle(indexOf(p.protocol.phases, id).value());
    });
    addPhaseName(form, {"name", Tr::tr("Name")}, id);
    addMoveButtons(form, Tr::tr("Move earlier"), Tr::tr("Move later"));
    addEntityButtons(form, false);
}

} // namespace cuebook
