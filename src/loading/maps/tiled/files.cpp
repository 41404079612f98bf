#include "loading/maps/tiled/files.hpp"

#include <cmath>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/codecs/codecs.hpp"

namespace wickdelve {
namespace {

/// The list in Tiled's JSON that holds the elements of this name.
std::string_view list_for_element(std::string_view name) {
    return name == "tileset"                                             ? "tilesets"
           : name == "tile"                                              ? "tiles"
           : name == "object"                                            ? "objects"
           : name == "layer" || name == "objectgroup" || name == "group" ? "layers"
                                                                         : "";
}

/// A layer's tiles become text between commas, if each was an element of its own.
std::string text_of_data(const XmlElement& data) {
    std::string text = data.text;
    for (const XmlElement& tile : data.children) {
        const auto number = tile.attributes.find("gid");
        text += (number != tile.attributes.end() ? number->second : "0") + ',';
    }
    return text;
}

Json json_of_element(const XmlElement& element, int file) {
    const Position at{element.at.line, element.at.column, file};
    Json::Object members;
    const auto add_attributes = [&](const XmlElement& from) {
        for (const auto& [name, value] : from.attributes) {
            members.push_back({name, at, {value, at}});
        }
    };
    add_attributes(element);
    std::map<std::string_view, Json::Array> lists;
    for (const XmlElement& child : element.children) {
        const Position child_at{child.at.line, child.at.column, file};
        if (const std::string_view list = list_for_element(child.name); !list.empty()) {
            lists[list].push_back(json_of_element(child, file));
        } else if (child.name == "properties") {
            for (const XmlElement& property : child.children) {
                lists["properties"].push_back(json_of_element(property, file));
            }
        } else if (child.name == "data") {
            add_attributes(child);
            members.push_back({"data", child_at, {text_of_data(child), child_at}});
        } else if (child.name == "image" && child.attributes.contains("source")) {
            members.push_back({"image", child_at, {child.attributes.at("source"), child_at}});
        } else if (child.name == "text") {
            members.push_back(
                {"text", child_at, {Json::Object{{"text", child_at, {child.text, child_at}}}, child_at}});
        }
    }
    for (auto& [name, list] : lists) {
        members.push_back({std::string{name}, at, {std::move(list), at}});
    }
    return {std::move(members), at};
}

std::optional<Json> parse_tiled_xml(Reading& reading, const SourceFile& file) {
    const Position start = reading.add_file(file.name);
    const auto text = text_of(file.name, file.bytes);
    if (!text) {
        reading.error({text.error().line, text.error().column, start.file}, text.error().message);
        return std::nullopt;
    }
    constexpr std::ptrdiff_t most_tags = 1'000'000;
    if (std::ranges::count(*text, '<') > most_tags) {
        reading.error(start, fmt::format("the file is past the limit of {} XML tags", most_tags));
        return std::nullopt;
    }
    const auto root = parse_xml(*text);
    if (!root) {
        const XmlFault& fault = root.error();
        reading.error({fault.at.line, fault.at.column, start.file},
                      "this is not the XML that Tiled writes: " + harmless(fault.cause));
        return std::nullopt;
    }
    return json_of_element(*root, start.file);
}

}  // namespace

bool is_from_tiled(const Json& json) {
    return json.find("tiledversion") != nullptr;
}

bool names_a_tileset(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".tsx") || lower.ends_with(".tsj");
}

bool is_a_tileset(const SourceFile& file) {
    return names_a_tileset(file.name) ||
           (file.bytes.contains("\"tiledversion\"") && !file.bytes.contains("\"layers\"") &&
            is_from_tiled(parse_json(file.name, file.bytes).value_or(Json{})));
}

std::optional<Json> parse_tiled_file(Reading& reading, const SourceFile& file) {
    const std::string lower = lower_case(file.name);
    return lower.ends_with(".tmx") || lower.ends_with(".tsx") ? parse_tiled_xml(reading, file)
                                                              : reading.parse(file);
}

std::string text_in(const Json& object, std::string_view field) {
    const Json* value = object.find(field);
    return value != nullptr && value->string() != nullptr ? *value->string() : "";
}

double number_in(const Json& object, std::string_view field) {
    constexpr double largest = 1e12;
    const Json* value = object.find(field);
    if (value == nullptr) {
        return 0;
    }
    const Json given =
        value->string() != nullptr ? parse_json("", *value->string()).value_or(Json{}) : Json{*value};
    const double number =
        std::visit(Match{[](bool truth) { return truth ? 1.0 : 0.0; },
                         [](std::int64_t whole) { return static_cast<double>(whole); },
                         [](double fraction) { return fraction; }, [](const auto& /*other*/) { return 0.0; }},
                   given.value);
    return std::clamp(number, -largest, largest);
}

std::span<const Json> list_in(const Json& object, std::string_view field) {
    const Json* value = object.find(field);
    return value != nullptr && value->array() != nullptr ? std::span<const Json>{*value->array()}
                                                         : std::span<const Json>{};
}

}  // namespace wickdelve
