#include "scene/random_play.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

#include "loading/load.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/generate.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

constexpr int longest_game = 150;

Game random_game(const std::shared_ptr<const Pack>& pack, std::uint64_t seed, Random& random) {
    const int depth = 1 + static_cast<int>(seed % static_cast<std::uint64_t>(pack->last_depth()));
    Map map = generate_floor(*pack, seed, depth);
    const Point monster = random.pick(map.monsters).at;
    const Point near = monster + (random.pick(eight_directions) * 3);
    const bool is_taken = std::ranges::contains(map.monsters, near, &Map::PlacedMonster::at);
    if (map.tiles.contains(near) && is_safe(*pack, map.tiles[near]) && !is_solid(*pack, map.tiles[near]) &&
        !is_taken) {
        map.start = near;
    }
    World world = Game::begin_on(pack, {seed, random.pick(pack->callings.ids())}, map, depth).world();
    while (std::ssize(world.hero.inventory) < pack->laws.player.slots) {
        const ItemId item = random.pick(pack->items.ids());
        if (pack->items[item].oil == 0) {
            world.hero.inventory.push_back(
                {item, pack->items[item].stacks ? 3 : 1, pack->items[item].charges});
        }
    }
    for (Disguise& disguise : world.disguises) {
        disguise.is_named = random.chance(70);
    }
    world.hero.boons = pack->boons.ids();
    random.shuffle(world.hero.boons);
    world.hero.boons.resize(static_cast<std::size_t>(random.below(7)));
    return Game::resume(pack, std::move(world));
}

Command random_command(const View& view, Random& random) {
    const std::vector<Command> legal = legal_commands(view);
    Command command = random.pick(legal);
    // The list opens with the steps, which a player takes far more often than anything else.
    if (random.chance(60)) {
        command = legal[static_cast<std::size_t>(random.below(std::min(static_cast<int>(legal.size()), 8)))];
    }
    const auto hurts = [&](const Command& each) {
        const auto* move = std::get_if<command::Move>(&each);
        return move != nullptr ? !blow_for_move(view, move->dir).victims.empty()
                               : aiming_of(view, each).has_value();
    };
    if (!view.monsters.empty() && random.chance(30)) {
        std::vector<Command> attacks;
        std::ranges::copy_if(legal, std::back_inserter(attacks), hurts);
        command = attacks.empty() ? command : random.pick(attacks);
    }
    const Point offset{random.between(-7, 7), random.between(-7, 7)};
    const Command astray = aimed_at(command, view.player.position + offset);
    return aiming_of(view, command) && random.chance(40) && !refusal(view, astray) ? astray : command;
}

}  // namespace

int number_from_environment(const char* name, int otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoi(text) : otherwise;
}

std::string circumstances_of(const View& before, const Events& events) {
    const Pack& pack = *before.pack;
    std::string text;
    for (const ActiveStatus& active : before.player.statuses) {
        text += pack[active.status].id + " ";
    }
    for (const BoonId boon : before.player.boons) {
        text += pack[boon].id + " ";
    }
    for (const ItemView& item : before.player.inventory) {
        text += item.is_equipped && item.kind ? pack[item.kind].id + " " : "";
    }
    for (const Event& each : events) {
        const auto* message = std::get_if<event::Message>(&each);
        text += message != nullptr ? message->text + " " : "";
    }
    return text;
}

void play_at_random(int commands, const std::function<void(Game&, const Command&)>& play, int edition) {
    const auto pack = core_pack(edition);
    const auto first_seed = static_cast<std::uint64_t>(number_from_environment("WICKDELVE_FIRST_SEED", 1));
    for (std::uint64_t seed = first_seed; commands > 0; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Game game = random_game(pack, seed, random);
        for (int step = 0; step < longest_game && game.view().outcome == RunState::playing;
             ++step, --commands) {
            play(game, random_command(game.view(), random));
        }
    }
}

}  // namespace wickdelve
