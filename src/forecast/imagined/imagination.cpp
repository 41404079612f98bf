#include "forecast/imagined/imagination.hpp"

#include <algorithm>

#include "rules/actors/actor.hpp"
#include "rules/effects/beams.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/perception.hpp"

namespace wickdelve {
namespace {

Rect window_round_player(const View& view, int reach) {
    const Point centre = view.player.position;
    const int left = std::max(centre.x - reach, 0);
    const int top = std::max(centre.y - reach, 0);
    return {left, top, std::min(centre.x + reach + 1, view.cells.width()) - left,
            std::min(centre.y + reach + 1, view.cells.height()) - top};
}

/// Ground that does nothing, which stands in for cells that the player has never seen.
TerrainId plain_ground(const Pack& pack) {
    const auto found = std::ranges::find_if(pack.terrain.entries, [](const Terrain& each) {
        return each.layer == Layer::ground && each.is_passable && each.is_transparent && !each.is_harmful &&
               each.footing == Footing::firm && each.role == Role::none && each.tags.empty() &&
               each.glow.radius == 0 && !each.sky && !each.gives && !each.opens_to && each.on_enter.empty() &&
               each.each_turn.empty() && each.lasts.most == 0;
    });
    return found == pack.terrain.entries.end()
               ? TerrainId{}
               : TerrainId{static_cast<std::uint16_t>(found - pack.terrain.entries.begin())};
}

/// Any of its family stands in for an unknown item. It is carried and dropped, but never used.
Stack imagine_stack(const Pack& pack, const ItemView& item) {
    const auto any_of_family = [&] {
        const auto found = std::ranges::find(pack.items.entries, item.family, &Item::family);
        return ItemId{static_cast<std::uint16_t>(found - pack.items.entries.begin())};
    };
    return {item.kind ? item.kind : any_of_family(), item.count, item.charges, item.is_equipped};
}

}  // namespace

Imagination::Imagination(const View& view, int reach)
    : view_{&view}, reach_{reach}, source_{source_in(view, reach)}, window_{source_.window},
      play_{new Play{.shared_pack = view.pack}} {
    Play& play = *play_;
    World& world = play.world;
    world.turn = view.turn;
    world.winter = view.winter;
    world.starting_lantern = view.player.starting_lantern;
    imagine_floor(world.floor);
    imagine_player(world);
    for (const MonsterView& seen : view.creatures()) {
        world.last_id = std::max(world.last_id, seen.id);
        if (holds(seen.position)) {
            world.floor.monsters.push_back(imagine_monster(seen));
        }
    }
    // Monsters act in the order in which they were made.
    std::ranges::sort(world.floor.monsters, {}, &Actor::id);

    index_tiles(play);
    world.hero.clairvoyant_turns = 1;  // so that its own View lists every monster that the player knows of
    perceive(play);
    play.view.question = view.question;  // its options are drawn from a seed that the player does not have
    play.is_view_stale = true;           // so that no rule changes that View
    match_light();
    drop_belied_rays(play, [&](Point at) { return view.sees(outside(at)); });

    start_ = world;
    tile_index_ = play.tile_index;
    lights_ = play.lights;
    sight_ = play.sight;
}

Imagination::Source Imagination::source_in(const View& view, int reach) {
    Source source{.window = window_round_player(view, reach),
                  .pack = view.pack,
                  .turn_depth_and_lighting = {view.turn, view.depth, static_cast<int>(view.lighting)},
                  .player = view.player,
                  .monsters = view.monsters,
                  .others = view.others,
                  .timed_terrain = view.timed_terrain,
                  .offer = view.offer,
                  .question = view.question};
    const Rect window = source.window;
    source.cells.reserve(static_cast<std::size_t>(window.width) * static_cast<std::size_t>(window.height));
    for (int y = window.y; y < window.y + window.height; ++y) {
        const CellView* row = &view.cells[{window.x, y}];
        source.cells.insert(source.cells.end(), row, row + window.width);
    }
    std::ranges::copy_if(view.items, std::back_inserter(source.items),
                         [&](const FloorItemView& lying) { return window.contains(lying.position); });
    return source;
}

bool Imagination::adopt(const View& view) {
    if (view.turn != start_.turn || view.winter != start_.winter || source_in(view, reach_) != source_) {
        return false;
    }
    view_ = &view;
    return true;
}

void Imagination::imagine_floor(Floor& floor) const {
    const View& view = *view_;
    floor.depth = view.depth;
    floor.lighting = view.lighting;
    floor.start = inside(view.player.position);
    floor.tiles = Grid<Tile>{window_.width, window_.height};
    floor.memory = floor.tiles;
    const Tile unknown{.ground = plain_ground(*view.pack)};
    window_.for_each([&](Point at) {
        const CellView& cell = view.cells[at];
        floor.tiles[inside(at)] = cell.knowledge == Knowledge::unknown ? unknown : cell.tile;
    });
    for (const TimedTerrain& timed : view.timed_terrain) {
        if (holds(timed.at)) {
            floor.patches.push_back({inside(timed.at), timed.layer, timed.turns});
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (holds(lying.position)) {
            floor.items.push_back(
                {imagine_stack(*view.pack, lying.item), inside(lying.position), lying.was_dropped});
        }
    }
    if (view.offer) {
        floor.offers.push_back({floor.start, view.offer->boons});
    }
}

void Imagination::imagine_player(World& world) const {
    const PlayerView& player = view_->player;
    world.player.position = inside(player.position);
    world.player.health = player.health;
    world.player.statuses = player.statuses;
    world.player.traits = player.traits;

    Hero& hero = world.hero;
    hero.calling = player.calling;
    hero.facing = player.facing;
    hero.dread_hundredths = player.dread * 100;
    hero.skill_charges = player.skill_charges;
    hero.took_quick_step = player.took_quick_step;
    hero.boons = player.boons;
    hero.counters = player.holdings.counters;
    if (view_->question) {
        hero.asked = {{.question = view_->question->id, .depth = -1}};  // where its asker is, is not known
    }
    for (const ItemView& item : player.inventory) {
        hero.inventory.push_back(imagine_stack(*view_->pack, item));
    }
    hero.lantern.setting = player.lantern;
    hero.lantern.brightest = player.brightest;
    hero.lantern.oil = player.oil;
    hero.lantern.snuffed_turns = player.snuffed_turns;
    hero.lantern.is_sputtering = player.is_sputtering;
    if (player.lantern_at) {
        // One that is too far off to matter lies dark in a corner.
        const bool is_near = holds(*player.lantern_at);
        hero.lantern.at = is_near ? inside(*player.lantern_at) : Point{};
        hero.lantern.setting = is_near ? player.lantern : SettingId{0};
        const auto thief = std::ranges::find(view_->monsters, true, &MonsterView::holds_lantern);
        if (thief != view_->monsters.end()) {
            hero.lantern.thief = ActorId{thief->id};
        }
    }
}

Actor Imagination::imagine_monster(const MonsterView& seen) const {
    Actor monster{.id = ActorId{seen.id}, .kind = seen.kind, .position = inside(seen.position)};
    monster.health = seen.health;
    monster.statuses = seen.statuses;
    monster.traits = seen.traits;
    monster.side = seen.side;
    monster.mind = seen.mind;
    monster.goal = monster.post = monster.position;
    monster.timers.resize((*view_->pack)[seen.kind].behaviours.size());
    monster.is_summoned = seen.is_summoned;
    monster.is_lured = seen.is(Circumstance::lured);
    monster.free_turns_owed = seen.free_turns_owed;
    if (seen.threat) {
        const auto all_inside = [this](const std::vector<Point>& cells) {
            std::vector<Point> moved;
            for (const Point at : cells) {
                if (holds(at)) {
                    moved.push_back(inside(at));
                }
            }
            return moved;
        };
        monster.wind_up = WindUp{.behaviour = seen.threat->behaviour,
                                 .turn = view_->turn,
                                 .from = monster.position,
                                 .direction = seen.threat->direction,
                                 .targets = all_inside(seen.threat->targets),
                                 .marks = all_inside(seen.threat->cells)};
    }
    return monster;
}

/// The player sees light without always seeing where it comes from, and remembers lamps that may be out.
void Imagination::match_light() const {
    Play& play = *play_;
    if (view_->lighting != Lighting::dark) {
        return;
    }
    for (const Point seen : view_->visible) {
        const Point at = inside(seen);
        const Color light = view_->cells[seen].light;
        if (holds(seen) &&
            (light == Color{} || (!has_own_light(play, at) && light != light_seen_at(play, at)))) {
            play.lights.fixed.cells[at] = light;
        }
    }
    const auto match_haven = [&](const Fighter& creature, Point at) {
        if (holds(at)) {
            play.lights.havens.cells[inside(at)] = creature.is(Circumstance::by_lamp) ? white : Color{};
        }
    };
    match_haven(view_->player, view_->player.position);
    for (const MonsterView& monster : view_->creatures()) {
        match_haven(monster, monster.position);
    }
}

void Imagination::bring_in(const MonsterView& monster, Point on_floor) {
    start_.floor.monsters.push_back(imagine_monster(monster));
    start_.floor.monsters.back().position = inside(on_floor);
}

Play& Imagination::afresh(Foresight& foresight) {
    Play& play = *play_;
    play.world = start_;
    play.tile_index = tile_index_;
    play.lights = lights_;
    play.sight = sight_;
    play.consequences.clear();
    play.is_falling = false;
    play.foresight = &foresight;
    return play;
}

Command Imagination::inside(Command command) const {
    const auto move_inside = Match{[this](Point& target) { target = inside(target); },
                                   [this](std::optional<Point>& target) {
                                       if (target) {
                                           target = inside(*target);
                                       }
                                   }};
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.target; }) {
                move_inside(each.target);
            }
        },
        command);
    return command;
}

}  // namespace wickdelve
