#include "cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>

#include <fmt/format.h>
#include <zlib.h>

#include "cli/commands.hpp"
#include "content/atlas/atlas.hpp"
#include "content/text.hpp"

namespace wickdelve::cli {
namespace {

constexpr unsigned read_chunk_bytes = 1U << 16U;

Problem unreadable(const std::string& path, std::error_code cause) {
    return {.file = path, .message = "cannot be read: " + lower_case(cause.message())};
}

std::error_code last_system_error() {
    return {errno, std::generic_category()};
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

std::expected<SourceFile, Problem> read_zipped(const std::string& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream{gzopen(path.c_str(), "rb"), gzclose};
    if (!stream) {
        return std::unexpected{unreadable(path, last_system_error())};
    }
    int state = Z_OK;
    auto file = read_within_limit(path, [&](char* buffer) {
        const int count = gzread(stream.get(), buffer, read_chunk_bytes);
        gzerror(stream.get(), &state);  // the next read would forget that the file was cut short
        return static_cast<std::size_t>(state == Z_OK ? count : 0);
    });
    if (file && (state != Z_OK || gzdirect(stream.get()) != 0)) {
        return std::unexpected{Problem{.file = path, .message = "this is not a whole REXPaint file (gzip)"}};
    }
    return file;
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

/// Editors and version control keep their own files under names that begin with a dot.
std::expected<std::vector<SourceFile>, Problem> read_pack_files(const std::string& folder) {
    std::vector<SourceFile> files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        const std::string path = entry->path().generic_string();
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored;
                   lower_case(path).ends_with(".json") && entry->is_regular_file(ignored)) {
            if (!is_within(entry->path(), folder)) {
                return std::unexpected{
                    Problem{.file = path, .message = "a pack cannot link outside its folder"}};
            }
            auto file = read_file(path);
            if (!file) {
                return std::unexpected{file.error()};
            }
            files.push_back(std::move(*file));
        }
    }
    if (error) {
        return std::unexpected{unreadable(folder, error)};
    }
    return files;
}

template <class T>
std::vector<std::string> ids_in(const Table<T>& table) {
    std::vector<std::string> ids(table.entries.size());
    std::ranges::transform(table.entries, ids.begin(), &T::id);
    return ids;
}

}  // namespace

std::expected<SourceFile, Problem> read_file(const std::string& path) {
    std::error_code not_a_plain_file;
    if (std::filesystem::file_size(path, not_a_plain_file) > max_file_bytes && !not_a_plain_file) {
        return std::unexpected{too_large(path)};
    }
    const auto close = [](std::FILE* open) { static_cast<void>(std::fclose(open)); };
    const std::unique_ptr<std::FILE, decltype(close)> stream{std::fopen(path.c_str(), "rb")};
    if (!stream) {
        return std::unexpected{unreadable(path, last_system_error())};
    }
    auto file = read_within_limit(
        path, [&](char* buffer) { return std::fread(buffer, 1, read_chunk_bytes, stream.get()); });
    if (std::ferror(stream.get()) != 0) {
        return std::unexpected{unreadable(path, last_system_error())};
    }
    return file;
}

bool names_a_pack(const std::string& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error) ||
           lower_case(std::filesystem::path{path}.filename().string()) == "pack.json";
}

LoadedPack read_pack(const std::string& folder) {
    std::error_code error;
    if (!std::filesystem::is_directory(folder, error)) {
        if (!error && names_a_pack(folder)) {
            const std::string parent = std::filesystem::path{folder}.parent_path().string();
            return read_pack(parent.empty() ? "." : parent);
        }
        return {
            .problems = {unreadable(folder, error ? error : make_error_code(std::errc::not_a_directory))}};
    }
    if (!file_in(folder, "pack.json")) {
        return {
            .problems = {{.file = folder, .message = "this folder has no pack.json, so it is not a pack"}}};
    }
    const auto files = read_pack_files(folder);
    return files ? load_pack(*files) : LoadedPack{.problems = {files.error()}};
}

LoadedMap read_map(const std::string& map, const std::shared_ptr<const Pack>& pack) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(map, error);
    if (!exists(status) || is_directory(status)) {
        const Table<DrawnMap>& maps = pack->atlas->maps;
        if (const Id<DrawnMap> id = maps.find(map)) {
            return {.pack = pack, .map = maps[id].map};
        }
        Problem problem = unreadable(map, error ? error : make_error_code(std::errc::is_a_directory));
        if (const std::string nearest = nearest_name(map, ids_in(maps)); !nearest.empty()) {
            problem.message += fmt::format("; did you mean the map {}?", in_quotes(nearest));
        }
        return {.problems = {problem}};
    }
    const auto file = lower_case(map).ends_with(".xp") ? read_zipped(map) : read_file(map);
    if (!file) {
        return {.problems = {file.error()}};
    }
    const auto beside = file_in(std::filesystem::path{map}.parent_path(), "terrainTypes.json");
    if (!beside) {
        return load_map(*file, nullptr, pack);
    }
    const auto terrain = read_file(beside->generic_string());
    return terrain ? load_map(*file, &*terrain, pack) : LoadedMap{.problems = {terrain.error()}};
}

std::shared_ptr<const Pack> open_pack(const std::string& folder) {
    if (folder.empty()) {
        return core_pack();
    }
    const LoadedPack loaded = read_pack(folder);
    print_problems(loaded.problems);
    return loaded.pack;
}

std::optional<LoadedMap> open_map(const std::string& map, const std::shared_ptr<const Pack>& pack) {
    LoadedMap loaded = read_map(map, pack);
    print_problems(loaded.problems);
    return loaded.pack ? std::optional{std::move(loaded)} : std::nullopt;
}

CallingId choose_calling(const Pack& pack, const std::string& id) {
    const CallingId calling = id.empty() ? CallingId{0} : pack.callings.find(id);
    if (!calling) {
        fail(fmt::format("there is no calling {}{}", in_quotes(id), suggestion(id, ids_in(pack.callings))));
    }
    return calling;
}

std::uint64_t choose_seed(std::optional<std::uint64_t> seed) {
    // Short enough to read out to a friend.
    return seed ? *seed : std::random_device{}();
}

void print_problems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) {
        fmt::print(stderr, "{}\n", format_problem(problem));
    }
}

int fail(std::string_view message) {
    fmt::print(stderr, "wickdelve: {}\n", harmless(message));
    return exit_bad_input;
}

}  // namespace wickdelve::cli
