#pragma once

#include "core/base/tags.h"

#include <concepts>
#include <type_traits>

/// Each struct in a project has one function, `listFields(io, value)`, that names its fields in
/// file order. Saving, opening, digests, integrity checks and the walker of references all read
/// those lists. An `io` takes four calls:
///
///     io("name", value.field);                    a field
///     io.identity(value.id);                      the entity's own id; any other id is a reference
///     io.since(2, "name", value.field, earlier);  a field that format 2 added
///     io.retired(value);                          where an older format had fields that are gone
///
/// `earlier` is the value that a file in an older format gets. It must mean what such a file meant.
namespace cuebook {

/// Counts changes to the file format, apart from releases of the program.
constexpr int projectFormat = 2;

/// `Type`, const or not.
template <class Value, class Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

/// Whether `io` has a `listFields` for it.
template <class Value, class Io>
concept HasFields = requires(Io& io, Value& value) { listFields(io, value); };

} // namespace cuebook
