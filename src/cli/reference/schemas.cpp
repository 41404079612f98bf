// Writes the format as JSON Schemas, in draft 7 and with no keyword of any one editor or validator.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/reference/pages.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve::reference {
namespace {

Tree object_schema(Tree properties) {
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

Tree described(const std::string& description, const Tree& schema) {
    Tree whole{{"description", description}};
    // Draft 7 ignores whatever stands beside a "$ref".
    whole.update(schema.contains("$ref") ? Tree{{"allOf", Tree::array({schema})}} : schema);
    return whole;
}

/// Null gives a field its default.
Tree or_null(Tree schema) {
    if (!schema.contains("type")) {
        return {{"anyOf", Tree::array({schema, Tree{{"type", "null"}}})}};
    }
    schema["type"] = Tree::array({schema["type"], "null"});
    return schema;
}

/// Where `is_partial`, the object may change one of the core pack's, and so need give nothing.
Tree fields_schema(const Definition& definition, bool is_partial) {
    Tree schema = object_schema(Tree::object());
    for (const Field& field : definition.fields) {
        const bool is_required = field.is_required && !is_partial;
        Tree& property = schema["properties"][field.name];
        property = described(field.description, is_required ? field.form.schema : or_null(field.form.schema));
        if (!field.is_required && !field.fallback.is_null()) {
            property["default"] = field.fallback;
        }
        if (is_required) {
            schema["required"].push_back(field.name);
        }
    }
    return schema;
}

Tree choice_schema(const std::vector<Field>& values) {
    Tree schema{{"type", "string"}};
    for (const Field& value : values) {
        schema["anyOf"].push_back({{"const", value.name}, {"description", value.description}});
    }
    return schema;
}

Tree when_field_is(const std::string& field, const std::string& value) {
    return {{"properties", {{field, {{"const", value}}}}}, {"required", Tree::array({field})}};
}

Tree union_schema(const Format& format, const Definition& whole) {
    Tree schema = fields_schema(whole, /*is_partial=*/false);
    schema.erase("additionalProperties");
    std::vector<Field> names;
    for (const std::string& type : whole.kinds) {
        const Definition& kind = format.definitions.at(type);
        names.push_back({kind.title, kind.about});
        Tree own = fields_schema(kind, /*is_partial=*/false);
        own.erase("additionalProperties");
        Tree allowed = Tree::array({whole.kind_field});
        for (const Definition* part : {&kind, &whole}) {
            for (const Field& field : part->fields) {
                allowed.push_back(field.name);
            }
        }
        own["propertyNames"]["enum"] = allowed;
        schema["allOf"].push_back({{"if", when_field_is(whole.kind_field, kind.title)}, {"then", own}});
    }
    schema["properties"][whole.kind_field] = described(whole.about, choice_schema(names));
    schema["required"].push_back(whole.kind_field);
    return schema;
}

Tree entry_schema(const Definition& definition, bool is_keyed) {
    Tree schema = fields_schema(definition, /*is_partial=*/true);
    schema["properties"]["remove"] = {{"description", "Removes the core pack's entry that has this id."},
                                      {"type", "boolean"}};
    if (!is_keyed) {
        schema["properties"]["id"] = {
            {"description",
             "What other entries call it, with no spaces or brackets. A core id changes that entry."},
            {"type", "string"},
            {"pattern", R"(^[^ \t\r\n()]+$)"},
            {"maxLength", longest_text}};
        schema["required"] = Tree::array({"id"});
    }
    return schema;
}

/// A map's own terrain. A key of several characters is a name, and then the terrain needs a glyph.
Tree terrain_set_schema() {
    const Tree has_glyph{{"type", "object"},
                         {"properties", {{"glyph", {{"type", "string"}}}}},
                         {"required", Tree::array({"glyph"})}};
    const Tree named{{"allOf", Tree::array({reference_to("Terrain"), has_glyph})}};
    return {{"type", "object"},
            {"properties", {{"$schema", {{"type", "string"}}}}},
            {"patternProperties", {{R"(^(?!\$schema$)([ -~]{2}|.{3,})$)", named}}},
            {"additionalProperties", reference_to("Terrain")}};
}

Tree all_definitions(const Format& format) {
    Tree all = format.values;
    all["terrainSet"] = terrain_set_schema();
    for (const auto& [type, definition] : format.definitions) {
        // The lantern is the one object with required fields that is merged and not replaced.
        all[type] = definition.is_enum              ? choice_schema(definition.fields)
                    : definition.kind_field.empty() ? fields_schema(definition, type == "LanternLaws")
                                                    : union_schema(format, definition);
    }
    for (const auto& [section, type] : format.sections) {
        all[type + "Entry"] = entry_schema(format.definitions.at(type), section == "terrainTypes");
    }
    return all;
}

void add_referred(Tree& used, const Tree& schema, const Tree& all) {
    if (schema.is_object() && schema.contains("$ref")) {
        const std::string pointer = schema["$ref"];
        if (const std::string name = pointer.substr(pointer.rfind('/') + 1); !used.contains(name)) {
            used[name] = all.at(name);
            add_referred(used, all.at(name), all);
        }
    } else if (schema.is_structured()) {
        for (const Tree& part : schema) {
            add_referred(used, part, all);
        }
    }
}

Tree content_schema(const Format& format) {
    Tree schema = object_schema({{"$schema", {{"type", "string"}}}});
    for (const Field& field : format.definitions.at("Sections").fields) {
        schema["properties"][field.name] = described(field.description, field.form.schema);
    }
    return schema;
}

/// What a pack that extends nothing must give in full.
Tree standing_alone_schema(const Format& format) {
    const auto in_full = [&](const std::string& type) {
        Tree schema{{"type", "object"}};
        for (const Field& field : format.definitions.at(type).fields) {
            if (field.is_required) {
                schema["required"].push_back(field.name);
                schema["properties"][field.name] = field.form.schema;
            }
        }
        return schema;
    };
    Tree properties{{"lantern", or_null(in_full("LanternLaws"))}};
    for (const auto& [section, type] : format.sections) {
        // A map's rows may be in a file of their own.
        if (const Tree entry = in_full(type); entry.contains("required") && section != "maps") {
            properties[section] = {{"type", "array"}, {"items", entry}};
        }
    }
    return {{"properties", properties}};
}

Tree manifest_schema(const Format& format, const Tree& all) {
    Tree schema = all.at("Heading");
    schema["properties"].update(all.at("Laws").at("properties"));
    schema["properties"].update(content_schema(format).at("properties"));
    schema["if"] = when_field_is("extends", "core");
    schema["else"] = standing_alone_schema(format);
    return schema;
}

Tree map_schema(const Tree& all) {
    Tree schema = all.at("MapFile");
    const Tree text = or_null({{"type", "string"}, {"maxLength", longest_text}});
    schema["properties"]["$schema"] = text;
    schema["properties"]["id"] = described("Unused: a map's id is its file's name.", text);
    return schema;
}

Tree terrain_file_schema() {
    return {{"type", "object"},
            {"if", {{"properties", {{"terrainTypes", true}}}, {"required", Tree::array({"terrainTypes"})}}},
            {"then", {{"properties", {{"terrainTypes", reference_to("terrainSet")}}}}},
            {"else", reference_to("terrainSet")}};
}

/// A line for each property, so that a change to one field changes one line.
std::string laid_out(const Tree& tree, const std::string& indent = "") {
    const bool is_list_of_objects = tree.is_array() && !tree.empty() && tree.front().is_object();
    const bool is_property =
        tree.is_object() && tree.contains("description") && tree["description"].is_string();
    constexpr std::size_t longest_line = 300;
    const std::string line = tree.dump();
    if (!(tree.is_object() || is_list_of_objects) ||
        line.size() < (is_property ? 2 * longest_line : longest_line)) {
        return line;
    }
    std::vector<std::string> lines;
    for (const auto& [key, part] : tree.items()) {
        lines.push_back(indent + "  " + (tree.is_object() ? Tree(key).dump() + ": " : "") +
                        laid_out(part, indent + "  "));
    }
    return fmt::format("{}\n{}\n{}{}", line.front(), fmt::join(lines, ",\n"), indent, line.back());
}

}  // namespace

std::map<std::string, std::string> schemas(const Format& format) {
    const Tree all = all_definitions(format);
    const auto file = [&](const std::string& title, const Tree& body) {
        Tree whole{{"$schema", "http://json-schema.org/draft-07/schema#"},
                   {"$comment", fmt::format("Generated by: {}", how_to_regenerate)},
                   {"title", title}};
        whole.update(body);
        Tree used = Tree::object();
        add_referred(used, body, all);
        whole["definitions"] = used;
        return laid_out(whole) + '\n';
    };
    return {{"pack.schema.json", file("The pack.json of a Wickdelve pack", manifest_schema(format, all))},
            {"content.schema.json", file("A file of a Wickdelve pack", content_schema(format))},
            {"map.schema.json", file("A Wickdelve map", map_schema(all))},
            {"terrain-types.schema.json", file("The terrain of the maps beside it", terrain_file_schema())}};
}

}  // namespace wickdelve::reference
