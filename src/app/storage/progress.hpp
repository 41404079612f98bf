// progress.json: what the game has noted of the player, as against what the player has chosen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/menus/town/town.hpp"

namespace wickdelve::app {

inline constexpr std::string_view progress_file = "progress.json";

struct Progress {
    struct Played {
        std::string pack;      ///< `Pack::name`
        std::string last_run;  ///< the file that Continue opens
        std::string last_calling;
        std::string last_lantern;  ///< these three are as the menu of a new run was left
        std::string last_start;
        std::string last_region;
        int last_winter = 0;  ///< of the last run with a random seed
        ui::Town town;
        bool is_newcomer = false;  ///< no run so far but ones taken over from a replay or the demo
        int last_drawn_seed = 0;   ///< so that the next one can have the next turn in the pack's rotation
        std::vector<std::string>
            suggested;  ///< the ids of what last screens have said to try, the oldest first
        WICKDELVE_FIELDS(pack, last_run, last_calling, last_lantern, last_winter, town, last_drawn_seed,
                         is_newcomer, last_start, last_region, suggested)
    };

    /// A dropped pack of which there is a copy.
    struct KeptPack {
        std::string name;
        std::string title;
        WICKDELVE_FIELDS(name, title)
    };

    std::vector<Played> played;
    std::vector<std::string> set_aside;  ///< damaged saves that are no longer listed
    std::vector<std::string> hints_seen;
    std::vector<KeptPack> kept_packs;
    std::string open_pack;  ///< the name of the one that a reloaded page goes back to
    WICKDELVE_FIELDS(played, set_aside, hints_seen, kept_packs, open_pack)

    /// A newcomer's, before the pack's first run.
    [[nodiscard]] Played in(const std::string& pack) const;

    /// Adds the pack if it is not there.
    Played& entry_for(const std::string& pack);
};

}  // namespace wickdelve::app
