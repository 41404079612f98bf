#include "ui/words/tips.hpp"

#include "assist/assist.hpp"
#include "content/field_names.hpp"
#include "content/own_words.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
#include "mechanics/tiles.hpp"
#include "ui/ui.hpp"
#include "ui/words/scene.hpp"

namespace wickdelve::ui {
namespace {

bool sees_terrain(const View& view, bool (*is_wanted)(const Terrain&)) {
    return !terrain_in_view(view, is_wanted).empty();
}

bool sees_monster(const View& view, bool (*is_wanted)(const MonsterView&)) {
    return std::ranges::any_of(view.monsters, is_wanted);
}

/// Whether the lantern's own flame would set off something that hangs in the air.
bool sees_gas(const View& view) {
    const Pack& pack = *view.pack;
    const auto in_air = terrain_in_view(view, [](const Terrain& each) { return each.layer == Layer::air; });
    return pack.laws.lantern && pack.laws.lantern->flame && !view.player.traits.has(Flag::cold_flame) &&
           std::ranges::any_of(in_air, [&](const TerrainInView& each) {
               return reaction_between(pack, pack.laws.lantern->flame, pack[each.terrain]) != nullptr;
           });
}

std::optional<Point> cold_brazier_in_view(const View& view) {
    const auto seen = terrain_in_view(view, [](const Terrain& each) { return each.role == Role::brazier; });
    if (seen.empty()) {
        return {};
    }
    return seen.front().nearest;
}

OwnText own_tip(const Pack& pack, std::string_view id) {
    OwnText found;
    for_each_field(pack.laws.words.tips, [&](const std::string& name, const OwnText& own) {
        if (name == id) {
            found = own;
        }
    });
    return found;
}

bool is_unread(const Ui& ui, const Pack& pack, std::string_view id) {
    return ui.settings().show_hints && !ui.settings().hints_seen.contains(name_when_seen(id, pack));
}

constexpr int turns_to_settle_in = 12;
constexpr std::string_view brazier_tip = "brazier";

bool wakes_to_light(const Pack& pack) {
    return has_lantern(pack) && pack.laws.light_wakes;
}

/// Dread calls a monster, and the lantern saves oil in the dark.
bool has_hunting_dread(const Pack& pack) {
    return has_dread(pack) && has_lantern(pack) &&
           std::ranges::any_of(pack.laws.dread.levels,
                               [](const DreadLevel& each) { return bool{each.calls}; });
}

bool has_gas(const Pack& pack) {
    return has_lantern(pack) && pack.laws.lantern->flame &&
           std::ranges::any_of(pack.terrain.entries, [&](const Terrain& each) {
               return each.layer == Layer::air &&
                      reaction_between(pack, pack.laws.lantern->flame, each) != nullptr;
           });
}

bool sells_boons(const Pack& pack) {
    return pack.has_braziers() && offers_boons(pack) && !pack.boons.entries.empty() &&
           pack.laws.brazier.boons_offered > 0;
}

bool braziers_heal_and_take_oil(const Pack& pack) {
    return sells_boons(pack) && braziers_heal(pack) && has_lantern(pack) && !pack.laws.brazier.paid_in;
}

bool has_calming_light(const Pack& pack) {
    return std::ranges::any_of(pack.settings.entries,
                               [](const LanternSetting& each) { return each.calms > 0; });
}

/// One that is awake, could be fooled, and is far enough off for there to be time.
bool sees_far_foe(const View& view) {
    return !view.player.lantern_at && std::ranges::any_of(view.monsters, [&](const MonsterView& each) {
        return each.mind != Mind::asleep && !each.traits.has(Flag::wary) && each.attack->damage.most > 0 &&
               steps_between(each.position, view.player.position) > 2;
    });
}

bool sees_sleeper_in_fuel(const View& view) {
    const ElementId flame = view.pack->laws.lantern->set_down->flame;
    return !view.player.lantern_at && std::ranges::any_of(view.monsters, [&](const MonsterView& each) {
        return each.mind == Mind::asleep && flame && reacts_to(*view.pack, each.tile, flame) &&
               steps_between(each.position, view.player.position) <=
                   bowling_range(*view.pack, view.player.traits);
    });
}

bool is_lantern_down(const View& view) {
    return view.player.lantern_at.has_value();
}

bool is_one_way_down(const Pack& pack) {
    return pack.laws.is_descent && !pack.laws.keeps_floors;
}

template <bool (*Test)(const Pack&)>
bool unless_it(const Pack& pack) {
    return !Test(pack);
}

bool at_once(const View& /*view*/) {
    return true;
}

bool is_badly_hurt(const View& view) {
    return view.player.health * 2 <= view.player.max_health;
}

bool sees_sleeper(const View& view) {
    return sees_monster(view, [](const MonsterView& each) { return each.mind == Mind::asleep; });
}

bool sees_exit(const View& view) {
    return sees_terrain(view, [](const Terrain& each) { return each.role == Role::exit; });
}

bool is_on_brazier(const View& view) {
    return role_of(*view.pack, view.cells[view.player.position].tile) == Role::brazier;
}

bool carries_unknown_item(const View& view) {
    return std::ranges::any_of(view.player.inventory, [](const ItemView& each) { return !each.kind; });
}

constexpr Tip tips[] = {
    {"marks", "That attack lands on the marked cells next turn, whoever stands there. Step off them.",
     [](const View& view) {
         return sees_monster(view, [](const MonsterView& each) { return each.threat.has_value(); });
     },
     true},
    {"gas",
     "An open flame sets off gas. Shutter your lantern with {lantern} to cross it, or light it from afar.",
     sees_gas, true, has_gas},
    {"wounded", "Waiting heals nothing. Look for a remedy in your {pack:pack}, or find a brazier to light.",
     is_badly_hurt, true,
     [](const Pack& pack) { return !time_heals(pack) && has_remedies(pack) && braziers_heal(pack); }},
    {"wounded", "Waiting heals nothing. Look for a remedy in your {pack:pack}.", is_badly_hurt, true,
     [](const Pack& pack) { return !time_heals(pack) && has_remedies(pack) && !braziers_heal(pack); }},
    {"wounded", "Waiting heals nothing.", is_badly_hurt, true,
     [](const Pack& pack) { return !time_heals(pack) && !has_remedies(pack); }},
    {"wounded", "You can always back away from a fight.", is_badly_hurt, true, time_heals},
    {"staring",
     "It is staring at the lantern, and sees nothing in the dark. Come up on unlit cells, and strike. You "
     "get one step in the light.",
     [](const View& view) {
         return sees_monster(view, [](const MonsterView& each) { return each.is(Circumstance::lured); });
     },
     true, can_set_down},
    {"stirring",
     "It wakes if your light stays on it. Step back, or go dark with {lantern}: a blow does far more to a "
     "sleeper.",
     [](const View& view) {
         return sees_monster(
             view, [](const MonsterView& each) { return each.is_stirring && each.mind == Mind::asleep; });
     },
     true, wakes_to_light},
    {"arson", "{bowl} bowls your lantern, and it lights what it stops on. Aim it at what they are lying in.",
     sees_sleeper_in_fuel, true, can_set_down, is_lantern_down},
    {"bowling",
     "{bowl} bowls your lantern. Three cells off, it leaves you in the dark: whatever has lost you goes to "
     "the light.",
     sees_far_foe, true, can_set_down, is_lantern_down},
    {"fetching", "Step onto your lantern to take it up. {bowl} walks you there.",
     [](const View& view) { return view.player.lantern_at && view.monsters.empty(); }, true, can_set_down},
    {"fighting",
     "Walk into a foe to strike it, or use {fight}. Blows never miss. {look} tells you what it does.",
     [](const View& view) { return nearest_threat(view) != nullptr; }, true},
    {"moving", "Find the way down. {move} Use {explore} to walk on until something turns up.", at_once, false,
     is_one_way_down},
    {"moving", "{move} Use {explore} to walk on until something turns up.", at_once, false,
     unless_it<is_one_way_down>},
    {"sneaking", "A blow does far more to a sleeper. Your light may wake it: {lantern} shutters the lantern.",
     sees_sleeper, true,
     [](const Pack& pack) {
         return has_lantern(pack) && !wakes_to_light(pack) && pack.laws.sneak_multiplier > 1;
     }},
    {"sleeper", "What is marked ᶻ is asleep, and a blow does it far more harm. Noise wakes it.",
     [](const View& view) { return view.turn >= turns_to_settle_in && sees_sleeper(view); }, false,
     [](const Pack& pack) { return !has_lantern(pack) && pack.laws.sneak_multiplier > 1; }},
    {"dread",
     "The dark saves oil and hides you, but dread grows in it. When that bar fills, something comes. Your "
     "own flame drains it.",
     [](const View& view) { return view.player.dread > 0; }, true,
     [](const Pack& pack) { return has_hunting_dread(pack) && has_calming_light(pack); }},
    {"dread",
     "The dark saves oil and hides you, but dread is a debt: your flame only halts it. When that bar fills, "
     "something comes. Light a lamp or a brazier to clear it.",
     [](const View& view) { return view.player.dread > 0; }, true,
     [](const Pack& pack) {
         return has_hunting_dread(pack) && !has_calming_light(pack) && braziers_calm(pack);
     }},
    {"dread", "Dread grows in the dark, and light halts it. Do not let that bar fill.",
     [](const View& view) { return view.player.dread > 0; }, true,
     [](const Pack& pack) {
         return has_dread(pack) && has_darkness(pack) && pack.laws.dread.per_turn > 0 &&
                !(has_hunting_dread(pack) && (has_calming_light(pack) || braziers_calm(pack)));
     }},
    {"lowOil",
     "Oil is low. Shutter the lantern with {lantern} to save it, or use {flint} on something that burns.",
     is_low_on_oil, true, has_flint},
    {"lowOil", "Oil is low. Shutter the lantern with {lantern} to save it.", is_low_on_oil, true,
     [](const Pack& pack) { return has_lantern(pack) && !has_flint(pack); }},
    {brazier_tip, "Stand on a brazier and light it with {use}. It heals you, and then trades a boon for oil.",
     is_on_brazier, true, braziers_heal_and_take_oil},
    {brazier_tip, "Stand on a brazier and try it with {use}. It offers a boon.", is_on_brazier, true,
     [](const Pack& pack) { return sells_boons(pack) && !braziers_heal_and_take_oil(pack); }},
    {brazier_tip, "Stand on a brazier and try it with {use}.", is_on_brazier, true,
     [](const Pack& pack) { return pack.has_braziers() && !sells_boons(pack); }},
    {"coldBrazier", "A cold brazier is worth a visit. {explore} leads you to this one.",
     [](const View& view) { return view.monsters.empty() && cold_brazier_in_view(view).has_value(); }, true},
    {"stairs", "{stairs} walks to the stairs, and then takes them. There is no way back up.", sees_exit,
     false, is_one_way_down},
    {"exits",
     "{stairs} walks to an exit, and then takes it. {search} lists the people and things that you have seen.",
     sees_exit, false, unless_it<is_one_way_down>},
    {"unknown", "Some things look different in each run. Try one from your {pack:pack} to learn what it is.",
     carries_unknown_item, false, [](const Pack& pack) { return !pack.families.entries.empty(); }},
    {"lantern",
     "{lantern} shutters the lantern, which saves oil. {brighten} turns it up, to see trouble first. Neither "
     "takes a turn.",
     [](const View& view) { return view.turn >= turns_to_settle_in; }, false, can_brighten},
    {"lantern", "{lantern} shutters the lantern, which saves oil and takes no turn.",
     [](const View& view) { return view.turn >= turns_to_settle_in; }, false,
     [](const Pack& pack) { return has_lantern(pack) && !can_brighten(pack); }},
    {"fire",
     "Fire hurts monsters as it hurts you. {oil} throws a slick, and {flint} lights what is beside you.",
     [](const View& view) { return view.depth >= 2; }, false,
     [](const Pack& pack) { return has_slicks(pack) && has_flint(pack); }},
};

}  // namespace

std::span<const Tip> all_tips() {
    return tips;
}

bool suits(const Tip& tip, const Pack& pack) {
    return (tip.suits == nullptr || tip.suits(pack)) && own_tip(pack, tip.id) != "";
}

std::string text_of(const Tip& tip, const Pack& pack) {
    return own_tip(pack, tip.id).value_or(reworded(pack, tip.text));
}

std::string name_when_seen(std::string_view id, const Pack& pack) {
    return own_tip(pack, id) && !pack.name.empty() ? fmt::format("{}/{}", pack.name, id) : std::string{id};
}

const Tip* due_tip(const Ui& ui, const View& view) {
    if (view.is_roaming || view.outcome != RunState::playing) {
        return nullptr;
    }
    // Each shows only once, so what can wait is not spent in the middle of a fight.
    const bool is_calm = nearest_threat(view) == nullptr;
    const auto* found = std::ranges::find_if(tips, [&](const Tip& tip) {
        return (tip.is_urgent || is_calm) && is_unread(ui, *view.pack, tip.id) && suits(tip, *view.pack) &&
               tip.applies(view) && (tip.id != "coldBrazier" || place_of_lesson(ui, view).has_value());
    });
    return found == std::end(tips) ? nullptr : found;
}

std::optional<Point> place_of_lesson(const Ui& ui, const View& view) {
    if (view.is_roaming || !is_unread(ui, *view.pack, brazier_tip)) {
        return {};
    }
    const std::optional<Point> brazier = cold_brazier_in_view(view);
    // It may be seen across darkness, through which no route is known yet.
    const Point here = view.player.position;
    for (Point at = brazier.value_or(here); at != here; at = at + step_towards(at, here)) {
        if (const std::vector<Point> route = route_to(view, at); !route.empty() && route.back() == at) {
            return at;
        }
    }
    return {};
}

}  // namespace wickdelve::ui
