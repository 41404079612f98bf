#include "loading/packs/floors.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "loading/maps/palette.hpp"
#include "loading/packs/region_order.hpp"
#include "loading/reading/floor_names.hpp"

namespace wickdelve {
namespace {

// On one floor, so that none takes long to build.
constexpr int most_floor_vaults = 20;
constexpr int most_floor_finds = 200;  ///< groups of monsters, or loose items

bool bears_a_walker(const Terrain& terrain) {
    return terrain.is_passable && !terrain.is_harmful && terrain.footing != Footing::deep &&
           terrain.footing != Footing::chasm;
}

void inherit_materials(Materials& own, const Materials& shared) {
    std::apply(
        [&](auto&... mine) {
            std::apply([&](const auto&... theirs) { ((mine = mine ? mine : theirs), ...); }, shared.fields());
        },
        own.fields());
}

void fill_in_materials(Materials& materials) {
    const TerrainId causeway = materials.causeway ? materials.causeway : materials.floor;
    inherit_materials(materials, {.corridor = materials.floor,
                                  .door = materials.floor,
                                  .stack = materials.wall,
                                  .gulf = materials.wall,
                                  .bridge = causeway,
                                  .causeway = causeway,
                                  .ford = materials.floor});
}

/// Where a floor's materials are named: in its own object, or else in its region's.
struct MaterialsText {
    Validator own;
    Validator shared;
    std::string field = "/materials";

    void error(const std::string& name, std::string message) const {
        const Json* given = own.json.find(field.substr(1));
        const bool is_own = given != nullptr && given->find(name) != nullptr;
        const std::string pointer = fmt::format("{}/{}", field, name);
        if (!own.is_misread(pointer)) {
            (is_own ? own : shared).error(pointer, std::move(message));
        }
    }
};

struct FloorChecks {
    Reading& reading;
    PackText& text;
    const Pack& pack;
    Names maps;

    [[nodiscard]] bool is_misread(TerrainId id) const {
        return id && Validator{reading, text[Section::terrain_types][id.index].value}.is_misread("");
    }

    void check_materials(const Materials& materials, const MaterialsText& named) const {
        if (!materials.wall || !materials.floor) {
            named.error(materials.wall ? "floor" : "wall", R"(the materials need a "wall" and a "floor")");
        }
        for_each_field(materials, [&](const std::string& name, TerrainId id) {
            const auto refuse = [&](std::string_view why) {
                if (!is_misread(id)) {
                    named.error(name,
                                fmt::format("{} cannot be the {}: {}", in_quotes(pack[id].id), name, why));
                }
            };
            const bool is_obstacle = name == "wall" || name == "stack" || name == "gulf";
            if (!id) {
                return;
            }
            if (pack[id].layer != Layer::ground) {
                refuse("it is not in the ground layer");
            } else if (name == "wall" && pack[id].is_passable) {
                refuse("it is passable");
            } else if (!is_obstacle && !bears_a_walker(pack[id])) {
                refuse("it is not safe to walk on");
            }
        });
    }

    void check_drawn_floor(const Recipe& recipe, const Validator& validator) const {
        if (!maps.find(recipe.map)) {
            const std::string hint = reading.suggest(recipe.map, maps);
            validator.error(
                "/map",
                "there is no map " + in_quotes(recipe.map) +
                    (hint.empty() ? "; a map is a " + map_endings_in_words() + " file in maps/" : hint));
        }
    }

    void check_generated_floor(const Recipe& recipe, bool is_last, const MaterialsText& named) const {
        const Validator& validator = named.own;
        if (std::ranges::none_of(recipe.layouts, [](const Layout& layout) { return layout.weight > 0; })) {
            if (!validator.is_misread("/map")) {
                validator.error("/layouts", "a floor needs a \"map\", or a layout with a weight above 0");
            }
            return;
        }
        check_materials(recipe.materials, named);
        const TerrainId exit = recipe.materials.exit;
        const Role role = exit ? pack[exit].role : Role::none;
        const bool leads_on = role == Role::exit && (!is_last || pack[exit].leads_to > 0);
        if (role != Role::goal && !leads_on && !is_misread(exit)) {
            named.error("exit", fmt::format("{} needs an \"exit\" among its materials with the role \"{}\"",
                                            is_last ? "the last floor" : "each floor",
                                            enum_name(is_last ? Role::goal : Role::exit)));
        }
        const auto limit = [&](std::string_view field, Amount amount, int most) {
            if (amount.most > most) {
                validator.error(field, fmt::format("this is past the limit of {}", most));
            }
        };
        limit("/vaults", recipe.vaults, most_floor_vaults);
        limit("/encounters", recipe.encounters, most_floor_finds);
        limit("/loot", recipe.loot, most_floor_finds);
    }

