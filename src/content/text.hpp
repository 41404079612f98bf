// Users' files as UTF-8 text, and text as characters.
#pragma once

#include <expected>

#include "content/json.hpp"

namespace wickdelve {

/// A file's text without its BOM, unless it is too large or is not UTF-8.
std::expected<std::string_view, Problem> text_of(std::string_view name, std::string_view bytes);

/// Moves `position` past the byte at `offset`. A line ends in LF, CRLF or CR.
void advance(Position& position, std::string_view text, std::size_t offset);

/// `text` must be valid UTF-8.
std::u32string characters_of(std::string_view text);
std::string utf8_of(char32_t character);

std::string lower_case(std::string_view text);

constexpr bool is_control(char32_t character) {
    return character < U' ' || (character >= U'\x7F' && character <= U'\x9F');
}

/// Chat windows and word processors leave no-break spaces where people typed spaces.
constexpr char32_t plain_space(char32_t character) {
    return character == U'\u00A0' ? U' ' : character;
}

}  // namespace wickdelve
