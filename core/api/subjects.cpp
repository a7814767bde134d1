#include "core/api/subjects.h"

#include "core/api/names.h"
#include "core/base/limits.h"
#include "core/import/logs/cohort.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/recorded.h"

#include <set>

namespace cuebook::api {

namespace {

RecordedSubject& subjectAt(Project& project, GroupId group, int subject) {
    return find(project.protocol.groups, group)->recorded.at(subject);
}

void requireFree(const Group& group, const QString& name, const RecordedSubject* except) {
    for (const RecordedSubject& each : group.recorded)
        if (&each != except && sameLabel(each.name, name))
            throw InputError(fill(Tr::tr("The name “%1” is already in use."), name));
}

void requireLogs(const Project& project, const RecordedSubject& subject) {
    if (!project.mapping || !subject.sessions[0].record.lead)
        throw InputError(
            Tr::tr("These trials were listed in a table. Change the table, and import it again."));
}

/// A group goes with its last subject.
void dropEmptied(Project& project) {
    for (Group& group : project.protocol.groups)
        if (std::erase_if(group.recorded,
                          [](const RecordedSubject& each) { return each.sessions.empty(); }) > 0 &&
            !group.isRecorded())
            group.id = {};
    removeById(project.protocol.groups, GroupId());
    if (project.mapping)
        cutAgain(project);
    else
        describeRecordedSessions(project.protocol);
}

} // namespace

void renameSubject(Project& project, GroupId group, int subject, const QString& name) {
    RecordedSubject& own = subjectAt(project, group, subject);
    if (name.isEmpty())
        throw InputError(Tr::tr("A subject needs a name."));
    requireFree(*find(project.protocol.groups, group), name, &own);
    for (Model& model : project.models)
        for (Override& each : model.overrides)
            if (each.subject == own.name && (!each.group || each.group == group))
                each.subject = name;
    for (DataSet& data : project.data)
        for (QString& each : data.subjects)
            each = sameLabel(each, own.name) ? name : each;
    own.name = name;
}

void moveSubject(Project& project, GroupId from, int subject, GroupId to) {
    if (from == to)
        return;
    Group& target = to ? *find(project.protocol.groups, to) : addGroup(project.protocol);
    if (!target.isRecorded() && target.trialCount() > 0)
        throw InputError(Tr::tr("That group follows a design, so it takes no recorded subjects."));
    RecordedSubject& own = subjectAt(project, from, subject);
    requireFree(target, own.name, nullptr);
    for (Model& model : project.models)
        for (Override& each : model.overrides)
            if (each.subject == own.name && each.group == from)
                each.group = target.id;
    target.recorded.push_back(std::exchange(own, {}));
    dropEmptied(project);
}

void removeSubject(Project& project, GroupId group, int subject) {
    subjectAt(project, group, subject).sessions.clear();
    dropEmptied(project);
}

void removeSession(Project& project, SessionId session) {
    for (Group& group : project.protocol.groups)
        for (RecordedSubject& subject : group.recorded)
            removeById(subject.sessions, session);
    dropEmptied(project);
}

void exchangeCues(Project& project, GroupId group, int subject, const Exchange& exchange) {
    RecordedSubject& own = subjectAt(project, group, subject);
    requireLogs(project, own);
    if (!own.exchanges.empty() && own.exchanges.back() == exchange)
        own.exchanges.pop_back();
    else
        own.exchanges.push_back(exchange);
    cutAgain(project, [&](const RecordedSubject& each, const Session&, ClockSession& clock) {
        if (&each == &own)
            exchangeIn(clock, exchange);
    });
}

void startNextPhase(Project& project, GroupId group, int session) {
    Protocol& protocol = project.protocol;
    std::set<SessionId> moving;
    int last = 0;
    for (const RecordedSubject& subject : find(protocol.groups, group)->recorded) {
        requireLogs(project, subject);
        for (const Session& each : subject.sessions) {
            if (each.number >= session) {
                moving.insert(each.id);
                last = std::max(
                    last, indexOf(protocol.phases, each.record->trials().back().phase).value());
            }
        }
    }
    if (last + 1 == std::ssize(protocol.phases))
        addPhase(protocol);
    cutAgain(project, [&](const RecordedSubject&, const Session& each, ClockSession& clock) {
        for (ClockSession::Cut& cut : clock.cuts)
            if (moving.contains(each.id))
                cut.phase = protocol.phases[indexOf(protocol.phases, cut.phase).value() + 1].id;
    });
}

void setWindow(Project& project, Micros lead, Micros window) {
    project.mapping.value().lead = lead;
    project.mapping->windowFollowsLogs =
        project.mapping->windowFollowsLogs && project.mapping->window == window;
    project.mapping->window = window;
    cutAgain(project);
}

std::pair<int, GroupId> requireSubject(const Protocol& protocol, const QString& name) {
    QStringList names;
    std::vector<std::pair<int, GroupId>> found;
    for (const Group& group : protocol.groups) {
        for (int i = 0; i < std::ssize(group.recorded); ++i) {
            names << group.recorded[i].name;
            if (sameLabel(names.back(), name))
                found.emplace_back(i + 1, group.id);
        }
    }
    // A number stands for that subject of every group, as it does where all are planned.
    if (found.size() == 1)
        return {found[0].first, name == asText(found[0].first) ? GroupId() : found[0].second};
    if (!found.empty() && std::ranges::count(found, found[0].first,
                                             &std::pair<int, GroupId>::first) == std::ssize(found))
        return {found[0].first, {}};
    if (!found.empty())
        throw InputError(
            fill(Tr::tr("Several groups have a subject “%1”. Rename one of them."), name));
    if (names.size() > 1)
        throw InputError(fill(Tr::tr("There is no subject “%1”. The subjects are %2."), name,
                              names.mid(0, 50).join(u", ")));
    return {static_cast<int>(numberIn("--subject", name, 1,
                                      names.isEmpty() ? limits::subjects : protocol.mostSubjects(),
                                      true)),
            {}};
}

} // namespace cuebook::api
