#include "platform/native/sources.hpp"

#include <cstdio>
#include <filesystem>

#include <fmt/format.h>
#include <zlib.h>

#include "content/atlas/atlas.hpp"
#include "content/text.hpp"
#include "loading/art/icon_set.hpp"
#include "platform/native/descriptor.hpp"
#include "platform/native/program.hpp"

namespace wickdelve::platform {
namespace {

constexpr unsigned read_chunk_bytes = 1U << 16U;

Problem unreadable(const std::string& path, std::error_code cause) {
    return {.file = path, .message = "cannot be read: " + lower_case(cause.message())};
}

/// Calls `read_chunk(buffer)`, which gives the bytes that it read, until it gives none or the limit is past.
template <class ReadChunk>
std::expected<SourceFile, Problem> read_within_limit(const std::string& path, ReadChunk read_chunk) {
    SourceFile file{path, {}};
    std::string buffer(read_chunk_bytes, '\0');
    while (const std::size_t count = read_chunk(buffer.data())) {
        if (file.bytes.size() + count > max_file_bytes) {
            return std::unexpected{too_large(path)};
        }
        file.bytes.append(buffer, 0, count);
    }
    return file;
}

std::expected<SourceFile, Problem> read_as_it_is(const std::string& path) {
    std::error_code not_a_plain_file;
    if (std::filesystem::file_size(path, not_a_plain_file) > max_file_bytes && !not_a_plain_file) {
        return std::unexpected{too_large(path)};
    }
    const auto close = [](std::FILE* open) { static_cast<void>(std::fclose(open)); };
    const std::unique_ptr<std::FILE, decltype(close)> stream{std::fopen(path.c_str(), "rb")};
    if (!stream) {
        return std::unexpected{unreadable(path, last_error())};
    }
    auto file = read_within_limit(
        path, [&](char* buffer) { return std::fread(buffer, 1, read_chunk_bytes, stream.get()); });
    if (std::ferror(stream.get()) != 0) {
        return std::unexpected{unreadable(path, last_error())};
    }
    return file;
}

std::expected<SourceFile, Problem> read_zipped(const std::string& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream{gzopen(path.c_str(), "rb"), gzclose};
    if (!stream) {
        return std::unexpected{unreadable(path, last_error())};
    }
    int state = Z_OK;
    auto file = read_within_limit(path, [&](char* buffer) {
        const int count = gzread(stream.get(), buffer, read_chunk_bytes);
        gzerror(stream.get(), &state);  // the next read would forget that the file was cut short
        return static_cast<std::size_t>(state == Z_OK ? count : 0);
    });
    return state == Z_OK ? std::move(file) : read_as_it_is(path);
}

/// The file in `folder` with this name in any letter case, since other systems do not tell them apart.
std::optional<std::filesystem::path> file_in(const std::filesystem::path& folder, std::string_view name) {
    std::error_code error;
    if (std::filesystem::exists(folder / name, error)) {
        return folder / name;
    }
    for (const auto& entry : std::filesystem::directory_iterator{folder / ".", error}) {
        if (lower_case(entry.path().filename().string()) == lower_case(name)) {
            return folder / entry.path().filename();
        }
    }
    return std::nullopt;
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path relative = std::filesystem::relative(path, folder, error);
    return !relative.empty() && *relative.begin() != "..";
}

/// A file that nobody named, and so must not be a pipe or a device, which could be read from for ever.
std::expected<SourceFile, Problem> read_plain_file(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error) && !error) {
        return std::unexpected{Problem{.file = path.generic_string(), .message = "this is not a plain file"}};
    }
    return read_source(path.generic_string());
}

/// The set lies in the same place in a build folder as in an installation.
void add_named_icons(std::vector<SourceFile>& files) {
    const IconNames wanted = icons_wanted_by(files);
    if (wanted.empty()) {
        return;
    }
    const auto set = read_as_it_is((program_folder().parent_path() / "share/wickdelve/icons.json").string());
    if (auto icons = set ? file_of_icons(wanted, set->bytes, files) : std::nullopt) {
        files.push_back(std::move(*icons));
    }
}

Sources read_folder(const std::filesystem::path& folder) {
    std::vector<SourceFile> files;
    std::vector<SourceFile> skipped;
    std::size_t bytes = 0;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (std::error_code ignored; entry->is_directory(ignored)) {
            if (path.filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            }
            continue;
        }
        if (const std::string within = path.lexically_relative(folder).generic_string();
            !is_pack_file(within)) {
            if (is_skipped_file(within) && skipped.size() < max_skipped_files) {
                skipped.push_back({path.generic_string(), {}});
            }
            continue;
        }
        if (!is_within(path, folder)) {
            return std::unexpected{
                Problem{.file = path.generic_string(), .message = "a pack cannot link outside its folder"}};
        }
        auto file = read_plain_file(path);
        if (!file) {
            return std::unexpected{file.error()};
        }
        bytes += file->bytes.size();
        if (const std::optional<Problem> problem = pack_too_large(file->name, files.size() + 1, bytes)) {
            return std::unexpected{*problem};
        }
        files.push_back(std::move(*file));
    }
    if (error) {
        return std::unexpected{unreadable(folder.generic_string(), error)};
    }
    add_named_icons(files);
    std::ranges::move(skipped, std::back_inserter(files));
    return files;
}

}  // namespace

