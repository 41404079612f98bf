#include "app/flow/packs.hpp"

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/kept_packs.hpp"
#include "app/flow/links.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "content/wording.hpp"
#include "loading/load.hpp"

namespace wickdelve::app {
namespace {

std::string how_to_play_a_pack(const Host& host) {
    return host.is_web() ? "To play a pack, drop its folder on this page."
                         : "To play a pack, import its pack.json, or start the game with --pack.";
}

}  // namespace

std::optional<std::string> take_launch_edition(Packs& packs, const Launch& launch) {
    if (!launch.edition || holds_a_pack(launch.files)) {
        return std::nullopt;
    }
    const auto edition = edition_named(*launch.edition);
    if (!edition) {
        return capitalised(edition.error()) + ".";
    }
    packs.current = packs.home = core_pack(*edition);
    return std::nullopt;
}

std::vector<std::string> take_launch_pack(Packs& packs, Launch& launch) {
    if (!holds_a_pack(launch.files)) {
        return {};
    }
    const LoadedPack loaded = load_pack(std::exchange(launch.files, {}));
    if (!loaded.pack) {
        return problem_lines(loaded.problems);
    }
    packs.current = packs.home = loaded.pack;
    return {};
}

void change_pack(Session& session, const std::shared_ptr<const Pack>& pack, const Then& then) {
    leave_run(session, [&session, pack, then] {
        if (pack->name != session.packs.current->name) {
            session.watch = {};
        }
        session.packs.current = pack;
        session.profile.edit_progress([name = pack->name == session.packs.home->name ? "" : pack->name](
                                          Progress& progress) { progress.open_pack = name; });
        show_title(session, then);
    });
}

void open_pack(Session& session, const std::vector<File>& files) {
    if (const LoadedPack loaded = load_pack(files); loaded.pack) {
        change_pack(session, loaded.pack, [&session, files, pack = loaded.pack] {
            if (pack->name != session.packs.home->name) {
                keep_pack(session, *pack, files);
            }
            watch_waiting_link(session);
        });
    } else {
        tell_lines(session.ui, "The pack will not load", problem_lines(loaded.problems));
    }
}

std::vector<std::string> sort_out_other_packs(const Pack& pack, std::vector<StoredRun>& runs) {
    std::vector<std::string> sentences;
    const auto is_others = [&](const StoredRun& run) { return run.pack && *run.pack != pack.name; };
    for (auto other = runs.begin(); (other = std::ranges::find_if(runs, is_others)) != runs.end();) {
        const std::string name = other->pack.value_or("");
        const auto count = std::erase_if(runs, [&](const StoredRun& run) { return run.pack == name; });
        sentences.push_back(fmt::format("{} {} {}.", counted(static_cast<int>(count), "other run"),
                                        count == 1 ? "needs" : "need", pack_in_words(name)));
    }
    return sentences;
}

std::vector<ui::MenuItem> pack_items(Session& session, std::vector<std::string> elsewhere) {
    const bool has_kept_packs = !session.profile.progress().kept_packs.empty();
    std::vector<ui::MenuItem> items;
    if (const Host::Workshop offer = session.host.workshop; offer != Host::Workshop::none) {
        const bool is_remix = offer == Host::Workshop::remix;
        items.push_back({.label = is_remix ? "Remix" : "Workshop",
                         .choose = [&session](ui::Ui&) { session.requests.send(OpenWorkshop{}); },
                         .detail = {{is_remix ? "Open this game's files, and change them."
                                              : "Make a game of your own."}}});
    }
    if (!elsewhere.empty()) {
        const std::string first = elsewhere.front();
        elsewhere.insert(elsewhere.end(), {"", how_to_play_a_pack(session.host)});
        if (has_kept_packs) {
            elsewhere.emplace_back("Those that you have opened before are under Packs.");
        }
        items.push_back(
            {.label = "Other games' runs",
             .choose = [elsewhere](ui::Ui& ui) { tell_lines(ui, "Runs of other games", elsewhere); },
             .detail = {{first}}});
    }
    if (has_kept_packs) {
        items.push_back({.label = "Packs",
                         .choose = [&session](ui::Ui&) { show_kept_packs(session); },
                         .detail = {{"The packs that you have opened before."}}});
    }
    if (session.packs.current != session.packs.home) {
        items.push_back({.label = "Leave the pack",
                         .choose = [&session](ui::Ui&) { change_pack(session, session.packs.home); },
                         .value = session.packs.current->name,
                         .detail = {{fmt::format("Go back to {}.", session.packs.home->laws.title)}}});
    }
    return items;
}

std::string how_to_change_pack(const Packs& packs, const Host& host, std::string_view name) {
    if (name == packs.home->name) {
        return "Leave this pack first, on the title screen.";
    }
    if (name.empty()) {
        return "Open it in Wickdelve itself.";
    }
    return how_to_play_a_pack(host);
}

}  // namespace wickdelve::app
