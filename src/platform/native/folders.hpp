// Where the player's settings, runs and exports go.
#pragma once

#include <string>

namespace wickdelve::platform {

/// Each is absolute, or empty if there is nowhere to put it.
struct Folders {
    std::string settings;
    std::string data;
    std::string downloads;
};

/// HOME or, without it, the account's own. Empty if there is neither.
std::string home_folder();

/// Under WICKDELVE_HOME if it is set, and otherwise where the XDG conventions put them.
Folders players_folders(const std::string& home = home_folder());

}  // namespace wickdelve::platform
