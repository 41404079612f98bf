// A pack's problems, floors and things.
#include "content/atlas/atlas.hpp"
#include "content/model/art.hpp"
#include "content/model/effect.hpp"
#include "making/json_lists.hpp"
#include "making/making.hpp"

namespace wickdelve::making {
namespace {

std::string floor_entry(const Pack& pack, const FloorHeading& floor) {
    const Recipe& recipe = recipe_of(pack, floor);
    return fmt::format(R"({{"name":{},"isGenerated":{}}})", json_string(floor_name(floor)),
                       recipe.map.empty() && !recipe.layouts.empty());
}

std::string key_json(const Pack& pack, const Legend& key) {
    std::vector<std::string> members;
    for (const auto& [glyph, symbol] : key) {
        members.push_back(json_string(utf8_of(glyph)) + ':' + json_of(writing_for(pack), symbol));
    }
    return json_object(members);
}

template <class T>
std::string look_fields(const Pack& pack, const T& thing) {
    const auto fields = [&](char32_t glyph, Color color) {
        return fmt::format(R"("glyph":{},"color":{})", json_string(utf8_of(glyph)),
                           json_of(Writing{}, color));
    };
    if constexpr (std::same_as<T, Terrain>) {
        return fmt::format(R"({},"layer":"{}","isSolid":{}{})",
                           fields(thing.drawn_as.value_or(thing.glyph), thing.fg), enum_name(thing.layer),
                           !thing.is_passable && !thing.is_transparent,
                           thing.bg ? R"(,"background":)" + json_of(Writing{}, *thing.bg) : "");
    } else if constexpr (std::same_as<T, Item>) {
        return fields(thing.family ? pack[thing.family].glyph : thing.glyph, thing.color);
    } else if constexpr (std::same_as<T, Monster>) {
        return fields(thing.glyph, thing.color);
    } else if constexpr (std::same_as<T, Family>) {
        return fields(thing.glyph, white);
    } else if constexpr (std::same_as<T, Calling>) {
        return fields(pack.laws.player.glyph, pack.laws.player.color);
    } else {
        return fields(U'*', white);
    }
}

struct ThingLister {
    const Pack& pack;
    const Pack* base = nullptr;
    std::vector<std::string> entries;

    template <class T>
    void add(std::string_view group, Table<T> Pack::* table) {
        for (const Id<T> id : (pack.*table).ids()) {
            const T& thing = pack[id];
            std::string name = thing.id;
            if constexpr (requires { thing.name; }) {
                name = thing.name;
            }
            const Figure* figure = figure_of(pack, id);
            entries.push_back(fmt::format(
                R"({{"group":"{}","id":{},"name":{},{},"isInherited":{}{}}})", group, json_string(thing.id),
                json_string(name), look_fields(pack, thing), base != nullptr && (base->*table).find(thing.id),
                figure == nullptr ? ""
                                  : fmt::format(R"(,"outline":{},"isMirrored":{})",
                                                json_string(*figure->outline), figure->is_mirrored)));
        }
    }
};

}  // namespace

std::string inspection_json(const Inspection& inspection) {
    const Pack* pack = inspection.checked.pack.get();
    return fmt::format(
        R"({{"ok":{},"problems":{},"floors":{},"key":{}}})", pack != nullptr,
        json_list(inspection.checked.problems, problem_json),
        pack == nullptr
            ? "[]"
            : json_list(pack->floors, [&](const FloorHeading& each) { return floor_entry(*pack, each); }),
        inspection.key ? key_json(*inspection.as_read, *inspection.key) : "null");
}

std::string things_json(const Inspection& inspection) {
    if (!inspection.as_read) {
        return "[]";
    }
    const Pack& pack = *inspection.as_read;
    ThingLister lister{pack, inspection.is_mod ? core_pack(pack.edition).get() : nullptr};
    lister.add("terrain", &Pack::terrain);
    lister.add("monsters", &Pack::monsters);
    lister.add("items", &Pack::items);
    lister.add("callings", &Pack::callings);
    lister.add("boons", &Pack::boons);
    lister.add("statuses", &Pack::statuses);
    lister.add("families", &Pack::families);
    return json_list(lister.entries, std::identity{});
}

}  // namespace wickdelve::making
