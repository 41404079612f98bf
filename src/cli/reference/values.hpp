// The schemas of the plain values that fields hold, each as strict as its `read` in loading/reading/read.cpp.
#pragma once

#include "cli/reference/format.hpp"

namespace wickdelve::reference {

/// By name: "glyph", "amount", "color", "point", "tag" and the ids of each table.
Tree value_schemas();

/// The name of the schema of the ids that `noun` speaks of.
std::string id_schema_name(std::string_view noun);

}  // namespace wickdelve::reference
