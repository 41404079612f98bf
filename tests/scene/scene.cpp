#include "scene/scene.hpp"

#include <ranges>

#include "content/field_names.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve {
namespace {

template <class T>
Id<T> required(const Table<T>& table, std::string_view id) {
    const Id<T> found = table.find(id);
    if (!found) {
        FAIL("the pack has no " << id);
    }
    return found;
}

std::string meaning_of(const Pack& pack, const Stage& stage, char mark) {
    if (stage.legend.contains(mark)) {
        return stage.legend.at(mark);
    }
    if (mark == '&') {
        return "dummy";
    }
    const auto glyph = static_cast<char32_t>(mark);
    if (const auto monster = std::ranges::find(pack.monsters.entries, glyph, &Monster::glyph);
        monster != pack.monsters.entries.end()) {
        return monster->id;
    }
    const auto terrain = std::ranges::find(pack.terrain.entries, glyph, &Terrain::glyph);
    return terrain != pack.terrain.entries.end() ? terrain->id : std::string{mark == '@' ? "floor" : "?"};
}

void draw(const Pack& pack, Map& map, Point at, std::string_view meaning) {
    map.tiles[at].ground = required(pack.terrain, "floor");
    Map::PlacedMonster monster{.at = at, .mind = Mind::hunting};
    for (const auto part : std::views::split(meaning, ' ')) {
        const std::string_view word{part.begin(), part.end()};
        // An id that is both an item and terrain is the terrain, unless it follows "item:".
        if (word.starts_with("item:")) {
            map.items.push_back({required(pack.items, word.substr(5)), at});
        } else if (const TerrainId terrain = pack.terrain.find(word)) {
            map.tiles[at][pack[terrain].layer] = terrain;
        } else if (const ItemId item = pack.items.find(word)) {
            map.items.push_back({item, at});
        } else if (const std::optional<Mind> mind = enum_named<Mind>(word)) {
            monster.mind = mind;
        } else {
            monster.kind = required(pack.monsters, word);
        }
    }
    if (monster.kind) {
        map.monsters.push_back(monster);
    }
}

void equip_player(const Pack& pack, const Stage& stage, World& world) {
    for (const std::string& id : stage.items) {
        const ItemId kind = required(pack.items, id);
        std::vector<Stack>& held = world.hero.inventory;
        if (const auto same = std::ranges::find(held, kind, &Stack::kind); same != held.end()) {
            ++same->count;
            continue;
        }
        for (Stack& other : held) {
            other.is_equipped = other.is_equipped && pack[other.kind].slot != pack[kind].slot;
        }
        held.push_back({kind, 1, pack[kind].charges, pack[kind].slot != Slot::none});
        for (Disguise& disguise : world.disguises) {
            disguise.is_named = disguise.is_named || disguise.kind == kind;
        }
    }
    for (const std::string& id : stage.boons) {
        world.hero.boons.push_back(required(pack.boons, id));
    }
    if (!stage.lantern.empty()) {
        world.hero.lantern.setting = required(pack.settings, stage.lantern);
    }
    if (stage.health > 0) {
        world.player.health = stage.health;
    }
}

std::shared_ptr<const Pack> pack_for(const Stage& stage) {
    constexpr std::string_view dummy = R"({"monsters": [{
        "id": "dummy", "name": "dummy", "glyph": "&", "health": 200,
        "behaviours": [{"behaviour": "guard", "radius": 0}]}]})";
    const auto has_dummy = [](const std::string& text) {
        return text.contains('&') || text.contains("dummy");
    };
    if (!stage.mod.empty()) {
        return stage.edition > 0 ? core_pack_with(stage.mod, stage.edition) : steady_pack_with(stage.mod);
    }
    const bool needs_dummy = std::ranges::any_of(stage.rows, has_dummy) ||
                             std::ranges::any_of(stage.legend | std::views::values, has_dummy);
    if (stage.edition > 0) {
        return needs_dummy ? core_pack_with(dummy, stage.edition) : core_pack(stage.edition);
    }
    static const auto with_dummy = steady_pack_with(dummy);
    return needs_dummy ? with_dummy : steady_pack();
}

