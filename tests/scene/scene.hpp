// A situation drawn as rows of text, and played through the real rules.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <map>

#include "rules/game.hpp"

namespace wickdelve {

struct Stage {
    std::vector<std::string> rows;

    /// Each character's terrain, monster and item ids, between spaces: {'m', "moth grass"}. A state of mind
    /// may be among them; without one a monster is hunting and knows where the player is. A character that is
    /// not here is `@`, `#`, `.`, or else the first monster or terrain of the pack with that glyph.
    /// `&` is a dummy: a monster with much health, which does nothing.
    std::map<char, std::string> legend;

    std::string calling;             ///< with none, the player has no kit, skill or traits
    std::vector<std::string> items;  ///< known, and equipped where they can be
    std::vector<std::string> boons;
    std::string lantern;  ///< with none, the pack's first setting for a run
    std::string mod;      ///< JSON that extends the pack: { "monsters": [ ... ] }
    int health = 0;       ///< with none, full
    int depth = 1;
    std::uint64_t seed = 1;
    int edition = 0;  ///< whose core pack and rules to play; with none, `steady_pack`
};

class Scene {
public:
    Scene(std::initializer_list<std::string> rows);
    explicit Scene(const Stage& stage);

    /// These fail the test if the command is refused.
    void act(const Command& command);
    void move(Point direction, int times = 1);
    void wait(int times = 1);
    void set_lantern(std::string_view setting);
    void use(std::string_view item, std::optional<Point> target = {});
    void throw_at(std::string_view item, Point target);

    /// Changes the world by hand, and goes on from there.
    void edit(const std::function<void(World&)>& change);

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const Pack& pack() const { return *view().pack; }
    [[nodiscard]] const World& world() const { return game_.world(); }
    [[nodiscard]] const View& view() const { return game_.view(); }
    [[nodiscard]] const Actor& player() const { return world().player; }

    /// Where a character was first drawn.
    [[nodiscard]] Point place(char mark) const;

    /// The monster that was first drawn as `mark`. Fails the test if it is gone.
    [[nodiscard]] const Actor& actor(char mark) const;
    [[nodiscard]] bool is_alive(char mark) const;
    [[nodiscard]] int count(std::string_view monster) const;
    [[nodiscard]] int wounds(const Actor& actor) const;
    [[nodiscard]] bool has(const Actor& actor, std::string_view status) const;

    /// Whether any layer of the cell is this terrain.
    [[nodiscard]] bool is(Point at, std::string_view terrain) const;
    [[nodiscard]] int slot_of(std::string_view item) const;

    /// Whether any message so far has held these words.
    [[nodiscard]] bool said(std::string_view words) const;

private:
    std::map<char, Point> places_;
    std::map<char, ActorId> actors_;
    std::string log_;
    Game game_;
};

}  // namespace wickdelve
