// Files and hashes leave out a field that holds nothing: zero, false, none or empty. So a field that is added
// to the world later changes neither an old file nor an old hash, for as long as it stays blank.
#pragma once

#include <concepts>
#include <optional>

#include <wickdelve/grid/point.hpp>

#include "content/model/values.hpp"

namespace wickdelve {

template <std::integral Number>
bool is_blank(Number number) {
    return number == Number{};
}

template <class T>
bool is_blank(Id<T> id) {
    return !id;
}

template <class T>
bool is_blank(const std::vector<T>& list) {
    return list.empty();
}

template <class T>
bool is_blank(const std::optional<T>& maybe) {
    return !maybe;
}

inline bool is_blank(const std::string& text) {
    return text.empty();
}

inline bool is_blank(Point point) {
    return point == Point{};
}

template <class T>
concept MayBeBlank = requires(const T& value) { is_blank(value); };

template <class T>
bool is_left_out(const T& value) {
    if constexpr (MayBeBlank<T>) {
        return is_blank(value);
    } else {
        return false;
    }
}

}  // namespace wickdelve