std::expected<SourceFile, Problem> read_source(const std::string& path) {
    return lower_case(path).ends_with(".xp") ? read_zipped(path) : read_as_it_is(path);
}

bool names_a_pack(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error) ||
           lower_case(std::filesystem::path{path}.filename().string()) == manifest_name;
}

Sources read_pack_files(const std::string& path) {
    std::error_code error;
    std::filesystem::path folder{path};
    if (!std::filesystem::is_directory(folder, error)) {
        if (error || !names_a_pack(path)) {
            return std::unexpected{
                unreadable(path, error ? error : make_error_code(std::errc::not_a_directory))};
        }
        folder = folder.has_parent_path() ? folder.parent_path() : ".";
    }
    if (!folder.has_filename()) {
        folder = folder.parent_path();
    }
    if (folder.filename() == "." || folder.filename() == "..") {
        folder = std::filesystem::canonical(folder, error);
    }
    if (error || !file_in(folder, manifest_name)) {
        const char* const cause =
            file_in(folder, "pack.json.txt") ? "; take the .txt off the name of pack.json.txt" : "";
        return std::unexpected{
            Problem{.file = path,
                    .message = fmt::format("this folder has no pack.json, so it is not a pack{}", cause)}};
    }
    return read_folder(folder);
}

Sources read_map_files(const std::string& path) {
    auto map = read_source(path);
    if (!map) {
        return std::unexpected{map.error()};
    }
    std::vector<SourceFile> files;
    files.push_back(std::move(*map));
    if (const auto beside = file_in(std::filesystem::path{path}.parent_path(), terrain_file_name)) {
        auto terrain = read_plain_file(*beside);
        if (!terrain) {
            return std::unexpected{terrain.error()};
        }
        files.push_back(std::move(*terrain));
    }
    // The loader says which is missing.
    for (const std::string& named : tilesets_named_by(files.front())) {
        if (auto tileset = read_plain_file(std::filesystem::path{path}.parent_path() / named)) {
            files.push_back(std::move(*tileset));
        }
    }
    return files;
}

std::vector<std::string> source_paths(const std::string& path) {
    std::vector<std::string> paths{path};
    std::error_code error;
    // A pipe can be read only once.
    const Sources files =
        names_a_pack(path)
            ? read_pack_files(path).transform([](const auto& all) { return without_skipped_files(all); })
        : std::filesystem::is_regular_file(path, error) ? read_map_files(path)
                                                        : Sources{};
    for (const SourceFile& file : files.value_or(std::vector<SourceFile>{})) {
        paths.push_back(file.name);
    }
    return paths;
}

std::expected<PackStack, Problem> read_stack_files(const std::vector<std::string>& paths) {
    PackStack stack;
    for (const std::string& path : paths) {
        if (stack.size() == max_stacked_packs) {
            return std::unexpected{
                Problem{.file = path,
                        .message = fmt::format("this is past the limit of {} packs", max_stacked_packs)}};
        }
        Sources files = read_pack_files(path);
        if (!files) {
            return std::unexpected{files.error()};
        }
        stack.push_back(std::move(*files));
    }
    return stack;
}

LoadedPack read_pack(const std::vector<std::string>& paths) {
    const auto stack = read_stack_files(paths);
    return stack ? load_stack(*stack) : LoadedPack{.problems = {stack.error()}};
}

LoadedMap read_map(const std::string& map, const std::shared_ptr<const Pack>& pack) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(map, error);
    if (exists(status) && !is_directory(status)) {
        const Sources files = read_map_files(map);
        return files ? load_map(files->front(), std::span{*files}.subspan(1), pack)
                     : LoadedMap{.problems = {files.error()}};
    }
    for (int edition = latest_edition; edition >= first_edition; --edition) {
        const std::shared_ptr<const Pack> owner = pack ? pack : core_pack(edition);
        if (const Id<DrawnMap> id = owner->atlas->maps.find(map)) {
            return {.pack = owner, .map = owner->atlas->maps[id].map};
        }
    }
    const Table<DrawnMap>& maps = (pack ? pack : core_pack())->atlas->maps;
    Problem problem = unreadable(map, error ? error : make_error_code(std::errc::is_a_directory));
    std::vector<std::string> ids(maps.entries.size());
    std::ranges::transform(maps.entries, ids.begin(), &DrawnMap::id);
    if (const std::string nearest = nearest_name(map, ids); !nearest.empty()) {
        problem.message += fmt::format("; did you mean the map {}?", in_quotes(nearest));
    }
    return {.problems = {problem}};
}

}  // namespace wickdelve::platform
