#include "loading/packs/sections.hpp"

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/load.hpp"
#include "loading/packs/pack_files.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

std::span<JsonMember> members_of(Json& json) {
    auto* members = std::get_if<Json::Object>(&json.value);
    return members != nullptr ? std::span{*members} : std::span<JsonMember>{};
}

/// A misspelt field is an error, but is then read as the one that was meant. Otherwise everything that
/// depends on a section, or on "extends", would be reported too.
void respell_fields(Reading& reading, Json& file) {
    std::vector<std::string> known{"$schema", "art", "descent", "formatVersion", "extends"};
    known.insert(known.end(), names_of<Section>().begin(), names_of<Section>().end());
    std::vector<FieldShape> shapes = shapes_of_fields<Laws>();
    known.insert(known.begin(), names_of<Laws>().begin(), names_of<Laws>().end());
    for (std::size_t index = shapes.size(); index < known.size(); ++index) {
        shapes.push_back({known[index]});
    }
    for (JsonMember& member : members_of(file)) {
        if (!reading.has_given_up() && std::ranges::count(known, member.key) == 0) {
            report_unknown_field(reading, member, shapes);
            const std::string meant = nearest_name(member.key, known);
            member.key = !meant.empty() && file.find(meant) == nullptr ? meant : "";
        }
    }
}

/// Why a file that parses cannot be one of a pack's sections, if it plainly is something else.
std::string_view mistaken_file(const Json& file) {
    if (file.find("formatVersion") != nullptr) {
        return R"("formatVersion" belongs in pack.json; if this is a copy of that, move it out of the pack)";
    }
    if (file.find("terrainRows") != nullptr) {
        return R"(a pack's maps belong in its folder "maps" or "vaults")";
    }
    if (file.find("id") != nullptr || file.find("depths") != nullptr) {
        return R"(an entry goes in the list of its section: { "vaults": [{ "id": ... }] })";
    }
    return {};
}

}  // namespace

bool SectionGatherer::is_first(std::optional<Section> section, const JsonMember& entry) {
    const auto [first, is_new] = defined_.try_emplace({section, entry.key}, entry.at);
    if (!is_new) {
        reading_.error(entry.at, fmt::format("{} is defined twice; the first is at {}", in_quotes(entry.key),
                                             reading_.place_name(first->second)));
    }
    return is_new;
}

void SectionGatherer::add_entry(Section section, Json entry) {
    for (JsonMember& member : members_of(entry)) {
        if (member.key.size() == 2 && lower_case(member.key) == "id" && entry.find("id") == nullptr) {
            report_unknown_field(reading_, member, std::array{std::string{"id"}});
            member.key = "id";
        }
    }
    const Json* id = entry.find("id");
    if (id == nullptr || id->string() == nullptr || id->string()->empty()) {
        reading_.error(entry.at, fmt::format("each of {} must be an object with an \"id\" in quotes",
                                             in_quotes(enum_name(section))));
        reading_.sections_that_lack_an_id.insert(enum_name(section));
        if (section == Section::regions || section == Section::callings ||
            section == Section::lantern_settings || section == Section::maps) {
            reading_.lacks_structure = true;
        }
        return;
    }
    if (id->string()->find_first_of(" \t\r\n()") != std::string::npos) {
        reading_.error(id->at, "an id cannot hold spaces or brackets");
    }
    JsonMember keyed{*id->string(), id->at, {}};
    keyed.value = std::move(entry);
    if (is_first(section, keyed)) {
        text_[section].push_back(std::move(keyed));
    }
}

void SectionGatherer::add_section(Section section, JsonMember& given) {
    auto* list = std::get_if<Json::Array>(&given.value.value);
    if (section == Section::terrain_types ? given.value.object() == nullptr : list == nullptr) {
        reading_.wrong_type(given.value, given.key,
                            section == Section::terrain_types ? "an object in { }" : "a list in [ ]");
        reading_.lacks_structure = true;
    } else if (list != nullptr) {
        for (Json& entry : *list) {
            add_entry(section, std::move(entry));
        }
    } else {
        for (JsonMember& entry : members_of(given.value)) {
            if (entry.key != "$schema" && is_first(section, entry)) {
                text_[section].push_back(std::move(entry));
            }
        }
    }
}

void SectionGatherer::add_member(JsonMember& member, bool in_manifest) {
    const bool is_law = std::ranges::count(names_of<Laws>(), member.key) > 0;
    if (const std::optional<Section> section = enum_named<Section>(member.key)) {
        add_section(*section, member);
    } else if (member.key == "art") {
        gather_art(reading_, std::move(member.value), text_.art);
    } else if (member.key == "descent" && is_first(std::nullopt, member)) {
        text_.descent = std::move(member.value);
    } else if (!in_manifest && (is_law || member.key == "extends")) {
        reading_.error(member.at, in_quotes(member.key) + " belongs in pack.json");
    } else if (is_law) {
        std::get<Json::Object>(text_.laws.value).push_back(std::move(member));
    } else if (member.key == "$schema" && member.value.string() == nullptr) {
        reading_.wrong_type(member.value, member.key, "text in quotes");
    }
}

void SectionGatherer::read_heading(const Json& manifest) {
    text_.laws.at = text_.descent.at = manifest.at;
    text_.has_heading = true;
    const Json* version = manifest.find("formatVersion");
    if (version == nullptr) {
        reading_.error(manifest.at, fmt::format("this needs \"formatVersion\": {}", latest_edition));
    } else if (version->integer() == nullptr || *version->integer() < 1) {
        reading_.wrong_type(*version, "formatVersion", fmt::format("{}", latest_edition));
    } else if (*version->integer() > latest_edition) {
        reading_.error(version->at, fmt::format("this pack is in format {}, and needs a newer Wickdelve",
                                                *version->integer()));
        text_.has_heading = false;
    } else {
        text_.edition = static_cast<int>(*version->integer());
    }
    if (const Json* base = manifest.find("extends"); base != nullptr && !base->is_null()) {
        read_choice(reading_, *base, "extends", std::array{std::string{"core"}});
        text_.extends_core = true;
    }
}

bool SectionGatherer::add_file(Json tree, std::string_view path) {
    const bool is_manifest = folder_in_path(path).empty() && is_named(path, manifest_name);
    if (tree.object() == nullptr) {
        reading_.error(tree.at, "a pack's file must hold an object in { }, not " + tree.summary());
        return false;
    }
    if (is_named(path, terrain_file_name) && tree.find("terrainTypes") == nullptr) {
        JsonMember section{"terrainTypes", tree.at, std::move(tree)};
        add_section(Section::terrain_types, section);
        return true;
    }
    if (const std::string_view mistake = is_manifest ? "" : mistaken_file(tree); !mistake.empty()) {
        reading_.error(tree.at, std::string{mistake});
        return false;
    }
    respell_fields(reading_, tree);
    if (is_manifest) {
        read_heading(tree);
    }
    for (JsonMember& member : members_of(tree)) {
        add_member(member, is_manifest);
    }
    return true;
}

}  // namespace wickdelve
