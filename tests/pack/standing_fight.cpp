// No monster of the core game can be killed for nothing, unless its card says so.
#include "describe/describe.hpp"
#include "loading/load.hpp"
#include "mechanics/damage.hpp"
#include "scene/scene.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// The player strikes whenever the monster is adjacent. So that a frail one has its chance, it is healed each
/// turn, and spared a blow that could kill it.
Command standing_players_choice(const Scene& scene) {
    const Point at = scene.actor('x').position;
    const command::Move blow{at - scene.player().position};
    const auto seen = std::ranges::find(scene.view().monsters, at, &MonsterView::position);
    const bool strikes = seen != scene.view().monsters.end() && steps_between({}, blow.dir) == 1 &&
                         blow_range(scene.pack(), scene.view().player, *seen).most < seen->health &&
                         !refusal(scene.view(), blow);
    return strikes ? Command{blow} : Command{command::Wait{}};
}

bool hurts_one_who_stands(const Pack& pack, const Monster& monster, const std::string& lantern,
                          const std::vector<std::string>& rows) {
    constexpr int turns = 30;
    std::string legend = monster.id;
    if (std::ranges::contains(monster.traits.flags, Flag::aquatic)) {
        legend += " " + std::ranges::find(pack.terrain.entries, Footing::deep, &Terrain::footing)->id;
    }
    Scene scene{{.rows = rows, .legend = {{'x', legend}}, .lantern = lantern, .edition = latest_edition}};
    const int health = scene.player().health;
    for (int turn = 0; turn < turns && scene.is_alive('x') && scene.player().health >= health; ++turn) {
        const ActorId id = scene.actor('x').id;
        scene.edit(
            [&](World& world) { std::ranges::find(world.floor.monsters, id, &Actor::id)->health = 1000; });
        scene.act(standing_players_choice(scene));
    }
    return scene.player().health < health;
}

TEST_CASE("every monster hurts a player who only stands and strikes, or its card says that it cannot") {
    const Pack& pack = *core_pack();
    const std::vector<std::string> room{".......", ".......", "..@x...", ".......", "......."};
    const std::vector<std::string> corner{"@x"};
    for (const Monster& monster : pack.monsters.entries) {
        const auto says = [card = describe(pack, monster)](std::string_view words) {
            return std::ranges::any_of(card, [&](const std::string& line) { return line.contains(words); });
        };
        const bool needs_dark = says("Cannot act while light falls on it") || says("Will not enter light");
        const LanternSetting& lantern =
            needs_dark ? pack.settings.entries.front() : pack[pack.laws.lantern->starts];
        CAPTURE(monster.id);
        const bool is_harmless = monster.rule.contains("cannot hurt you") &&
                                 (says("Cannot strike you") || says("Its blow does no damage"));
        if (monster.side == Side::foe && !is_harmless) {
            CHECK(hurts_one_who_stands(pack, monster, lantern.id, says("Tries to keep") ? corner : room));
        }
    }
}

}  // namespace
}  // namespace wickdelve
