#pragma once

#include "core/project/field_walker.h"
#include "core/project/project_fields.h"

namespace cuebook {

/// Calls `visit(id)` for each entity that the value refers to, at any depth. The lists of fields
/// say what those are, so a new field that holds an id takes part by itself.
template <class Value, class Visit>
void forEachReference(Value& value, Visit visit) {
    walkFields(
        value, [&]<class Field>(Field & id) requires isId<std::remove_const_t<Field>> {
            if (id)
                visit(id);
        });
}

template <class Entity>
bool contains(const Project& project, Id<Entity> id) {
    bool found = false;
    walkFields(project, [&](const OwnId<Entity>& own) { found = found || own.id == id; });
    return found;
}

template <class Value, class Entity>
bool refersTo(const Value& value, Id<Entity> id) {
    bool found = false;
    walkFields(value, [&](const Id<Entity>& each) { found = found || each == id; });
    return found;
}

template <class Value>
bool refersToDeleted(const Project& project, const Value& value) {
    bool found = false;
    forEachReference(value, [&](auto id) { found = found || !contains(project, id); });
    return found;
}

/// Sets each of the value's references to something that is gone to none.
template <class Value>
void releaseDeleted(const Project& project, Value& value) {
    forEachReference(value, [&](auto& id) {
        if (!contains(project, id))
            id = {};
    });
}

} // namespace cuebook