    void check_descent(const Descent& descent) const {
        const Validator validator{reading, text.descent};
        if (descent.prologue) {
            check_drawn_floor(*descent.prologue, {reading, *text.descent.find("prologue")});
        }
        if (descent.roam.wall || descent.roam.floor) {
            check_materials(descent.roam, {validator, validator, "/roam"});
        }
        for_each_field(descent.stairs, [&](const std::string& name, TerrainId id) {
            if (id && !is_misread(id) &&
                (pack[id].role != Role::exit || pack[id].leads_to > 0 || pack[id].layer != Layer::ground ||
                 !bears_a_walker(pack[id]))) {
                validator.error("/stairs/" + name,
                                R"(a stair must be safe ground with the role "exit", and name no floor)");
            }
        });
        if (descent.stairs.lit && descent.stairs.lit == descent.stairs.dark) {
            validator.error("/stairs/dark", "the two stairs must be different terrain");
        }
        if (std::ranges::any_of(descent.oil.items,
                                [&](ItemId item) { return item && pack[item].oil == 0; })) {
            validator.error("/oil/items", "each of these items must hold some \"oil\"");
        }
    }
};

/// Gives false, and reports, unless a game may have as many floors as the regions do.
bool has_fit_floors(Reading& reading, PackText& text, int count) {
    if (count > 0 && count <= max_floors) {
        return true;
    }
    const Json::Object& regions = text[Section::regions];
    const std::string message =
        fmt::format(R"(a game has from 1 to {} "floors" in its "regions")", max_floors);
    if (regions.empty()) {
        reading.report(text.laws.at, message, Severity::error);
    } else {
        Validator{reading, regions.back().value}.error("/floors", message);
    }
    return false;
}

int count_floors(const Atlas& atlas) {
    std::size_t count = 0;
    for (const Region& region : atlas.regions.entries) {
        count += region.floors.size();
    }
    return static_cast<int>(count);
}

FloorHeading heading_for(const Recipe& recipe) {
    FloorHeading heading{.id = recipe.id.empty() ? recipe.map : recipe.id,
                         .region = recipe.name,
                         .arrivals = recipe.arrivals,
                         .climbs_back = recipe.climbs_back};
    if (!recipe.arrival.empty()) {
        heading.arrivals.insert(heading.arrivals.begin(), recipe.arrival);
    }
    return heading;
}

/// Adds a stage's floors below those that there are, depth by depth. `counted` is the depth by which tables
/// know the last floor so far.
void add_stage(const Stage& stage, Atlas& atlas, Pack& pack, int& counted) {
    const auto length_of = [&](Id<Region> id) { return static_cast<int>(atlas.regions[id].floors.size()); };
    const int length = length_of(std::ranges::max(stage, {}, length_of));
    const int above = pack.last_depth();
    const Amount given = atlas.regions[stage.front()].counts_as;
    const Amount shared = given.most > 0 ? given : Amount{counted + 1, counted + length};
    for (int number = 1; number <= length; ++number) {
        for (const Id<Region> id : stage) {
            const Region& region = atlas.regions[id];
            if (number > length_of(id)) {
                continue;
            }
            Recipe& recipe = atlas.floors.emplace_back(region.floors[static_cast<std::size_t>(number - 1)]);
            recipe.name = recipe.name.empty() ? region.name : recipe.name;
            inherit_materials(recipe.materials, region.materials);

            const Amount counts_as = region.counts_as.most > 0 ? region.counts_as : shared;
            FloorHeading& heading = pack.floors.emplace_back(heading_for(recipe));
            heading.region_id = region.id;
            heading.says = region.says;
            heading.depth = above + number;
            heading.next_depth = above + (number < length_of(id) ? number : length) + 1;
            heading.number = number;
            heading.counts_as = std::min(counts_as.least + number - 1, counts_as.most);
        }
    }
    counted = shared.most;
}

}  // namespace

std::vector<Position> list_floors(Reading& reading, PackText& text, Atlas& atlas, Pack& pack) {
    const Json::Object& regions = text[Section::regions];
    pack.has_prologue = atlas.descent.prologue.has_value();
    atlas.floors = {atlas.descent.prologue.value_or(Recipe{})};
    pack.floors = {heading_for(atlas.floors.front())};
    if (has_fit_floors(reading, text, count_floors(atlas))) {
        for (int counted = 0; const Stage& stage : order_regions(reading, regions, atlas.regions)) {
            add_stage(stage, atlas, pack, counted);
        }
    }
    for (const TerrainId id : pack.terrain.ids()) {
        find_destination({reading, text[Section::terrain_types][id.index].value}, pack,
                         pack.terrain.entries[id.index]);
    }

    FloorChecks checks{reading, text, pack};
    for (const JsonMember& map : text[Section::maps]) {
        checks.maps.add(map.key, 0);
    }
    checks.check_descent(atlas.descent);
    fill_in_materials(atlas.descent.roam);

    std::vector<Position> origins{text.descent.at};
    std::set<std::string> ids;
    for (std::size_t index = 1; index < pack.floors.size(); ++index) {
        const FloorHeading& floor = pack.floors[index];
        Recipe& recipe = atlas.floors[index];
        const Json& json = regions[atlas.regions.find(floor.region_id).index].value;
        const Validator validator{
            reading, (*json.find("floors")->array())[static_cast<std::size_t>(floor.number - 1)]};
        origins.push_back(validator.json.at);
        if (!recipe.id.empty() && !ids.insert(recipe.id).second) {
            validator.error("/id", "another floor already has the id " + in_quotes(recipe.id));
        }
        if (recipe.map.empty()) {
            checks.check_generated_floor(recipe, floor.next_depth > pack.last_depth(),
                                         {validator, {reading, json}});
            fill_in_materials(recipe.materials);
        } else {
            checks.check_drawn_floor(recipe, validator);
        }
    }
    return origins;
}

}  // namespace wickdelve
