// How a struct or an enum states its names once. Reading packs, saving, loading and hashing all use that
// list, and files spell each name in camelCase.
#pragma once

#include <cstdint>
#include <string_view>
#include <tuple>

/// Inside a struct: lists the members that files hold.
#define WICKDELVE_FIELDS(...) WICKDELVE_FIELDS_AS(#__VA_ARGS__, __VA_ARGS__)

/// The same, for a struct in which a member's name differs from the one that released files use.
#define WICKDELVE_FIELDS_AS(names, ...)                                                                      \
    static constexpr std::string_view field_names = names;                                                   \
    template <class Tie = ::wickdelve::TieFields>                                                            \
    [[nodiscard]] auto fields() {                                                                            \
        return Tie{}(__VA_ARGS__);                                                                           \
    }                                                                                                        \
    template <class Tie = ::wickdelve::TieFields>                                                            \
    [[nodiscard]] auto fields() const {                                                                      \
        return Tie{}(__VA_ARGS__);                                                                           \
    }

/// Declares an enum, and `enum_names(Name{})`, which gives its values' names between commas.
#define WICKDELVE_ENUM(Name, ...)                                                                            \
    enum class Name : std::uint8_t { __VA_ARGS__ };                                                          \
    constexpr std::string_view enum_names(Name) {                                                            \
        return #__VA_ARGS__;                                                                                 \
    }

namespace wickdelve {

/// `std::tie`, behind a template parameter, so that only the files that read a struct's fields pay to compile
/// its tuple.
struct TieFields {
    auto operator()(auto&... members) const { return std::tie(members...); }
};

template <class T>
concept HasFields = requires { T::field_names; };

template <class T>
concept NamedEnum = requires(T value) { enum_names(value); };

/// Makes one visitor for `std::visit` from a lambda for each case.
template <class... Cases>
struct Match : Cases... {
    using Cases::operator()...;
};

}  // namespace wickdelve
