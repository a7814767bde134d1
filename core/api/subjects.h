#pragma once

#include "core/project/project.h"

namespace cuebook::api {

/// Edits of recorded subjects. A subject is given by its group and its position there, from 0.
/// All of these throw InputError.

void renameSubject(Project& project, GroupId group, int subject, const QString& name);
/// To a recorded or an empty group or, with no id, to a new one.
void moveSubject(Project& project, GroupId from, int subject, GroupId to);
void removeSubject(Project& project, GroupId group, int subject);
void removeSession(Project& project, SessionId session);

/// For a subject that had two cues the other way round. Its later sessions are treated alike.
void exchangeCues(Project& project, GroupId group, int subject, const Exchange& exchange);
/// From the sessions of this number on, the group's logs are in the next phase.
void startNextPhase(Project& project, GroupId group, int session);
/// Cuts every log again.
void setWindow(Project& project, Micros lead, Micros window);

/// The position, from 1, of the subject with this name or number, and the group that has it if
/// only one does.
std::pair<int, GroupId> requireSubject(const Protocol& protocol, const QString& name);

} // namespace cuebook::api
