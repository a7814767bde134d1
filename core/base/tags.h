#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace cuebook {

/// The words that stand for an enum's values in files. An enum takes part by having a function
/// `Tags<Enum> tagsOf(Enum)`, so the order of its values means nothing.
template <class Enum>
using Tags = std::vector<std::pair<Enum, std::string_view>>;

template <class Enum>
const Tags<Enum>& allTags() {
    static const Tags<Enum> tags = tagsOf(Enum());
    return tags;
}

template <class Enum>
std::string_view tagOf(Enum value) {
    const Tags<Enum>& tags = allTags<Enum>();
    return tags.at(std::ranges::find(tags, value, &Tags<Enum>::value_type::first) - tags.begin())
        .second;
}

template <class Enum>
std::optional<Enum> valueTagged(std::string_view tag) {
    for (const auto& [value, own] : allTags<Enum>())
        if (own == tag)
            return value;
    return std::nullopt;
}

} // namespace cuebook
