#include "ui/inspector/pages.h"

#include "core/base/limits.h"

namespace cuebook {
namespace {

/// For each name in the data, a list of what it can stand for in the design.
template <class Entity>
void addBindings(Form& form, DataSetId id, std::vector<DataName<Entity>> DataSet::*member,
                 const Name& section, Pick<Entity> (*pickOf)(const Project&, const QString&)) {
    constexpr int mostListed = 40;
    const auto names = inside(lensOf(id), member);
    const auto& all = names(form.project());
    const Pick<Entity> pick =
        form.depend([=](const Project& p) { return pickOf(p, Tr::tr("By its name")); });
    if (all.empty() || (pick.ids.size() <= 2 && all.size() == 1 && all[0].name.isEmpty()))
        return;
    form.addSection(section, true);
    for (int i = 0; i < std::min(static_cast<int>(all.size()), mostListed); ++i) {
        const bool unnamed = all[i].name.isEmpty();
        const auto ids = inside(itemOf(names, i), &DataName<Entity>::ids);
        const Binding<Id<Entity>> first{
            [=](const Project& p) { return ids(p).empty() ? Id<Entity>() : ids(p)[0]; },
            [=](Project& p, Id<Entity> chosen) {
                ids(p).assign(chosen ? 1 : 0, chosen);
                if (unnamed) // With no name they would stand for all.
                    names(p)[i].name =
                        chosen ? pick.labels[std::ranges::find(pick.ids, chosen) - pick.ids.begin()]
                               : QString();
            }};
        Pick<Entity> offered = pick;
        offered.labels[0] = unnamed ? Tr::tr("Any") : pick.labels[0];
        form.addField(form.choice(
            {section.id + QString::number(i), unnamed ? Tr::tr("Not named") : all[i].name}, offered,
            first));
    }
}

void addCutSettings(Form& form, DataSetId id) {
    const auto data = lensOf(id);
    const auto cut = [=](auto& project) -> auto& { return *data(project).cut; };
    const auto addTime = [&](const Name& name, Micros SignalCut::*member,
                             double least = -limits::seconds) {
        form.addField(form.number(name, asNumber(bound(cut, member), oneSecond),
                                  {least, limits::seconds, 0.1, false, Tr::tr("s")}));
    };
    form.addSection({"cut", Tr::tr("Cut by the trials")}, true);
    form.addHint(Tr::tr("Times count from each trial's start."));
    form.addField(form.choice({"scale", Tr::tr("Values")},
                              {Tr::tr("As recorded"), Tr::tr("Less the baseline"),
                               Tr::tr("z, by the session's SD"), Tr::tr("z, by the baseline's SD")},
                              asIndex(bound(cut, &SignalCut::scale))));
    if (form.depend(
            [=](const Project& p) { return cut(p).scale != SignalCut::Scale::AsRecorded; })) {
        addTime({"baselineFrom", Tr::tr("Baseline from")}, &SignalCut::baselineFrom);
        addTime({"baselineTo", Tr::tr("Baseline to")}, &SignalCut::baselineTo);
    }
    if (!data(form.project()).timed) {
        addTime({"windowFrom", Tr::tr("Window from")}, &SignalCut::windowFrom);
        return addTime({"windowTo", Tr::tr("Window to")}, &SignalCut::windowTo);
    }
    addTime(
        {"bin", Tr::tr("Bins"),
         Tr::tr("Each value is a mean, or a rate of events, over this long. 0 is one time step.")},
        &SignalCut::bin, 0);
    form.addRow({form.action(
        {"addWindow", Tr::tr("Add a mean for each trial")}, [=, &document = form.document()] {
            DataSetId added;
            document.edit(Tr::tr("Add data"), [&](Project& p) {
                DataSet own = data(p);
                own.name = fill(Tr::tr("%1 in a window"), own.cut->signal);
                own.timed = false;
                own.measure = own.measure == u"error" || own.measure == u"dopamine" ? "cue_error"
                                                                                    : "response";
                own.scales.clear();
                added = addData(p, own).id;
            });
            document.select(added);
        })});
}

} // namespace

void buildDataPage(Form& form, const std::function<void()>& reload) {
    const DataSetId id = form.document().selection().data;
    const auto data = lensOf(id);
    const DataSet& now = data(form.project());
    form.addHeading(bound(data, &DataSet::name).get,
                    form.depend([data](const Project& p) { return data(p).summary(); }));
    form.addField(form.text({"name", Tr::tr("Name")}, bound(data, &DataSet::name)));
    form.addField(form.text({"label", Tr::tr("Axis label")}, bound(data, &DataSet::label)));
    addMeasureField(form, bound(data, &DataSet::measure), now.timed);
    if (now.cut) {
        addCutSettings(form, id);
        form.endSection();
        return addEntityButtons(form, false);
    }
    form.addField(form.choice({"counting", Tr::tr("Numbers count")},
                              {Tr::tr("All trials"), Tr::tr("Each type's trials"), Tr::tr("Blocks"),
                               Tr::tr("Each phase's trials")},
                              asIndex(bound(data, &DataSet::counting))));
    if (form.depend(
            [data](const Project& p) { return data(p).counting == DataSet::Counting::Block; }))
        form.addField(form.number({"blockSize", Tr::tr("Trials in a block")},
                                  asNumber(bound(data, &DataSet::blockSize)),
                                  {1, limits::trialsPerSubject, 1, true}));
    if (now.timed)
        form.addField(form.number({"timeShift", Tr::tr("Data's time 0 at"),
                                   Tr::tr("The time in the trial that the data call 0")},
                                  asNumber(bound(data, &DataSet::timeShift), oneSecond),
                                  {-limits::seconds, limits::seconds, 0.1, false, Tr::tr("s")}));
    addBindings(form, id, &DataSet::types, {"types", Tr::tr("Trial types in the design")},
                pickTrialType);
    addBindings(form, id, &DataSet::groups, {"groups", Tr::tr("Groups in the design")}, pickGroup);
    addBindings(form, id, &DataSet::phases, {"phases", Tr::tr("Phases in the design")}, pickPhase);
    if (now.source) {
        form.addSection({"source", Tr::tr("How the file was read")}, false);
        form.addHint(now.source->fileName + u'\n' + now.source->account.join(u'\n'));
        form.endSection();
        form.addRow(
            {form.action({"reload", Tr::tr("Reload the file…"),
                          Tr::tr("Reads it again with the same settings, which you can change")},
                         reload)});
    }
    addEntityButtons(form, false);
}

} // namespace cuebook
