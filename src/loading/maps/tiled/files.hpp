// The files of the editor Tiled, as one tree whether they were saved as XML or as JSON.
#pragma once

#include "loading/reading/reading.hpp"

namespace wickdelve {

/// Tiled can save a map or a tileset under the name .json, too.
bool is_from_tiled(const Json& json);

/// By its name: a .tsx or a .tsj.
bool names_a_tileset(std::string_view name);

/// That, or a .json that Tiled has saved as one.
bool is_a_tileset(const SourceFile& file);

/// XML is given the shape of Tiled's JSON, for the fields that we read. Its numbers stay text.
std::optional<Json> parse_tiled_file(Reading& reading, const SourceFile& file);

/// A field's text, or nothing.
std::string text_in(const Json& object, std::string_view field);

/// A field's number, however it is written, or else 0.
double number_in(const Json& object, std::string_view field);

std::span<const Json> list_in(const Json& object, std::string_view field);

}  // namespace wickdelve
