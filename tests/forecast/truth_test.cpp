// What must hold of every forecast, over random play in each edition's core pack.
// WICKDELVE_COMMANDS sets how many commands each edition gets.
#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "forecast/imagined/surroundings.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/perception.hpp"
#include "rules/turn.hpp"
#include "scene/random_play.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// The real world, with its secrets and its own dice, in which monsters choose to do nothing new.
struct Reality {
    Foresight foresight;
    Play play;

    Reality(const Game& game, const Command& command)
        : play{.shared_pack = game.view().pack, .world = game.world()} {
        index_tiles(play);
        perceive(play);
        play.foresight = &foresight;
        answer_command(play, play_command(play, command));
        if (std::exchange(play.is_falling, false)) {
            hit_the_ground(play);
            play.is_falling = true;
        }
    }

    [[nodiscard]] int damage_to(int id) const {
        int damage = 0;
        for (const Foresight::Wound& wound : foresight.wounds) {
            damage += wound.victim == ActorId{id} ? wound.damage : 0;
        }
        return damage;
    }
};

/// Whether nothing that the player cannot see is near enough to take part: no monster, and no fire or fuse.
bool is_all_in_view(const Game& game, const Outcome& outcome) {
    const View& view = game.view();
    const auto is_near_anything = [&](Point at, int distance) {
        const auto is_near = [&](Point other) { return steps_between(at, other) <= distance; };
        const auto is_near_fate = [&](const Fate& fate) {
            return is_near(fate.from) || std::ranges::any_of(fate.ends, is_near);
        };
        return std::ranges::any_of(outcome.by_end.creatures, is_near_fate) ||
               std::ranges::any_of(outcome.area, is_near);
    };
    const Floor& floor = game.world().floor;
    const auto is_hidden_monster = [&](const Actor& monster) {
        return view.monster_at(monster.position) == nullptr &&
               (monster.wind_up || is_near_anything(monster.position, 2));
    };
    const auto is_hidden_patch = [&](const Patch& patch) {
        return !view.sees(patch.at) && is_near_anything(patch.at, 2);
    };
    const auto is_only_heard_of = [&](const MonsterView& monster) { return !view.sees(monster.position); };
    return outcome.is_certain && std::ranges::none_of(floor.monsters, is_hidden_monster) &&
           std::ranges::none_of(floor.patches, is_hidden_patch) &&
           std::ranges::none_of(view.monsters, is_only_heard_of);
}

bool is_within(int number, Amount range) {
    return range.least <= number && number <= range.most;
}

bool allows(Likelihood likelihood, bool is_so) {
    return likelihood == Likelihood::may || (likelihood == Likelihood::yes) == is_so;
}

/// What is wrong with the fate, or nothing.
std::string fault_in(const Fate& fate, Reality& real) {
    const Actor& actor = *find_actor(real.play, ActorId{fate.id});
    if (!is_within(actor.health, fate.health) || !allows(fate.dies, actor.health <= 0)) {
        return fmt::format("health {}, not {}-{}", actor.health, fate.health.least, fate.health.most);
    }
    // How far a wound overshoots a death is of no account.
    const int damage = real.damage_to(fate.id);
    if (actor.health > 0 && !is_within(damage, fate.damage)) {
        return fmt::format("damage {}, not {}-{}", damage, fate.damage.least, fate.damage.most);
    }
    if (actor.is_player() && !allows(fate.falls, real.play.is_falling)) {
        return "the fall";
    }
    if (!std::ranges::contains(fate.ends, actor.position)) {
        return "where it ends";
    }
    for (const StatusGain& gain : fate.gains) {
        if (!allows(gain.likelihood,
                    std::ranges::contains(actor.statuses, gain.status, &ActiveStatus::status))) {
            return "not " + real.play.pack[gain.status].id;
        }
    }
    return {};
}

struct Tally {
    int commands = 0;
    int checked = 0;
    int exact = 0;
    int wounds = 0;
    int player_wounds = 0;
    int deaths = 0;
    int pushes = 0;
    int attacks = 0;
    int changes = 0;
};

void check_cells(const Game& game, const Outcome& outcome, const Reality& real, Tally& tally) {
    for (const CellChange& change : outcome.by_end.changes) {
        const bool is_plain_sight = std::ranges::all_of(
            eight_directions, [&](Point step) { return game.view().sees(change.at + step); });
        if (change.likelihood == Likelihood::yes && is_plain_sight && !outcome.is_rolled) {
            const Point offset = change.at - game.view().player.position;
            const std::string becomes = change.terrain ? real.play.pack[change.terrain].id : "nothing";
            CAPTURE(game.view().turn, offset.x, offset.y, becomes);
            CHECK(std::ranges::contains(real.play.world.floor.tiles[change.at].layers(), change.terrain));
            ++tally.changes;
        }
    }
}

