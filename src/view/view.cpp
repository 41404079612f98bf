#include "view/view.hpp"

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "describe/describe.hpp"
#include "mechanics/features.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve {
namespace {

const Look& look_of(const Pack& pack, const ItemView& item) {
    return pack[item.family].looks[static_cast<std::size_t>(item.look)];
}

}  // namespace

MonsterId View::barred_by() const {
    const Role role = role_of(*pack, cells[player.position].tile);
    if (role == Role::goal) {
        return goal_sealed_by;
    }
    return role == Role::exit ? exits_barred_by : MonsterId{};
}

const MonsterView* View::monster_at(Point at) const {
    const MonsterView* foe = foe_at(at);
    return foe != nullptr ? foe : other_at(at);
}

const MonsterView* View::foe_at(Point at) const {
    const auto found = std::ranges::find(monsters, at, &MonsterView::position);
    return found == monsters.end() ? nullptr : &*found;
}

const MonsterView* View::other_at(Point at) const {
    const auto found = std::ranges::find(others, at, &MonsterView::position);
    return found == others.end() ? nullptr : &*found;
}

std::vector<std::reference_wrapper<const MonsterView>> View::creatures() const {
    std::vector<std::reference_wrapper<const MonsterView>> all(monsters.begin(), monsters.end());
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

Meeting meeting_with(const View& view, const MonsterView& other) {
    return meeting_with((*view.pack)[other.kind], other.side, other.traits);
}

const FloorItemView* View::item_at(Point at) const {
    const auto found = std::ranges::find(items.rbegin(), items.rend(), at, &FloorItemView::position);
    return found == items.rend() ? nullptr : &*found;
}

const std::string& name_of(const Pack& pack, const ItemView& item) {
    return item.kind ? pack[item.kind].name : look_of(pack, item).name;
}

char32_t glyph_of(const Pack& pack, const ItemView& item) {
    return item.family ? pack[item.family].glyph : pack[item.kind].glyph;
}

Color color_of(const Pack& pack, const ItemView& item) {
    return item.family ? look_of(pack, item).color : pack[item.kind].color;
}

bool is_gathered(const Pack& pack, const ItemView& item) {
    return item.family || pack[item.kind].stacks || pack[item.kind].oil > 0 ||
           !pack[item.kind].on_pick_up.empty();
}

const Option* definition_of(const View& view, const OptionView& option) {
    return option.index ? &(*view.pack)[view.question.value().id].options[*option.index] : nullptr;
}

std::string detail_of(const View& view, const OptionView& option) {
    const Option* entry = definition_of(view, option);
    if (entry == nullptr) {
        return {};
    }
    return entry->detail.empty() ? as_paragraph(describe(*view.pack, *entry, option.ware))
                                 : fill_in(*view.pack, view.player.holdings.counters, entry->detail);
}

TerrainId terrain_here(const View& view) {
    return top_of(view.cells[view.player.position].tile);
}

const FloorHeading& floor_of(const View& view) {
    return view.pack->floor_on(view.route, view.depth);
}

const Stair* stair_at(const View& view, Point at) {
    const auto found = std::ranges::find(view.stairs, at, &Stair::at);
    return found != view.stairs.end() ? &*found : nullptr;
}

std::string what_is_below(const View& view, const Stair& stair) {
    const FloorHeading& below = view.pack->floor_of(stair.to);
    std::string text;
    const auto add = [&text](const std::string& sentence) {
        text += (text.empty() || sentence.empty() ? "" : " ") + sentence;
    };
    if (below.region_id != floor_of(view).region_id) {
        add(below.region + ".");
        const bool is_a_choice = std::ranges::any_of(
            view.stairs, [&](const Stair& other) { return other.to.region != stair.to.region; });
        add(is_a_choice ? below.says : "");
    }
    if (const Prospect* prospect = view.pack->prospect_of(stair.to)) {
        add(prospect->says);
    }
    return text.empty() ? "Nothing out of the ordinary." : text;
}

std::string sentence_here(const View& view) {
    const TerrainId here = terrain_here(view);
    if (const Stair* stair = here ? stair_at(view, view.player.position) : nullptr) {
        return capitalised((*view.pack)[here].name) + ": " + what_is_below(view, *stair);
    }
    return here ? terrain_sentence((*view.pack)[here]) : std::string{};
}

bool is_frozen_by_light(const Pack& pack, const MonsterView& monster) {
    return pack[monster.kind].does<behaviour::FreezeInLight>() != nullptr &&
           !monster.is(Circumstance::in_dark);
}

bool is_far_off(const View& view, Point at) {
    constexpr int near_enough = 8;
    return view.lighting != Lighting::dark && steps_between(view.player.position, at) > near_enough;
}

int boon_funds(const View& view) {
    const Pack& pack = *view.pack;
    const CounterId purse = pack.laws.brazier.paid_in;
    return purse ? value_of(pack, view.player.holdings, purse) : view.player.oil;
}

std::string boon_currency(const Pack& pack) {
    const CounterId purse = pack.laws.brazier.paid_in;
    return purse ? pack[purse].name : reworded(pack, "oil");
}

bool is_on_lantern(const View& view) {
    return view.player.lantern_at == view.player.position;
}

std::string_view way_on(const Pack& pack) {
    return pack.laws.is_descent ? "way down" : "way on";
}

int turns_of_oil(const View& view) {
    const std::vector<LanternSetting>& settings = view.pack->settings.entries;
    for (std::size_t index = view.player.lantern.index; index < settings.size(); ++index) {
        const int hundredths = scaled(settings[index].oil * 100, view.player.traits.stats.oil_percent);
        if (hundredths > 0) {
            return view.player.oil * 100 / hundredths;
        }
    }
    return view.player.oil;
}

const DreadLevel* dread_level(const View& view) {
    const DreadLevel* reached = nullptr;
    for (const DreadLevel& level : view.pack->laws.dread.levels) {
        if ((view.player.lantern || (has_dread(*view.pack) && !view.is_roaming)) &&
            level.at <= view.player.dread) {
            reached = &level;
        }
    }
    return reached;
}

}  // namespace wickdelve
