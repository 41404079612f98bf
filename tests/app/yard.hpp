// A maker's pack under --watch: one drawn floor, and one monster.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/desk.hpp"
#include "loading/load.hpp"

namespace wickdelve::app {

struct Yard {
    std::vector<std::string> rows{"#######", "#@....#", "#.....#", "#....&#", "#######"};
    std::string goose = R"("glyph": "g", "health": 5)";
    std::string ground = "earth";
    std::string shed = "#@.#";  ///< a map that no floor uses

    [[nodiscard]] Reloaded saved() const {
        std::vector<File> files{
            {"yard/pack.json", R"({"formatVersion": 1, "title": "The Yard",
              "player": {"health": 10, "unarmed": {"damage": 1}},
              "terrainTypes": {"#": {"description": "planks", "isPassable": false},
                               ".": {"description": "earth"}, ",": {"description": "straw"},
                               "&": {"description": "the rake", "role": "goal"}},
              "callings": [{"id": "gardener"}],
              "descent": {"roam": {"wall": "#", "floor": ".", "exit": "&"}},
              "regions": [{"id": "yard", "materials": {"wall": "#", "floor": ".", "exit": "&"},
                           "floors": [{"map": "yard"}]}]})"},
            {"yard/geese.json", fmt::format(R"({{"monsters": [{{"id": "goose", {}}}]}})", goose)},
            {"yard/maps/shed.json", fmt::format(R"({{"terrainRows": ["{}"]}})", shed)},
            {"yard/maps/yard.json", fmt::format(R"({{"terrainRows": ["{}"]}})", fmt::join(rows, R"(", ")"))}};
        std::string& manifest = files.front().bytes;
        manifest.replace(manifest.find("earth"), std::string_view{"earth"}.size(), ground);
        LoadedPack loaded = load_pack(files);
        return {.pack = loaded.pack, .problems = std::move(loaded.problems)};
    }

    [[nodiscard]] Launch watched() const {
        const Reloaded first = saved();
        if (!first.pack) {
            FAIL(format_problem(first.problems.front()));
        }
        return {.pack = first.pack, .seed = "1", .calling = "gardener", .watched = "yard"};
    }

    /// As it is on disk once the autosave has caught up.
    [[nodiscard]] Run run_on(Desk& desk, const Disk& disk) const {
        desk.wait(1000);
        return load_run(saved().pack, disk.files.at(disk.names("runs/").back())).value();
    }
};

}  // namespace wickdelve::app
