#include "loading/packs/pack_files.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/text.hpp"
#include "loading/load.hpp"
#include "loading/maps/tiled/files.hpp"

namespace wickdelve {
namespace {

/// The path before the topmost pack.json, if there is one.
std::optional<std::string_view> root_folder(std::span<const SourceFile> files) {
    std::optional<std::string_view> root;
    for (const SourceFile& file : files) {
        if (is_named(file.name, manifest_name) &&
            (!root || folder_in_path(file.name).size() < root->size())) {
            root = folder_in_path(file.name);
        }
    }
    return root;
}

bool is_kept_by_a_tool(std::string_view path) {
    const std::string lower = '/' + lower_case(path);
    return lower.contains("/.") || lower.contains("/__macosx/") || lower.ends_with(".schema.json");
}

}  // namespace

bool holds_a_pack(std::span<const SourceFile> files) {
    return root_folder(files).has_value();
}

std::string pack_folder_name(std::span<const SourceFile> files) {
    const std::string_view root = root_folder(files).value_or("");
    const std::string_view folder = root.substr(0, root.find_last_not_of("./") + 1);
    return std::string{folder.substr(folder.rfind('/') + 1)};
}

bool is_pack_file(std::string_view path) {
    const std::string lower = '/' + lower_case(path);
    if (is_kept_by_a_tool(path)) {
        return false;
    }
    const std::string_view name = std::string_view{lower}.substr(lower.rfind('/') + 1);
    const bool is_note = std::ranges::any_of(std::array{"readme", "license", "licence", "notes."},
                                             [&](const char* word) { return name.starts_with(word); });
    // Notepad adds .txt to a name that is typed in full, and the maker must hear of it.
    return name.ends_with(".json") || name.ends_with(".json.txt") || names_a_tileset(name) ||
           (map_format_of(name) != MapFormat::json && drawing_folder_of(path) && !is_note);
}

bool is_skipped_file(std::string_view path) {
    return !is_kept_by_a_tool(path) && !is_pack_file(path);
}

std::vector<SourceFile> without_skipped_files(std::vector<SourceFile> files) {
    const std::string root{root_folder(files).value_or("")};
    std::erase_if(files, [&](const SourceFile& file) {
        return file.name.starts_with(root) &&
               is_skipped_file(std::string_view{file.name}.substr(root.size()));
    });
    return files;
}

void note_skipped_files(Reading& reading, std::span<const SourceFile> files) {
    const std::string_view root = root_folder(files).value_or("");
    for (const SourceFile& file : files) {
        if (const std::string_view name = file.name;
            name.starts_with(root) && is_skipped_file(name.substr(root.size()))) {
            const std::string_view bare = name.substr(folder_in_path(name).size());
            reading.skipped_files.try_emplace(lower_case(bare.substr(0, bare.find('.'))),
                                              name.substr(root.size()));
        }
    }
}

std::optional<Problem> pack_too_large(std::string_view file, std::size_t files, std::size_t bytes) {
    if (files <= max_pack_files && bytes <= max_pack_bytes) {
        return std::nullopt;
    }
    return Problem{.file = std::string{file},
                   .message = "with this file the pack is past the limit of " +
                              (files > max_pack_files ? fmt::format("{} files", max_pack_files)
                                                      : fmt::format("{} MiB", max_pack_bytes / mebibyte))};
}

std::map<std::string_view, const SourceFile*> files_by_path(std::span<const SourceFile> files) {
    const std::optional<std::string_view> root = root_folder(files);
    std::map<std::string_view, const SourceFile*> by_path;
    for (const SourceFile& file : files) {
        const std::string_view name = file.name;
        if (root && name.starts_with(*root) && is_pack_file(name.substr(root->size()))) {
            by_path.emplace(name.substr(root->size()), &file);
        }
    }
    return by_path;
}

std::optional<Section> drawing_folder_of(std::string_view path) {
    for (const Section section : {Section::maps, Section::vaults}) {
        if (lower_case(path).starts_with(enum_name(section) + '/')) {
            return section;
        }
    }
    return std::nullopt;
}

std::string drawing_id(std::string_view path) {
    path.remove_prefix(path.find('/') + 1);
    return std::string{path.substr(0, path.rfind('.'))};
}

std::string_view folder_in_path(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

bool is_named(std::string_view path, std::string_view name) {
    return lower_case(path.substr(folder_in_path(path).size())) == lower_case(name);
}

}  // namespace wickdelve
