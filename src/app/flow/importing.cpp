#include "app/flow/importing.hpp"

#include <fmt/format.h>

#include "app/flow/archives.hpp"
#include "app/flow/closing.hpp"
#include "app/flow/kept_packs.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/resuming.hpp"
#include "app/flow/roaming.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/storage/archive.hpp"
#include "app/storage/run_editions.hpp"
#include "content/wording.hpp"
#include "loading/load.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

std::string bare_name(const File& file) {
    return file.name.substr(file.name.rfind('/') + 1);
}

void open_map(Session& session, const File& file, std::span<const File> beside, const Then& then) {
    const auto loaded = std::make_shared<LoadedMap>(load_map({bare_name(file), file.bytes}, beside));
    if (!loaded->pack) {
        tell_lines(session.ui, "That is not a run, or a map that opens", problem_lines(loaded->problems));
        return;
    }
    leave_run(session, [&session, loaded, then] {
        roam_map(
            session, loaded->pack, loaded->map, [&session] { show_title(session); },
            warnings_for_log(loaded->problems));
        then();
    });
}

/// The game keeps a copy of its own, and never writes to the file that it came from.
void import_run(Session& session, const File& file, const Run& run, const Then& then) {
    if (run.is_over()) {
        watch_replay(session, {bare_name(file), file.bytes});
        then();
        return;
    }
    leave_run(session, [&session, bytes = file.bytes, then] {
        start_run(session, load_in_its_edition(session.packs.current, bytes).value(),
                  welcome_back(session.packs.current, bytes));
        then();
    });
}

}  // namespace

void choose_files(Session& session) {
    if (session.host.has_window()) {
        session.requests.send(ChooseFiles{});
        return;
    }
    const auto read = [&session](ui::Ui&, const std::string& path) {
        if (!path.empty()) {
            session.requests.send(ChooseFiles{path});
        }
    };
    constexpr int longest_path = 4096;
    ui::ask_for_text(session.ui, {.title = "Open a file",
                                  .prompt = "The path of a run, a map or a pack's folder.",
                                  .longest = longest_path,
                                  .on_done = read});
}

void open_dropped(Session& session, const FilesDropped& dropped) {
    const std::vector<File>& files = dropped.files;
    if (!dropped.failure.empty()) {
        tell_lines(session.ui, "That cannot be opened", {dropped.failure});
        return;
    }
    if (holds_a_pack(files)) {
        open_pack(session, files);
        return;
    }
    const auto file = std::ranges::find_if_not(files, goes_beside_a_map);
    if (file == files.end()) {
        if (!files.empty()) {
            tell_lines(session.ui, "That is only a map's terrain or tileset",
                       {"Open it together with its map."});
        }
        return;
    }
    const auto left =
        static_cast<int>(std::count_if(std::next(file), files.end(), std::not_fn(goes_beside_a_map)));
    const Then mention_the_rest = [&ui = session.ui, left, name = bare_name(*file)] {
        if (left > 0) {
            tell_lines(ui, "One file was opened",
                       {fmt::format("This is {}. Runs and maps open one at a time, so {} {} left.", name,
                                    counted(left, "other file"), left == 1 ? "was" : "were")});
        }
    };
    if (is_archive(file->bytes)) {
        import_archive(session, {bare_name(*file), file->bytes}, mention_the_rest);
    } else if (const auto run = load_in_its_edition(session.packs.current, file->bytes)) {
        import_run(session, *file, *run, mention_the_rest);
    } else if (run.error().kind == LoadFailure::Kind::other_pack) {
        const std::vector<std::string> refusal{
            fmt::format("{} {}.", bare_name(*file), run.error().message), "",
            how_to_change_pack(session.packs, session.host, run.error().pack)};
        open_kept_pack(
            session, run.error().pack, [&session, dropped] { open_dropped(session, dropped); },
            [&ui = session.ui, refusal] { tell_lines(ui, "That run is of another game", refusal); });
    } else if (run.error().kind != LoadFailure::Kind::not_a_run) {
        tell_lines(session.ui, "That run will not open",
                   {fmt::format("{} {}.", bare_name(*file), run.error().message)});
    } else {
        open_map(session, *file, files, mention_the_rest);
    }
}

}  // namespace wickdelve::app
