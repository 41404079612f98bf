// The game keeps a copy of each pack that is dropped, the latest of each name, so that its runs and links
// open later without it.
#pragma once

#include "app/flow/then.hpp"
#include "app/protocol.hpp"
#include "content/model/pack.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::app {

struct Session;

/// `pack` was loaded from `files`. The player is told if no copy can be kept.
void keep_pack(Session& session, const Pack& pack, const std::vector<File>& files);

/// Goes to the title screen of the kept pack with this name, and then on to `then`. If there is no such
/// copy, or it will not load, it only calls `otherwise`.
void open_kept_pack(Session& session, const std::string& name, const Then& then, const Then& otherwise);

/// The list of them, to play or to forget.
void show_kept_packs(Session& session);

}  // namespace wickdelve::app
