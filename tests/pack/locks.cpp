// That the core pack has no free fights: nothing keeps a guardian from acting, and standing still is never
// safe.
#include <fmt/format.h>

#include "loading/load.hpp"
#include "scene/scene.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

constexpr int turns_of_a_duel = 16;

/// Each of them is given in turn, over and over. What is refused is passed over.
using Routine = std::vector<Command>;

/// The foe is in a corner, where it can be slammed, and neither side can die.
Stage duel_with(const Monster& kind) {
    return {.rows = {"########", "#.....x#", "#.....@#", "#......#", "#......#", "########"},
            .legend = {{'x', kind.id}},
            .mod = fmt::format(
                R"({{"player": {{"health": 9000}}, "monsters": [{{"id": "{}", "health": 9000}}]}})", kind.id),
            .edition = latest_edition};
}

/// The turns in which the foe attacked, or announced an attack.
int turns_it_acts(Scene& scene, const Routine& routine) {
    int turns = 0;
    for (std::size_t index = 0; scene.view().turn < turns_of_a_duel; ++index) {
        const int before = scene.view().turn;
        Command command = routine[index % routine.size()];
        if (auto* blow = std::get_if<command::Move>(&command)) {
            blow->dir = step_towards(scene.player().position, scene.actor('x').position);
        }
        if (!scene.game().act(command) && index > turns_of_a_duel * routine.size()) {
            scene.wait();
        }
        turns +=
            scene.view().turn > before && (scene.actor('x').is_revealed || scene.actor('x').wind_up) ? 1 : 0;
    }
    return turns;
}

std::map<std::string, Routine> routines() {
    const Command strike = command::Move{};
    const Command shut = command::SetLantern{SettingId{0}};
    const Command open = command::SetLantern{SettingId{1}};
    const Command bright = command::SetLantern{SettingId{2}};
    return {{"striking", {strike}},
            {"striking in the dark", {shut, strike}},
            {"striking in a glare", {bright, strike}},
            {"working the shutter", {open, shut, strike}},
            {"setting down and taking up", {command::SetDown{}, command::PickUp{}}},
            {"setting down, striking and taking up", {command::SetDown{}, strike, command::PickUp{}}},
            {"striking by a bright lantern on the floor", {bright, command::SetDown{}, strike}},
            {"striking sparks", {command::Flint{north}, strike}}};
}

TEST_CASE("no routine keeps a guardian from acting, with every boon or none, and any weapon or part of the "
          "lantern",
          "[census]") {
    const Pack& pack = *core_pack();
    std::vector<std::vector<ItemId>> kits;
    for (const Slot slot : {Slot::weapon, Slot::lens, Slot::wick, Slot::fuel}) {
        std::size_t next = 0;
        for (const ItemId item : pack.items.ids()) {
            if (pack[item].slot == slot) {
                kits.resize(std::max(kits.size(), next + 1));
                kits[next++].push_back(item);
            }
        }
    }
    for (const Monster& kind : pack.monsters.entries) {
        if (!kind.is_guardian) {
            continue;
        }
        Stage stage = duel_with(kind);
        std::ranges::transform(pack.boons.entries, std::back_inserter(stage.boons), &Boon::id);
        Scene scene{stage};
        const World start = scene.world();
        for (std::size_t index = 0; index < 2 * kits.size(); ++index) {
            const std::vector<ItemId>& kit = kits[index / 2];
            const bool has_boons = index % 2 == 0;
            for (const auto& [name, routine] : routines()) {
                std::string worn;
                scene.edit([&](World& world) {
                    world = start;
                    world.hero.boons.resize(has_boons ? start.hero.boons.size() : 0);
                    world.hero.lantern.oil = pack.laws.lantern->capacity;
                    for (const ItemId item : kit) {
                        world.hero.inventory.push_back({.kind = item, .is_equipped = true});
                        worn += pack[item].id + " ";
                    }
                });
                CAPTURE(kind.id, worn, has_boons, name);
                CHECK(turns_it_acts(scene, routine) >= 2);
            }
        }
    }
}

}  // namespace
}  // namespace wickdelve
