// The types that a function takes, so that it is never passed a value that they cannot hold.
#pragma once

#include <cstddef>
#include <type_traits>

#include "tasks/detail/numbers.hpp"

namespace tasks::detail {

template <class... Types>
struct TypeList {};

template <class Result, class... Types>
TypeList<Types...> parameters_of(Result (*)(Types...));
template <class Result, class Class, class... Types>
TypeList<Types...> parameters_of(Result (Class::*)(Types...));
template <class Result, class Class, class... Types>
TypeList<Types...> parameters_of(Result (Class::*)(Types...) const);

/// Empty if they cannot be known, as for a lambda that takes `auto`.
template <class Function>
auto parameters() {
    if constexpr (requires { parameters_of(&Function::operator()); }) {
        return decltype(parameters_of(&Function::operator())){};
    } else if constexpr (requires(Function function) { parameters_of(function); }) {
        return decltype(parameters_of(Function{})){};
    } else {
        return TypeList<>{};
    }
}

template <std::size_t Index, class Otherwise>
Otherwise integer_at(TypeList<> /*types*/) {
    return {};
}

template <std::size_t Index, class Otherwise, class First, class... Rest>
auto integer_at(TypeList<First, Rest...> /*types*/) {
    if constexpr (Index > 0) {
        return integer_at<Index - 1, Otherwise>(TypeList<Rest...>{});
    } else {
        return std::conditional_t<Integer<std::decay_t<First>>, std::decay_t<First>, Otherwise>{};
    }
}

/// The type of a function's parameter, if it is known to be an integer.
template <class Function, std::size_t Index, class Otherwise>
using IntegerParameter = decltype(integer_at<Index, Otherwise>(parameters<Function>()));

}  // namespace tasks::detail
