// Which pack is the game: taking one from files, leaving it, and keeping other packs' runs apart.
#pragma once

#include "app/app.hpp"
#include "app/flow/then.hpp"
#include "app/storage/run_lists.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::app {

struct Session;

struct Packs {
    std::shared_ptr<const Pack> current;
    std::shared_ptr<const Pack> home;  ///< to go back to: the core pack, or an exported game
};

/// Makes the edition that a link names the game, if it names one. Gives why not, if it cannot.
std::optional<std::string> take_launch_edition(Packs& packs, const Launch& launch);

/// Makes the pack in `launch.files` the game, if there is one. Gives its problems if it will not load.
std::vector<std::string> take_launch_pack(Packs& packs, Launch& launch);

/// Leaves any open run for the pack's title screen.
void change_pack(Session& session, const std::shared_ptr<const Pack>& pack, const Then& then = {});

/// Changes to a dropped pack and keeps a copy, or else lists its problems.
void open_pack(Session& session, const std::vector<File>& files);

/// Takes the runs of other packs out of `runs`, and gives a sentence for each of those packs.
std::vector<std::string> sort_out_other_packs(const Pack& pack, std::vector<StoredRun>& runs);

/// What the title screen says of packs. `elsewhere` is from `sort_out_other_packs`.
std::vector<ui::MenuItem> pack_items(Session& session, std::vector<std::string> elsewhere);

/// How to open what another pack is needed for.
std::string how_to_change_pack(const Packs& packs, const Host& host, std::string_view name);

}  // namespace wickdelve::app
