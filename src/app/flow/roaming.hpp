// Walking a map. Nothing here is saved.
#pragma once

#include <string>

#include "app/flow/then.hpp"
#include "run/run.hpp"

namespace wickdelve::ui {
class PlayPage;
}

namespace wickdelve::app {

struct Session;

/// The map that is being walked.
struct Roaming {
    Run run;
    std::string map_id;  ///< if it is one of the pack's
    ui::PlayPage* page = nullptr;
};

void choose_roam(Session& session);
void roam_dungeon(Session& session, const std::string& seed, const Then& on_quit);
void roam_named_map(Session& session, const std::string& id, const Then& on_quit);
void roam_map(Session& session, std::shared_ptr<const Pack> pack, const Map& map, const Then& on_quit,
              const Events& greeting = {});

}  // namespace wickdelve::app
