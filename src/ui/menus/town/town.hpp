// What a player has done for one pack's town, and what that has opened.
#pragma once

#include "content/model/pack.hpp"
#include "screen/text.hpp"

namespace wickdelve::ui {

/// It holds ids as text, so a window outlasts an edit that takes its deed away.
struct Town {
    struct Window {
        std::string deed;
        std::string run;      ///< the name of the one that lit it
        bool is_new = false;  ///< it has not been looked at
        WICKDELVE_FIELDS(deed, run, is_new)
    };

    std::vector<Window> windows;  ///< those that are lit
    int winters = 0;              ///< the last that is open
    WICKDELVE_FIELDS(windows, winters)

    /// Null while it is dark.
    [[nodiscard]] const Window* window_of(std::string_view deed) const;

    /// Takes in what `other` has and this lacks. Returns whether there was any.
    bool add(const Town& other);

    [[nodiscard]] int last_open_winter(const Pack& pack) const;
    [[nodiscard]] int count_lit(const Pack& pack) const;

    /// The deed that would open `option`, in which one thing is named. Null if it is open.
    [[nodiscard]] const Deed* lock_on(const Pack& pack, Reward option) const;
};

}  // namespace wickdelve::ui
