// Sorts the files of one pack into sections and drawings, and joins each drawing to its entry.
#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/load.hpp"
#include "loading/maps/map_file.hpp"
#include "loading/maps/read_map.hpp"
#include "loading/maps/tiled/files.hpp"
#include "loading/packs/pack_files.hpp"
#include "loading/packs/sections.hpp"

namespace wickdelve {
namespace {

/// A file in maps/ is a map and one in vaults/ is a pack's file, unless it shows that it is the other.
bool is_a_drawing(const Json& json, Section folder) {
    return folder == Section::maps ? json.find("maps") == nullptr : looks_like_a_map(json);
}

struct Gatherer {
    Reading& reading;
    std::span<const SourceFile> files;
    PackText text;
    SectionGatherer sections{reading, text};
    std::map<std::pair<Section, std::string>, std::string_view> drawn_in;  ///< the path of each drawing
    std::map<std::string_view, std::shared_ptr<const Json>> terrain_in;    ///< by folder

    void add_drawing(Section section, std::string_view path, std::optional<Drawing> drawing) {
        const std::pair key{section, drawing_id(path)};
        if (const auto [first, is_new] = drawn_in.try_emplace(key, path); is_new) {
            text.drawings[key].drawing = std::move(drawing);
        } else if (drawing) {
            reading.error(drawing->json.at, fmt::format("{} is drawn twice; the first is {}",
                                                        in_quotes(key.second), first->second));
        }
    }

    /// `path` is the file's within the pack.
    void add_file(const SourceFile& file, std::string_view path) {
        if (lower_case(path).ends_with(".json.txt")) {
            reading.error(reading.add_file(file.name),
                          "an editor has added .txt to this file's name; take it off");
            reading.lose(file.bytes);
            return;
        }
        if (is_a_tileset(file)) {
            return;
        }
        const std::optional<Section> folder = drawing_folder_of(path);
        std::optional<Drawing> parsed =
            parse_drawing(reading, file, files, /*crops=*/folder == Section::vaults);
        if (folder && is_named(path, terrain_file_name)) {
            terrain_in[folder_in_path(path)] =
                parsed ? std::make_shared<Json>(std::move(parsed->json)) : nullptr;
            reading.lacks_structure = reading.lacks_structure || !parsed;
        } else if (folder && (!parsed || is_a_drawing(parsed->json, *folder))) {
            add_drawing(*folder, path, std::move(parsed));
        } else if (!parsed || !sections.add_file(std::move(parsed->json), path)) {
            reading.lose(file.bytes);
        }
    }

    /// A drawing joins the entry that has its id, or else makes one.
    void join_drawing(Section section, JsonMember& entry, Drawing& drawing) {
        const auto drawn_twice = [&](const Json& again) {
            reading.error(again.at, fmt::format("{} already has this at {}", in_quotes(entry.key),
                                                reading.place_name(drawing.json.at)));
        };
        if (section == Section::vaults) {
            if (const Json* rows = entry.value.find("rows"); rows != nullptr && !rows->is_null()) {
                drawn_twice(*rows);
            }
        } else if (entry.value.members().empty() || drawing.json.object() == nullptr) {
            entry.value = std::move(drawing.json);
        } else {
            for (const std::string& field : names_of<MapFile>()) {
                if (entry.value.find(field) != nullptr && drawing.json.find(field) != nullptr) {
                    drawn_twice(*entry.value.find(field));
                }
            }
            std::ranges::move(std::get<Json::Object>(drawing.json.value),
                              std::back_inserter(std::get<Json::Object>(entry.value.value)));
        }
    }

    void join_drawings(Section section) {
        std::map<std::string, std::size_t> indices;
        for (std::size_t index = 0; index < text[section].size(); ++index) {
            indices.emplace(text[section][index].key, index);
        }
        for (auto& [key, file] : text.drawings) {
            if (key.first != section) {
                continue;
            }
            file.terrain_beside = terrain_in[folder_in_path(drawn_in[key])];
            const auto [index, is_new] = indices.try_emplace(key.second, text[section].size());
            if (is_new) {
                const Position at = file.drawing ? file.drawing->json.at : text.laws.at;
                text[section].push_back({key.second, at, {Json::Object{}, at}});
            }
            if (file.drawing) {
                join_drawing(section, text[section][index->second], *file.drawing);
            }
        }
    }
};

}  // namespace

PackText gather_files(Reading& reading, std::span<const SourceFile> files) {
    const auto by_path = files_by_path(files);
    if (by_path.empty()) {
        reading.error(reading.add_file(std::string{manifest_name}), "the pack has no pack.json");
        return {};
    }
    note_skipped_files(reading, files);
    std::size_t bytes = 0;
    for (std::size_t count = 0; const auto& [path, file] : by_path) {
        bytes += file->bytes.size();
        if (const std::optional<Problem> problem = pack_too_large(file->name, ++count, bytes)) {
            reading.error(reading.add_file(problem->file), problem->message);
            return {};
        }
    }
    Gatherer gatherer{reading, files};
    gatherer.text.folder = pack_folder_name(files);
    for (const auto& [path, file] : by_path) {
        gatherer.add_file(*file, path);
        if (reading.has_given_up() || reading.is_past_most_values()) {
            return {};
        }
    }
    gatherer.join_drawings(Section::vaults);
    gatherer.join_drawings(Section::maps);
    return std::move(gatherer.text);
}

}  // namespace wickdelve
