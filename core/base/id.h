#pragma once

#include <algorithm>
#include <compare>
#include <iterator>
#include <optional>
#include <vector>

namespace cuebook {

/// Names one entity for the life of a project. Zero means none.
template <class Entity>
struct Id {
    int value = 0;
    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

/// Hands out ids. It takes no part in comparisons: undo restores a project but must not rewind
/// the counter, or an old id could come to name a new entity.
struct IdCounter {
    int last = 0;

    template <class Entity>
    Id<Entity> next() {
        return {++last};
    }
    bool operator==(const IdCounter&) const { return true; }
};

/// The entity with this id, or null.
template <class Entities, class Entity>
auto* find(Entities& entities, Id<Entity> id) {
    const auto found = std::ranges::find(entities, id, &Entity::id);
    return found == entities.end() ? nullptr : &*found;
}

/// The position of the entity with this id.
template <class Entities, class Entity>
std::optional<int> indexOf(const Entities& entities, Id<Entity> id) {
    const auto* found = find(entities, id);
    return found ? std::optional(static_cast<int>(found - entities.data())) : std::nullopt;
}

template <class Entities, class Entity>
void removeById(Entities& entities, Id<Entity> id) {
    std::erase_if(entities, [id](const Entity& entity) { return entity.id == id; });
}

/// Moves the item at `from` so that it ends up at `to`.
template <class Items>
void moveItem(Items& items, int from, int to) {
    const auto first = items.begin();
    if (from < to)
        std::rotate(first + from, first + from + 1, first + to + 1);
    else
        std::rotate(first + to, first + from, first + from + 1);
}

} // namespace cuebook
