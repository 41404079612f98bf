// The first screen, and the two lists that it leads to: runs in progress and maps to roam.
#pragma once

#include "ui/menus/run_card.hpp"
#include "ui/menus/town/town.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct SavedRun {
    std::optional<RunCard> card;  ///< none if it cannot be opened
    std::string problem;
    Callback resume;
};

/// An item whose callback is empty is left out.
struct Title {
    std::shared_ptr<const Pack> pack;
    std::vector<SavedRun> saved_runs;                                   ///< the one played last comes first
    std::function<std::string()> today = [] { return std::string{}; };  ///< the title may be open overnight
    std::optional<std::string> seed;  ///< that a command or a link asked for
    int winter = 0;                   ///< likewise
    Callback descent;
    Callback daily;
    Callback practice;
    Callback roam;
    Callback demo;
    Callback history;
    Callback town;
    std::function<Town()> town_now;  ///< it changes when it is looked at
    Callback import_file;
    std::vector<MenuItem> about_packs;  ///< the runs of other packs, and the way out of this one
    Callback quit;
};

/// What the title calls an ordinary run.
std::string name_of_descent(const Pack& pack);

void open_title(Ui& ui, Title title);

struct RoamChoices {
    Callback dungeon;
    std::vector<std::string> map_ids;
    std::function<void(const std::string&)> map;
    Callback file;
};

void open_roam_choices(Ui& ui, const RoamChoices& choices);

}  // namespace wickdelve::ui
