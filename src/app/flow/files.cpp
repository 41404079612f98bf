// Files that come in, by a chooser or a drop, and files and links that go out.
#include <fmt/format.h>

#include "app/flow/session.hpp"
#include "content/load.hpp"
#include "content/wording.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view terrain_file = "terrainTypes.json";
constexpr std::size_t most_problems_shown = 20;
constexpr std::size_t longest_seed_in_name = 24;

/// With its last slash; empty for a bare name.
std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string bare_name(const File& file) {
    return file.name.substr(folder_of(file.name).size());
}

bool is_terrain_file(const File& file) {
    return screen::lower_case(bare_name(file)) == screen::lower_case(terrain_file);
}

std::vector<std::string> problem_lines(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : std::span{problems}.first(std::min(problems.size(), most_problems_shown))) {
        lines.push_back(format_problem(problem));
    }
    if (problems.size() > lines.size()) {
        lines.push_back(fmt::format("And {} more.", problems.size() - lines.size()));
    }
    return lines;
}

void open_map(Session& session, const File& file, const std::optional<std::string>& terrain) {
    const SourceFile terrain_types{std::string{terrain_file}, terrain.value_or("")};
    const auto loaded = std::make_shared<LoadedMap>(
        load_map({bare_name(file), file.bytes}, terrain ? &terrain_types : nullptr));
    if (!loaded->pack) {
        tell_lines(session, "That is not a run, or a map that opens", problem_lines(loaded->problems));
        return;
    }
    Events warnings;
    for (std::string& line : problem_lines(loaded->problems)) {
        warnings.emplace_back(event::Message{std::move(line), Tone::warning});
    }
    leave_run(session, [&session, loaded, warnings] {
        roam_map(session, loaded->pack, loaded->map, [&session] { show_title(session); }, warnings);
    });
}

/// The game keeps a copy of its own, and never writes to the file that it came from.
void import_run(Session& session, const File& file, const Run& run) {
    if (run.view().outcome != Outcome::playing) {
        watch_replay(session, {bare_name(file), file.bytes});
        return;
    }
    leave_run(session, [&session, bytes = file.bytes] {
        start_run(session, load_run(session.pack, bytes).value(), welcome_back(session, bytes));
    });
}

/// Only letters and digits of the seed get into it.
std::string export_name(const Origin& origin) {
    std::string seed = origin.seed.substr(0, longest_seed_in_name);
    std::ranges::replace_if(
        seed, [](char c) { return (c < '0' || c > '9') && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z'); },
        '-');
    return fmt::format("wickdelve-{}.json", seed);
}

}  // namespace

void choose_files(Session& session) {
    if (session.host.kind == Host::Kind::window || session.is_web()) {
        session.errands.send(ChooseFiles{});
        return;
    }
    const auto read = [&session](ui::Ui&, const std::string& path) {
        if (!path.starts_with('/')) {
            tell_lines(session, "That is not a full path", {"It must begin with a slash."});
            return;
        }
        session.errands.read(path, [&session, path](const Stored& file) {
            if (file.result == Stored::Result::done) {
                open_files(session, {{path, file.bytes}});
            } else {
                const bool is_missing = file.result == Stored::Result::missing;
                tell_lines(session, "The file cannot be read",
                           {fmt::format("{}: {}.", path, is_missing ? "there is no such file" : file.bytes)});
            }
        });
    };
    constexpr int longest_path = 4096;
    ui::ask_for_text(session.ui, {.title = "Open a file",
                                  .prompt = "The full path of a run or a map.",
                                  .longest = longest_path,
                                  .on_done = read});
}

void open_files(Session& session, std::vector<File> files) {
    const auto terrain = std::ranges::find_if(files, is_terrain_file);
    const auto file = std::ranges::find_if_not(files, is_terrain_file);
    if (file == files.end()) {
        if (!files.empty()) {
            tell_lines(session, "That is only a map's terrain", {"Open it together with its map."});
        }
        return;
    }
    if (const auto run = load_run(session.pack, file->bytes)) {
        import_run(session, *file, *run);
    } else if (run.error().kind != LoadFailure::Kind::not_a_run) {
        tell_lines(session, "That run will not open",
                   {fmt::format("{} {}.", bare_name(*file), run.error().message)});
    } else if (terrain != files.end()) {
        open_map(session, *file, terrain->bytes);
    } else if (!file->name.starts_with('/')) {
        open_map(session, *file, {});
    } else {
        const std::string path = folder_of(file->name) + std::string{terrain_file};
        session.errands.read(path, [&session, map = std::move(*file)](const Stored& beside) {
            const bool is_there = beside.result == Stored::Result::done;
            open_map(session, map, is_there ? std::optional{beside.bytes} : std::nullopt);
        });
    }
}

void export_file(Session& session, const Origin& origin, std::string bytes) {
    session.errands.download(export_name(origin), std::move(bytes), [&session](const Stored& stored) {
        if (stored.result == Stored::Result::done) {
            tell_lines(session, "Exported",
                       {stored.bytes, "", "Import that file anywhere, to go on with it or to watch it."});
        } else {
            tell_lines(session, "The export failed", {capitalised(stored.bytes) + "."});
        }
    });
}

void share_link(Session& session, const Recording& recording) {
    session.errands.share(write_recording(recording), [&session](const Stored& stored) {
        if (stored.result != Stored::Result::done) {
            tell_lines(session, "No link could be made", {capitalised(stored.bytes) + "."});
        }
    });
}

void tell_lines(Session& session, std::string title, const std::vector<std::string>& lines, ui::Deed then) {
    std::vector<screen::Text> paragraphs;
    paragraphs.reserve(lines.size());
    for (const std::string& line : lines) {
        paragraphs.push_back({{line}});
    }
    ui::tell(session.ui, std::move(title), std::move(paragraphs), std::move(then));
}

}  // namespace wickdelve::app
