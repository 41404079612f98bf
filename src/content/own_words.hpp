// The game's own sentences, in a pack's words. Only text that is written in the C++ goes through these,
// before any name is put into it, so what a pack wrote is never changed.
#pragma once

#include <fmt/format.h>

#include "content/model/pack.hpp"

namespace wickdelve {

/// With the pack's nouns in place of the game's, and their capitals, plurals and articles. What stands in
/// braces is left alone.
std::string reworded(const Pack& pack, std::string_view text);

/// The same, for a format of fmt's: braces in a noun are doubled.
std::string reworded_format(const Pack& pack, std::string_view format);

/// `fmt::format`, with the format reworded.
template <class... Arguments>
std::string worded(const Pack& pack, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    const fmt::string_view plain = format.get();
    return fmt::vformat(reworded_format(pack, {plain.data(), plain.size()}),
                        fmt::make_format_args(arguments...));
}

/// The pack's own line or else the game's, with `blank` in the place of its `{}`.
std::string line_of(const Pack& pack, std::string OwnLines::* line, std::string_view blank = {});

}  // namespace wickdelve
