// Under --watch: what a saved pack or map does to whatever is on the screen. The workshop watches too.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"
#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

/// The pack or map that is loaded again whenever it is saved.
struct Watch {
    bool is_on = false;
    bool is_quiet = false;            ///< edits come at each key, so the log does not tell of them
    std::shared_ptr<const Map> map;   ///< as last loaded, if it is a map that is watched
    std::vector<std::string> errors;  ///< of the last save
    std::function<void(const Run&, const Command&)> before_turn;
};

void reload(Session& session, const Reloaded& saved);

}  // namespace wickdelve::app
