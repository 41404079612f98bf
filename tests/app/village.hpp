// A small town of the tests' own, so that tuning the core game's fails none of them.
#pragma once

#include "app/desk.hpp"
#include "app/storage/progress.hpp"
#include "app/storage/record.hpp"
#include "scene/scene.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {

inline constexpr const char* village_mod = R"({
  "town": "Ember", "ending": "It is warm.",
  "scoring": { "floor": 100, "guardian": 200, "deed": 25, "homecoming": 150, "win": 1000 },
  "finale": { "heading": "It catches", "alone": "Nobody came.",
              "oil": [{ "atLeast": 0, "text": "It was dry." }, { "atLeast": 10, "text": "You had {oil} left." }] },
  "counters": [{ "id": "saved" }],
  "monsters": [
    { "id": "mouse", "glyph": "m", "health": 1, "behaviours": [{ "behaviour": "guard", "radius": 0 }] },
    { "id": "gaoler", "glyph": "j", "health": 1, "behaviours": [{ "behaviour": "guard", "radius": 0 }],
      "traits": { "triggers": [{ "on": "death", "effects": [{ "effect": "add", "counter": "saved" }] }] } }
  ],
  "winters": [{ "id": "sleet", "name": "Sleet", "rule": "It sleets." }, { "id": "hail", "name": "Hail", "rule": "It hails." }],
  "startingLanterns": [{ "id": "dim", "name": "dim lamp", "traits": { "stats": { "lightRadius": -1 } } }],
  "laterStarts": [{ "id": "deep", "floor": 4 }],
  "deeds": [
    { "id": "inn", "name": "the inn", "how": "Kill something.", "on": "kill", "opens": { "calling": "prowler" } },
    { "id": "mill", "name": "the mill", "how": "Reach floor 3.", "floor": 3, "opens": { "lantern": "dim" } },
    { "id": "farm", "name": "the farm", "how": "Free the farmer.", "when": [{ "counter": "saved" }], "homecoming": "The farmer is home." },
    { "id": "hall", "name": "the hall", "how": "Win.", "wins": true, "opens": { "start": "deep" } }
  ]
})";

inline Launch in_village(Launch launch = {}) {
    static const auto pack = steady_pack_with(village_mod);
    launch.core = pack;
    return launch;
}

/// A mouse is to the west, and a wait is the end.
inline std::string village_death(RunMode mode = RunMode::descent, const char* seed = "9") {
    Scene scene{Stage{.rows = {"m@..R"},
                      .legend = {{'m', "mouse"}, {'R', "hound"}},
                      .calling = "warden",
                      .mod = village_mod,
                      .health = 1}};
    return save_run(Run::take_up({.mode = mode, .seed = seed}, std::move(scene.game()))).value();
}

/// Enter wins it.
inline std::string village_win(int oil, bool frees_farmer = false) {
    Scene scene{Stage{.rows = {"j@H"},
                      .legend = {{'j', "gaoler"}, {'H', "hearth"}},
                      .calling = "warden",
                      .lantern = "shuttered",
                      .mod = village_mod,
                      .depth = steady_pack()->last_depth()}};
    if (frees_farmer) {
        scene.move(west);
    }
    scene.move(east);
    scene.edit([oil](World& world) { world.hero.lantern.oil = oil; });
    return save_run(Run::take_up({.seed = "9"}, std::move(scene.game()))).value();
}

/// Continues a `village_death` to its last screen.
inline void kill_mouse_and_die(Desk& desk) {
    desk.choose("Continue");
    desk.press("ArrowLeft");
    for (int turn = 0; turn < 10 && desk.words.title != "You have died"; ++turn) {
        desk.type("wait");
        desk.wait(3000);
    }
    REQUIRE(desk.words.title == "You have died");
}

inline ui::Town town_on(const Disk& disk) {
    const auto file = disk.files.find("progress.json");
    return file == disk.files.end() ? ui::Town{}
                                    : record_from<Progress>("", file->second).value().in("").town;
}

inline std::vector<std::string> windows_on(const Disk& disk) {
    std::vector<std::string> deeds;
    for (const ui::Town::Window& window : town_on(disk).windows) {
        deeds.push_back(window.deed);
    }
    std::ranges::sort(deeds);
    return deeds;
}

inline bool says(const Desk& desk, std::string_view words) {
    return std::ranges::any_of(desk.words.lines,
                               [&](const std::string& line) { return line.contains(words); });
}

inline bool offers(const Desk& desk, std::string_view label) {
    return std::ranges::any_of(desk.words.buttons,
                               [&](const screen::Button& each) { return each.label.starts_with(label); });
}

}  // namespace wickdelve::app