void check_against_reality(const Game& game, const Command& command, Tally& tally) {
    const View& view = game.view();
    const Outcome outcome = forecast(view, command);
    ++tally.commands;
    if (!is_all_in_view(game, outcome)) {
        return;
    }
    Reality real{game, command};
    // A death out of sight, however far off, can set off the player's boons.
    const auto died_unseen = [&](const Actor& monster) {
        return monster.health <= 0 &&
               !std::ranges::contains(view.monsters, static_cast<int>(monster.id), &MonsterView::id);
    };
    if (std::ranges::any_of(real.play.world.floor.monsters, died_unseen)) {
        return;
    }
    INFO(circumstances_of(view, real.play.events));
    ++tally.checked;
    tally.exact += outcome.is_rolled ? 0 : 1;
    tally.attacks += outcome.risk.is_attacked ? 1 : 0;
    for (const Fate& fate : outcome.by_end.creatures) {
        const std::string who = fate.kind ? (*view.pack)[fate.kind].id : "player";
        const std::string_view what = std::visit([](const auto& each) { return each.name; }, command);
        CAPTURE(tally.commands, view.turn, who, what);
        const std::string fault = fault_in(fate, real);
        CAPTURE(fault);
        CHECK(fault.empty());
        if (!outcome.is_rolled) {
            CHECK((fate.health.least == fate.health.most && fate.ends.size() == 1 &&
                   fate.dies != Likelihood::may));
        }
        (fate.kind ? tally.wounds : tally.player_wounds) += fate.damage.most > 0 ? 1 : 0;
        tally.deaths += fate.dies != Likelihood::no ? 1 : 0;
        tally.pushes += fate.kind && fate.may_move() ? 1 : 0;
    }
    check_cells(game, outcome, real, tally);

    // The quick way, which plays only what is near, must agree with the plain one.
    const Risk quick = risk_of(view, command);
    CAPTURE(tally.commands, view.turn);
    CHECK(is_within(std::max(view.player.health - real.play.world.player.health, 0), quick.health_lost));
    CHECK(quick.hurts() == outcome.risk.hurts());
}

/// Each step that really wounds must have been onto a red cell, and for no more than it said.
void check_red_cells(const Game& game, int& red_steps) {
    const View& view = game.view();
    const std::vector<Danger> red = dangers(view);
    for (const Point step : eight_directions) {
        const Command move = command::Move{step};
        const Point to = view.player.position + step;
        if (!view.player.statuses.empty() || refusal(view, move) ||
            !blow_for_move(view, step).victims.empty() || !is_passable(*view.pack, view.cells[to].tile) ||
            !is_all_in_view(game, forecast(view, move))) {
            continue;
        }
        const Reality real{game, move};
        if (const int damage = real.damage_to(0); damage > 0) {
            const auto danger = std::ranges::find(red, to, &Danger::at);
            CAPTURE(view.turn, step.x, step.y, damage);
            REQUIRE(danger != red.end());
            CHECK((real.play.world.player.health == 0 || is_within(damage, danger->risk.damage)));
            ++red_steps;
        }
    }
}

TEST_CASE("every step that wounds is onto a red cell, which gives the amount") {
    const int edition = GENERATE(first_edition, latest_edition);
    const int commands = number_from_environment("WICKDELVE_COMMANDS", 1'500);
    CAPTURE(edition);
    int red_steps = 0;
    play_at_random(
        commands,
        [&](Game& game, const Command& command) {
            if (game.view().turn % 4 == 0 && is_anything_under_way(game.view())) {
                check_red_cells(game, red_steps);
            }
            REQUIRE(game.act(command));
        },
        edition);
    CHECK(red_steps > commands / 300);
}

TEST_CASE("each creature's real outcome lies within its forecast, which is exact when nothing is rolled") {
    const int edition = GENERATE(first_edition, latest_edition);
    const int commands = number_from_environment("WICKDELVE_COMMANDS", 2'000);
    CAPTURE(edition);
    Tally tally;
    play_at_random(
        commands,
        [&](Game& game, const Command& command) {
            check_against_reality(game, command, tally);
            REQUIRE(game.act(command));
        },
        edition);
    const std::string counts =
        fmt::format("{} commands, {} checked, {} exact, {} wounds to monsters, {} to the player, {} deaths, "
                    "{} moved, {} announced attacks, {} cells",
                    tally.commands, tally.checked, tally.exact, tally.wounds, tally.player_wounds,
                    tally.deaths, tally.pushes, tally.attacks, tally.changes);
    INFO(counts);
    if (commands > 2'000) {
        WARN(counts);
    }
    CHECK(tally.checked > commands / 3);
    CHECK(tally.exact > commands / 10);
    CHECK(tally.wounds > commands / 100);
    CHECK(tally.player_wounds > commands / 400);
    CHECK(tally.deaths > commands / 400);
    CHECK(tally.pushes > commands / 2'000);
    CHECK(tally.attacks > commands / 2'000);
    CHECK(tally.changes > commands / 400);
}

}  // namespace
}  // namespace wickdelve
