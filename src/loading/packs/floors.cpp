#include "loading/packs/floors.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "loading/maps/palette.hpp"
#include "loading/reading/validator.hpp"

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

}  // namespace

int count_floors(const Atlas& atlas) {
    std::size_t count = 0;
    for (const Region& region : atlas.regions.entries) {
        count += region.floors.size();
    }
    return static_cast<int>(count);
}

std::vector<Position> list_floors(Reading& reading, PackText& text, Atlas& atlas, Pack& pack) {
    FloorChecks checks{reading, text, pack};
    for (const JsonMember& map : text[Section::maps]) {
        checks.maps.add(map.key, 0);
    }
    checks.check_descent(atlas.descent);
    fill_in_materials(atlas.descent.roam);

    const int count = count_floors(atlas);
    std::vector<Position> origins{text.descent.at};
    atlas.floors = {atlas.descent.prologue.value_or(Recipe{})};
    for (const auto id :
         has_fit_floors(reading, text, count) ? atlas.regions.ids() : std::vector<Id<Region>>{}) {
        const Region& region = atlas.regions[id];
        const Json& json = text[Section::regions][id.index].value;
        for (std::size_t index = 0; index < region.floors.size(); ++index) {
            Recipe& recipe = atlas.floors.emplace_back(region.floors[index]);
            const Validator validator{reading, (*json.find("floors")->array())[index]};
            origins.push_back(validator.json.at);
            recipe.name = recipe.name.empty() ? region.name : recipe.name;
            inherit_materials(recipe.materials, region.materials);
            if (recipe.map.empty()) {
                const bool is_last = std::cmp_greater(atlas.floors.size(), count);
                checks.check_generated_floor(recipe, is_last, {validator, {reading, json}});
                fill_in_materials(recipe.materials);
            } else {
                checks.check_drawn_floor(recipe, validator);
            }
        }
    }

    pack.has_prologue = atlas.descent.prologue.has_value();
    for (const Recipe& recipe : atlas.floors) {
        pack.floors.push_back({recipe.name, recipe.arrival, recipe.climbs_back});
    }
    return origins;
}

}  // namespace wickdelve
