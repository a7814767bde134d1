// The fields for a group of recorded subjects.

#include "core/api/subjects.h"
#include "core/base/limits.h"
#include "ui/inspector/pages.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>
#include <QMenu>

namespace cuebook {

namespace {

void addEdit(QMenu& menu, Document& document, const QString& label, const QString& undoName,
             const Document::Change& change) {
    menu.addAction(withoutMnemonics(label), [=, &document] { document.edit(undoName, change); });
}

void fillSubjectMenu(QMenu& menu, Document& document, GroupId group, int index) {
    const Protocol& protocol = document.protocol();
    const RecordedSubject& subject = find(protocol.groups, group)->recorded[index];
    QMenu& groups = *menu.addMenu(Tr::tr("Move to"));
    for (int i = 0; i <= std::ssize(protocol.groups); ++i) {
        const bool isNew = i == std::ssize(protocol.groups);
        const GroupId to = isNew ? GroupId() : protocol.groups[i].id;
        if (isNew || (to != group && protocol.groups[i].isRecorded()))
            addEdit(groups, document, isNew ? Tr::tr("A new group") : protocol.groupTitle(i),
                    Tr::tr("Move subject"),
                    [=](Project& p) { api::moveSubject(p, group, index, to); });
    }
    constexpr int mostCues = 8;
    const Pick<Stimulus> cues = pickStimulus(document.project(), {}, StimulusKind::Cue);
    if (subject.sessions[0].record.lead && cues.ids.size() > 1) {
        QMenu& pairs = *menu.addMenu(Tr::tr("Had these cues the other way round"));
        for (int a = 0; a < std::min<qsizetype>(cues.labels.size(), mostCues); ++a)
            for (int b = 0; b < a; ++b)
                addEdit(pairs, document, fill(Tr::tr("%1 and %2"), cues.labels[b], cues.labels[a]),
                        Tr::tr("Exchange cues"), [=](Project& p) {
                            api::exchangeCues(p, group, index, {cues.ids[b], cues.ids[a]});
                        });
    }
    QMenu& sessions = *menu.addMenu(Tr::tr("Remove a session"));
    for (const Session& session : subject.sessions)
        addEdit(
            sessions, document,
            fill(Tr::tr("%1 (%2)"), session.name,
                 Tr::tr("%n trial(s)", nullptr, static_cast<int>(session.record->trials().size()))),
            Tr::tr("Remove session"), [id = session.id](Project& p) { api::removeSession(p, id); });
    addEdit(menu, document, Tr::tr("Remove this subject"), Tr::tr("Remove subject"),
            [=](Project& p) { api::removeSubject(p, group, index); });
}

void addLogSettings(Form& form, GroupId group) {
    form.addSection({"cutting", Tr::tr("Trials of all logs")}, true);
    const Binding<Micros> lead{
        [](const Project& p) { return p.mapping->lead; },
        [](Project& p, Micros time) { api::setWindow(p, time, p.mapping->window.value()); }};
    const Binding<Micros> window{
        [](const Project& p) { return p.mapping->window.value(); },
        [](Project& p, Micros time) { api::setWindow(p, p.mapping->lead, time); }};
    form.addField(form.number({"lead", Tr::tr("Before the cut")}, asNumber(lead, oneSecond),
                              {0, limits::seconds, 0.5, false, Tr::tr("s")}));
    form.addField(form.number(
        {"window", Tr::tr("After the cut"),
         Tr::tr("A delay line lasts this long. Later outcomes are background.")},
        asNumber(window, oneSecond), {0.001, limits::seconds, 0.5, false, Tr::tr("s")}));
    form.addRow({form.menuButton(
        {"nextPhase", Tr::tr("Start a new phase at…")},
        [group, &document = form.document()](QMenu& menu) {
            std::set<int> numbers;
            for (const RecordedSubject& subject : find(document.protocol().groups, group)->recorded)
                for (std::size_t i = 1; i < subject.sessions.size(); ++i)
                    numbers.insert(subject.sessions[i].number);
            for (const int number : numbers)
                addEdit(menu, document, fill(Tr::tr("Session %1"), number), Tr::tr("Add phase"),
                        [=](Project& p) { api::startNextPhase(p, group, number); });
            if (menu.isEmpty())
                menu.addAction(Tr::tr("There is only one session"))->setEnabled(false);
        })});
    form.addHint(Tr::tr("Drop further logs on the window to add them."));
}

} // namespace

void addRecordedSubjects(Form& form, GroupId group) {
    constexpr int mostListed = 60;
    const auto subjects = [group](const Project& p) -> auto& {
        return find(p.protocol.groups, group)->recorded;
    };
    const int count =
        form.depend([=](const Project& p) { return static_cast<int>(subjects(p).size()); });
    if (form.depend([=](const Project& p) {
            return p.mapping && p.mapping->window && subjects(p)[0].sessions[0].record.lead;
        }))
        addLogSettings(form, group);
    form.addSection({"recorded", Tr::tr("Subjects")}, true);
    for (int i = 0; i < std::min(count, mostListed); ++i) {
        QLabel* summary = form.label(
            [=](const Project& p) {
                return Tr::tr("%n session(s)", nullptr,
                              static_cast<int>(subjects(p)[i].sessions.size()));
            },
            "hint");
        summary->setWordWrap(false);
        form.addRow({form.text({fill("subject%1", i), Tr::tr("Subject's name")},
                               {[=](const Project& p) { return subjects(p)[i].name; },
                                [=](Project& p, const QString& name) {
                                    api::renameSubject(p, group, i, name);
                                }}),
                     summary,
                     form.menuButton({fill("subjectMenu%1", i), Tr::tr("Change")},
                                     [=, &document = form.document()](QMenu& menu) {
                                         fillSubjectMenu(menu, document, group, i);
                                     })});
    }
    if (count > mostListed)
        form.addHint(Tr::tr("And %n more.", nullptr, count - mostListed));
    form.endSection();
}

} // namespace cuebook
