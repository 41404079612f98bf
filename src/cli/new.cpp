// `wickdelve new`: writes a small pack that plays as it is, from packs/templates.
#include <cctype>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/schemas.hpp"
#include "content/json.hpp"
#include "content/text.hpp"

namespace wickdelve::cli {

/// The files of packs/templates, named from there. The build writes it.
std::span<const SourceFile> template_files();

namespace {

bool is_plain_in_a_name(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_';
}

/// Every game on one site shares a store, in which its id keeps its saves apart. So the id has a random part.
std::string fresh_id(std::string_view name) {
    constexpr std::size_t longest_stem = 24;
    std::string stem = lower_case(name);
    std::erase_if(stem, [](char each) { return !is_plain_in_a_name(each); });
    return fmt::format("{}-{:06x}", stem.empty() ? "game" : stem.substr(0, longest_stem),
                       choose_seed({}) & 0xFF'FFFFU);
}

/// Without control characters and broken bytes, which the font would show as boxes.
std::string title_from(std::string_view name) {
    std::string title;
    for (const char32_t character : characters_of(harmless(name))) {
        title += character == U'\uFFFD' ? "" : utf8_of(character);
    }
    return title;
}

/// A template's pack.json, with the pack's own title and id.
std::string manifest_for(std::string text, std::string_view name) {
    const auto fill_in = [&](std::string_view blank, std::string_view value) {
        text.replace(text.find(blank), blank.size(), json_string(value));
    };
    // The id comes first in the file, so no title can be taken for its blank.
    fill_in(R"("My Game")", title_from(name));
    fill_in(R"("my-game-id")", fresh_id(name));
    return text;
}

std::vector<SourceFile> files_of_new_pack(std::string_view template_folder, std::string_view name) {
    std::vector<SourceFile> files;
    for (const SourceFile& file : template_files()) {
        if (file.name.starts_with(template_folder)) {
            const std::string path = file.name.substr(template_folder.size());
            files.push_back({path, path == "pack.json" ? manifest_for(file.bytes, name) : file.bytes});
        }
    }
    for (const SourceFile& schema : schema_files()) {
        files.push_back({".schemas/" + schema.name, schema.bytes});
    }
    return files;
}

/// A folder may hold hidden things already, such as .git, since a pack skips them.
std::optional<std::string> why_not_free(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::exists(fs::symlink_status(folder, error))) {
        return std::nullopt;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with('.') || name == ".schemas") {
            return fmt::format("it already holds {}. Choose a new or an empty folder", in_quotes(name));
        }
    }
    return error ? std::optional{error.message()} : std::nullopt;
}

std::error_code write_new_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error) {
        return error;
    }
    std::ofstream file{path, std::ios::binary | std::ios::noreplace};
    file << bytes;
    file.close();
    return file ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

/// A path as it can be pasted into a shell, and not be taken for a flag.
std::string as_shell_word(std::string_view path) {
    const std::string word = (path.starts_with('-') ? "./" : "") + harmless(path);
    const auto is_plain = [](char each) { return is_plain_in_a_name(each) || each == '.' || each == '/'; };
    if (std::ranges::all_of(word, is_plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char each : word) {
        quoted += each == '\'' ? std::string{R"('\'')"} : std::string{each};
    }
    return quoted + "'";
}

}  // namespace

int run_new(const NewOptions& options) {
    const std::filesystem::path folder{options.folder};
    const auto refuse = [&](std::string_view why) {
        return fail(fmt::format("cannot make a pack in {}: {}", in_quotes(options.folder), why));
    };
    if (const auto why = why_not_free(folder)) {
        return refuse(*why);
    }
    // By way of a file in it, so that "." and "name/" have a name too.
    const std::string name =
        std::filesystem::absolute(folder / "pack.json").lexically_normal().parent_path().filename().string();
    const std::vector<SourceFile> files = files_of_new_pack(options.standalone ? "game/" : "mod/", name);
    for (const SourceFile& file : files) {
        if (const std::error_code error = write_new_file(folder / file.name, file.bytes)) {
            return refuse(error.message());
        }
    }

    const std::string word = as_shell_word(options.folder);
    fmt::println("Made {} in {}:", options.standalone ? "a game" : "a pack that extends Wickdelve", word);
    for (const SourceFile& file : files) {
        if (!file.name.starts_with('.')) {
            fmt::println("  {}", file.name);
        }
    }
    fmt::print("\nPlay it, and see each change as you save:\n  wickdelve play --pack {0} --watch\n"
               "Find mistakes:\n  wickdelve check {0}\n"
               "See whether it can be won:\n  wickdelve simulate --pack {0} --policy tactician --seeds 1-20\n"
               "Make one file to share:\n  wickdelve export {0} -o game.html\n",
               word);
    return exit_done;
}

}  // namespace wickdelve::cli