Game set_stage(const Stage& stage, std::map<char, Point>& places) {
    constexpr int oil_without_calling = 400;
    const auto pack = pack_for(stage);
    Map map{.tiles =
                Grid<Tile>{static_cast<int>(stage.rows.front().size()), static_cast<int>(stage.rows.size())}};
    map.tiles.bounds().for_each([&](Point at) {
        const char mark = stage.rows.at(static_cast<std::size_t>(at.y)).at(static_cast<std::size_t>(at.x));
        places.try_emplace(mark, at);
        draw(*pack, map, at, meaning_of(*pack, stage, mark));
    });
    map.start = places.at('@');
    const CallingId calling = stage.calling.empty() ? CallingId{} : required(pack->callings, stage.calling);
    World world = Game::begin_on(pack, {stage.seed, calling}, map, stage.depth).world();
    // What was seen by the first lantern is forgotten, as the stage may ask for another.
    world.floor.memory.fill({});
    world.floor.remembered_items.clear();
    if (!calling && world.hero.lantern.setting) {
        world.hero.lantern.oil = oil_without_calling;
    }
    equip_player(*pack, stage, world);
    for (Actor& monster : world.floor.monsters) {
        monster.goal = monster.mind == Mind::wandering ? monster.goal : map.start;
    }
    return Game::resume(pack, std::move(world));
}

}  // namespace

Scene::Scene(std::initializer_list<std::string> rows) : Scene{Stage{.rows = rows}} {}

Scene::Scene(const Stage& stage) : game_{set_stage(stage, places_)} {
    for (const auto& [mark, at] : places_) {
        const auto monster = std::ranges::find(world().floor.monsters, at, &Actor::position);
        if (monster != world().floor.monsters.end()) {
            actors_[mark] = monster->id;
        }
    }
}

void Scene::act(const Command& command) {
    const auto events = game_.act(command);
    if (!events) {
        FAIL("refused: " << events.error() << "\nafter: " << log_);
    }
    for (const Event& each : *events) {
        if (const auto* message = std::get_if<event::Message>(&each)) {
            log_ += message->text + "\n";
        }
    }
}

void Scene::move(Point direction, int times) {
    for (int done = 0; done < times; ++done) {
        act(command::Move{direction});
    }
}

void Scene::wait(int times) {
    for (int done = 0; done < times; ++done) {
        act(command::Wait{});
    }
}

void Scene::set_lantern(std::string_view setting) {
    act(command::SetLantern{required(pack().settings, setting)});
}

void Scene::use(std::string_view item, std::optional<Point> target) {
    act(command::Use{slot_of(item), target});
}

void Scene::throw_at(std::string_view item, Point target) {
    act(command::Throw{slot_of(item), target});
}

void Scene::edit(const std::function<void(World&)>& change) {
    World changed = world();
    change(changed);
    game_ = Game::resume(view().pack, std::move(changed));
}

Point Scene::place(char mark) const {
    return places_.at(mark);
}

const Actor& Scene::actor(char mark) const {
    if (!is_alive(mark)) {
        FAIL(mark << " is gone, after: " << log_);
    }
    return *std::ranges::find(world().floor.monsters, actors_.at(mark), &Actor::id);
}

bool Scene::is_alive(char mark) const {
    return std::ranges::contains(world().floor.monsters, actors_.at(mark), &Actor::id);
}

int Scene::count(std::string_view monster) const {
    return static_cast<int>(
        std::ranges::count(world().floor.monsters, required(pack().monsters, monster), &Actor::kind));
}

int Scene::wounds(const Actor& actor) const {
    return (actor.is_player() ? view().player.max_health : pack()[actor.kind].health.value) - actor.health;
}

bool Scene::has(const Actor& actor, std::string_view status) const {
    return std::ranges::contains(actor.statuses, required(pack().statuses, status), &ActiveStatus::status);
}

bool Scene::is(Point at, std::string_view terrain) const {
    return std::ranges::contains(world().floor.tiles[at].layers(), required(pack().terrain, terrain));
}

int Scene::slot_of(std::string_view item) const {
    const std::vector<Stack>& held = world().hero.inventory;
    const auto found = std::ranges::find(held, required(pack().items, item), &Stack::kind);
    return found == held.end() ? -1 : static_cast<int>(found - held.begin());
}

bool Scene::said(std::string_view words) const {
    return log_.contains(words);
}

}  // namespace wickdelve
