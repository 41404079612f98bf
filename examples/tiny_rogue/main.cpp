// A whole roguelike on the grid library: find the stairs, and mind the goblins.
// Type moves and press Enter. An argument is the seed.
#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/shapes.hpp>
#include <wickdelve/grid/sight.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string_view>

using namespace wickdelve;

struct Goblin {
    Point at;
    int health = 6;
};

struct Game {
    Random random;
    Dungeon dungeon = bsp_dungeon(64, 20, random);
    Point player = dungeon.rooms.front().centre();
    Point stairs = dungeon.rooms.back().centre();
    int health = 20;
    std::vector<Goblin> goblins{};
    BitGrid remembered{dungeon.open.width(), dungeon.open.height()};
    Sight sight{};
    DistanceField chase{};
    DistanceField escape{};
};

Goblin* goblin_at(Game& game, Point cell) {
    const auto found = std::ranges::find(game.goblins, cell, &Goblin::at);
    return found == game.goblins.end() ? nullptr : &*found;
}

void look(Game& game) {
    game.sight.compute(game.dungeon.open, game.player, 8);
    game.sight.for_each([&](Point cell) { game.remembered.set(cell, true); });
}

void move_goblins(Game& game) {
    game.chase.compute(game.dungeon.open, {&game.player, 1}, 12);
    game.escape.compute_flee(game.dungeon.open, {&game.player, 1}, 12);
    for (Goblin& goblin : game.goblins) {
        // Sight is symmetric, so the player's view also says who can see the player.
        if (!game.sight.sees(goblin.at)) {
            continue;
        }
        const std::optional<Point> step = (goblin.health > 2 ? game.chase : game.escape).step_down(goblin.at);
        if (step == game.player) {
            game.health -= game.random.roll({.count = 1, .sides = 3});
        } else if (step && goblin_at(game, *step) == nullptr) {
            goblin.at = *step;
        }
    }
}

void take_turn(Game& game, Point step) {
    if (Goblin* goblin = goblin_at(game, game.player + step)) {
        goblin->health -= game.random.roll({.count = 2, .sides = 3});
        std::erase_if(game.goblins, [](const Goblin& each) { return each.health <= 0; });
    } else if (game.dungeon.open[game.player + step]) {
        game.player = game.player + step;
    } else {
        return;
    }
    look(game);
    move_goblins(game);
}

char glyph_at(Game& game, Point cell) {
    const bool seen = game.sight.sees(cell);
    if (cell == game.player) {
        return '@';
    }
    if (seen && goblin_at(game, cell) != nullptr) {
        return 'g';
    }
    if (!game.remembered[cell]) {
        return ' ';
    }
    return cell == game.stairs ? '>' : !game.dungeon.open[cell] ? '#' : seen ? '.' : ',';
}

void draw(Game& game) {
    game.remembered.bounds().for_each([&](Point cell) {
        std::cout << glyph_at(game, cell) << (cell.x + 1 == game.remembered.width() ? "\n" : "");
    });
    std::cout << "Health " << game.health << ". Move with w a s d, or q e z c diagonally.\n";
}

int main(int count, char** arguments) {
    Game game{Random{count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 1}};
    for (const Rect room : std::span{game.dungeon.rooms}.subspan(1)) {
        game.goblins.push_back({room.centre()});
    }
    look(game);
    draw(game);
    constexpr std::string_view keys = "wdsaeczq";  // in the order of eight_directions
    for (char key = 0; game.health > 0 && game.player != game.stairs && std::cin.get(key);) {
        if (key == '\n') {
            draw(game);
        } else if (const std::size_t index = keys.find(key); index != std::string_view::npos) {
            take_turn(game, eight_directions[index]);
        }
    }
    std::cout << (game.health <= 0             ? "You die.\n"
                  : game.player == game.stairs ? "You escape!\n"
                                               : "You give up.\n");
}
