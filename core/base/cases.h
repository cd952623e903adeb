#pragma once

#include <variant>

namespace pipdelve {

template <class... Case>
struct Cases : Case... {
    using Case::operator()...;
};

/// Calls the case that takes what the variant holds. With no case for one of its kinds, it does not compile.
template <class Variant, class... Case>
decltype(auto) byKind(Variant&& variant, Case... cases) {
    return std::visit(Cases<Case...>{std::move(cases)...}, std::forward<Variant>(variant));
}

} // namespace pipdelve
