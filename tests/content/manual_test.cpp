#include "content/field_names.hpp"
#include "content/problems.hpp"

namespace wickdelve {
namespace {

/// The first block of JSON on a page of the manual.
std::string first_example(const std::string& page) {
    constexpr std::string_view fence = "```json\n";
    const std::string text = file_at(page).bytes;
    const std::size_t start = text.find(fence) + fence.size();
    return text.substr(start, text.find("```", start) - start);
}

template <class... Kinds>
void add_kind_names(Lines& names, const std::variant<Kinds...>& /*any*/) {
    (names.emplace_back(Kinds::name), ...);
    (names.insert(names.end(), names_of<Kinds>().begin(), names_of<Kinds>().end()), ...);
}

template <class... Types>
Lines names_in() {
    Lines names;
    (names.insert(names.end(), names_of<Types>().begin(), names_of<Types>().end()), ...);
    return names;
}

}  // namespace

TEST_CASE("the manual's examples load") {
    require_none(load_map({"map.json", first_example("docs/maps.md")}).problems);
    require_none(load_pack(std::array{SourceFile{"pack.json", first_example("docs/packs.md")}}).problems);
}

TEST_CASE("the manual names every effect, behaviour, trait and field of an entry") {
    Lines names = names_in<Effect, Traits, Stats, Flag, Moment, Circumstance, Aim, Shape, Attack, Senses,
                           Monster, Item, Terrain, Reaction, Status, Calling, LanternSetting, Laws>();
    add_kind_names(names, EffectKind{});
    add_kind_names(names, Behaviour{}.kind);
    const std::string manual = file_at("docs/packs.md").bytes + file_at("docs/maps.md").bytes;
    for (const std::string& name : names) {
        CAPTURE(name);
        CHECK(manual.contains('`' + name + '`'));
    }
}

}  // namespace wickdelve
