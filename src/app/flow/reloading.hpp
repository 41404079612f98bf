// Under --watch: what a saved pack or map does to whatever is on the screen. No browser gets here.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"

namespace wickdelve::app {

struct Session;

/// The pack or map that is loaded again whenever it is saved.
struct Watch {
    bool is_on = false;
    std::shared_ptr<const Map> map;   ///< as last loaded, if it is a map that is watched
    std::vector<std::string> errors;  ///< of the last save
};

void reload(Session& session, const Reloaded& saved);

}  // namespace wickdelve::app
