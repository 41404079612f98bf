// Hints for a newcomer. Each is shown once, when its subject is first met, and all are in the help.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <wickdelve/grid/point.hpp>

namespace wickdelve {
struct Pack;
struct View;
}  // namespace wickdelve

namespace wickdelve::ui {

class Ui;

struct Tip {
    std::string_view id;    ///< a pack rewords it by this, in `OwnTips`
    std::string_view text;  ///< an action's id in braces stands for its key
    bool (*applies)(const View&);
    bool is_urgent = false;  ///< it takes the place of one that is showing, and goes when its subject does
    bool (*suits)(const Pack&) = nullptr;        ///< with none, it suits every game
    bool (*is_followed)(const View&) = nullptr;  ///< the player has done what it says, and needs it no more
};

/// The most pressing first.
std::span<const Tip> all_tips();

/// Whether the game has what the tip speaks of. Of tips that share an id, at most one suits.
bool suits(const Tip& tip, const Pack& pack);

/// The pack's own words for it, or else the game's with the pack's nouns.
std::string text_of(const Tip& tip, const Pack& pack);

/// What the settings remember it by. One that a pack has reworded is new, although the game's has been seen.
std::string name_when_seen(std::string_view id, const Pack& pack);

/// One that applies and has never been shown, or null.
const Tip* due_tip(const Ui& ui, const View& view);

/// A brazier in view and in reach, for as long as the player has never been told how to light one.
std::optional<Point> place_of_lesson(const Ui& ui, const View& view);

}  // namespace wickdelve::ui
