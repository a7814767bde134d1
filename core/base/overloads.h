#pragma once

namespace cuebook {

/// Several lambdas as one function object.
template <class... Visits>
struct Overloads : Visits... {
    using Visits::operator()...;
};

template <class... Visits>
Overloads(Visits...) -> Overloads<Visits...>;

} // namespace cuebook
