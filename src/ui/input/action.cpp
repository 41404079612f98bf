#include "ui/input/action.hpp"

#include "screen/text.hpp"

namespace wickdelve::ui {
namespace {

constexpr ActionInfo action_table[] = {
    {Action::north, "n", "North", ""},
    {Action::east, "e", "East", ""},
    {Action::south, "s", "South", ""},
    {Action::west, "w", "West", ""},
    {Action::north_east, "ne", "North-east", ""},
    {Action::south_east, "se", "South-east", ""},
    {Action::south_west, "sw", "South-west", ""},
    {Action::north_west, "nw", "North-west", ""},
    {Action::wait, "wait", "Wait a turn", "Lets the others move. It heals nothing."},
    {Action::use_here, "use", "Use what is here",
     "Pick up an item, light or feed a brazier, or take the stairs."},
    {Action::equip, "equip", "Equip what is here",
     "Picks up the gear that you stand on, and puts it on. That is two turns."},
    {Action::lantern, "lantern", "Shutter or open the lantern", "Takes no turn."},
    {Action::brighten, "brighten", "Brighten the lantern",
     "Turns it up or, at its brightest, back down. Takes no turn."},
    {Action::set_down, "bowl", "Set down or bowl the lantern",
     "It burns on where it stops. If it is down, you go and fetch it."},
    {Action::pack, "pack", "Open your pack",
     "Your inventory: use, drink, read, equip, throw or drop an item."},
    {Action::throw_item, "throw", "Throw an item",
     "Some things break where they land. Anything makes a noise."},
    {Action::again, "again", "Throw or use again",
     "Repeats your last throw, or the last item that you used."},
    {Action::throw_oil, "oil", "Throw or pour oil", "Spends some of the lantern's oil on a slick."},
    {Action::flint, "flint", "Strike your flint", "Sets fire to what is beside you."},
    {Action::shoot, "shoot", "Shoot", "With a ranged weapon."},
    {Action::skill, "skill", "Use your skill", "Lighting a brazier gives its charges back."},
    {Action::fight, "fight", "Fight the nearest foe", "Attacks it, or steps towards it."},
    {Action::explore, "explore", "Explore", "Walks on by itself until there is something to decide."},
    {Action::stairs, "stairs", "Go to the stairs", "Walks to them or, on them, descends."},
    {Action::search, "search", "Travel to something", "Lists the items and places that you remember here."},
    {Action::look, "look", "Look", "Examine anything: what it does, and your odds against it."},
    {Action::whole_floor, "map", "Show the whole map", "Until you act, or ask again."},
    {Action::describe, "describe", "Describe the scene", "What is around you, by direction and distance."},
    {Action::character, "character", "Your character", "Your skill, gear, boons and statuses, in full."},
    {Action::messages, "messages", "Past messages", ""},
    {Action::discoveries, "discoveries", "Discoveries",
     "The monsters that you have met and the items named."},
    {Action::commands, "commands", "All commands", ""},
    {Action::help, "help", "How to play", "Help on the aim of the game, the screen and the controls."},
    {Action::confirm, "confirm", "Confirm", ""},
    {Action::back, "back", "Back", ""},
    {Action::menu, "menu", "Menu", "Save and leave, or abandon the run."},
    {Action::settings, "settings", "Settings", "Keys, sound, contrast and motion."},
    {Action::undo, "undo", "Undo", "In practice, takes back your last turn."},
    {Action::console, "console", "Console",
     "In practice, places a monster, item or vault, or goes to any floor."},
    {Action::new_dungeon, "new", "New dungeon", "While roaming."},
    {Action::quit, "quit", "Quit", "A run is saved first."},
    {Action::zoom_in, "zoom-in", "Zoom in", ""},
    {Action::zoom_out, "zoom-out", "Zoom out", ""},
    {Action::zoom_reset, "zoom-reset", "Reset the zoom", ""},
    {Action::switch_look, "tiles", "Tiles or glyphs", "Switches how the map is drawn."},
    {Action::fullscreen, "fullscreen", "Full screen", ""},
};

constexpr bool is_in_order_of_enum() {
    for (std::size_t index = 0; index < std::size(action_table); ++index) {
        if (action_table[index].action != static_cast<Action>(index)) {
            return false;
        }
    }
    return true;
}
static_assert(is_in_order_of_enum());

/// Other words that people type for an action.
constexpr std::pair<std::string_view, Action> action_synonyms[] = {
    {"northeast", Action::north_east},
    {"southeast", Action::south_east},
    {"southwest", Action::south_west},
    {"northwest", Action::north_west},
    {"shutter", Action::lantern},
    {"change the lantern", Action::lantern},
    {"set down", Action::set_down},
    {"setdown", Action::set_down},
    {"fetch", Action::set_down},
    {"inventory", Action::pack},
    {"i", Action::pack},
    {"get", Action::use_here},
    {"take", Action::use_here},
    {"wield", Action::equip},
    {"wear", Action::equip},
    {"descend", Action::stairs},
    {">", Action::stairs},
    {"repeat", Action::again},
    {"attack", Action::fight},
    {"f", Action::fight},
    {"o", Action::explore},
    {"travel", Action::search},
    {"go", Action::search},
    {"d", Action::describe},
    {"l", Action::look},
    {"examine", Action::look},
    {"status", Action::character},
    {"?", Action::commands},
    {"cancel", Action::back},
    {"exit", Action::quit},
};

}  // namespace

std::span<const ActionInfo> all_actions() {
    return action_table;
}

const ActionInfo& info_of(Action action) {
    return action_table[static_cast<std::size_t>(action)];
}

std::optional<Action> action_named(std::string_view id) {
    const std::string word = screen::lower_case(id);
    for (const ActionInfo& info : action_table) {
        if (word == info.id || word == screen::lower_case(info.label)) {
            return info.action;
        }
    }
    for (const auto& [synonym, action] : action_synonyms) {
        if (word == synonym) {
            return action;
        }
    }
    return {};
}

std::optional<Point> direction_of(Action action) {
    const auto index = static_cast<std::size_t>(action);
    return index < eight_directions.size() ? std::optional{eight_directions[index]} : std::nullopt;
}

Action action_for(Point direction) {
    return static_cast<Action>(std::ranges::find(eight_directions, direction) - eight_directions.begin());
}

}  // namespace wickdelve::ui
