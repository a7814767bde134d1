#pragma once

#include "core/base/id.h"
#include "core/base/overloads.h"
#include "core/project/field_list.h"

#include <optional>

namespace cuebook {

template <class>
constexpr bool isOptional = false;
template <class Value>
constexpr bool isOptional<std::optional<Value>> = true;

template <class>
constexpr bool isVector = false;
template <class Item>
constexpr bool isVector<std::vector<Item>> = true;

template <class>
constexpr bool isId = false;
template <class Entity>
constexpr bool isId<Id<Entity>> = true;

/// Marks an entity's own id, as against a reference to another.
template <class Entity>
struct OwnId {
    Id<Entity> id;
};

/// Calls `visit(field)` for each field, at any depth, that `visit` can take, and goes into the
/// others.
template <class Visit>
class FieldWalker {
public:
    explicit FieldWalker(Visit visit) : m_visit(std::move(visit)) {}

    template <class Value>
    void operator()(const char* name, Value& value) {
        if constexpr (std::invocable<Visit&, Value&>) {
            m_visit(value);
        } else if constexpr (isOptional<std::remove_const_t<Value>>) {
            if (value)
                (*this)(name, *value);
        } else if constexpr (isVector<std::remove_const_t<Value>>) {
            for (auto& item : value)
                (*this)(name, item);
        } else if constexpr (HasFields<Value, FieldWalker>) {
            listFields(*this, value);
        }
    }

    template <class Entity>
    void identity(Id<Entity> id) {
        const OwnId<Entity> own{id};
        (*this)("id", own);
    }

    void retired(const auto&) {}
    void since(int, const char* name, auto& value, const auto&) { (*this)(name, value); }

private:
    Visit m_visit;
};

/// Each of `visits` takes one sort of field.
template <class Value, class... Visits>
void walkFields(Value& value, Visits... visits) {
    FieldWalker(Overloads<Visits...>{visits...})("", value);
}

} // namespace cuebook
