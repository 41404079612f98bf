#include "ui/words/things.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/model/art.hpp"
#include "content/own_words.hpp"
#include "mechanics/features.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

screen::Phrase state_of_other(const MonsterView& other) {
    if (other.side == Side::object) {
        return {};
    }
    if (other.mind == Mind::asleep || other.mind == Mind::fleeing) {
        return {std::string{enum_name(other.mind)}, palette::gold};
    }
    if (other.side == Side::neutral) {
        return {other.is_fighting ? "fighting" : "peaceful", palette::faint};
    }
    if (other.is_frozen) {
        return {"frozen", palette::gold};
    }
    return {other.is_fighting ? "helping" : (other.is_in_tow ? "with you" : "apart"), palette::good};
}

/// Green where a blow would take it unawares.
screen::Phrase state_of_mind(Mind mind) {
    switch (mind) {
    case Mind::asleep:
        return {"asleep", palette::good};
    case Mind::wandering:
        return {"unaware", palette::good};
    case Mind::searching:
        return {"alert", palette::gold};
    case Mind::fleeing:
        return {"fleeing", palette::faint};
    case Mind::hunting:
        break;
    }
    return {"hunting", palette::warning};
}

}  // namespace

char32_t glyph_of(const Terrain& terrain) {
    return terrain.drawn_as.value_or(terrain.glyph);
}

screen::Shape shape_of(char32_t glyph, const Figure* figure) {
    if (figure == nullptr) {
        return {.glyph = glyph};
    }
    return {glyph, std::make_shared<const Figure>(*figure), figure->key};
}

const Figure* figure_of(const Pack& pack, const ItemView& item) {
    return item.kind ? figure_of(pack, item.kind) : figure_of(pack, item.family);
}

screen::Phrase icon_of(const Monster& monster) {
    return {screen::to_utf8(monster.glyph), rgb(monster.color), true};
}

screen::Phrase icon_of(const Terrain& terrain) {
    return {screen::to_utf8(glyph_of(terrain)), rgb(terrain.fg), true};
}

screen::Phrase icon_of(const Pack& pack, const ItemView& item) {
    return {screen::to_utf8(wickdelve::glyph_of(pack, item)), rgb(wickdelve::color_of(pack, item)), true};
}

std::string label_of(const Pack& pack, const ItemView& item) {
    if (item.kind && pack[item.kind].oil > 0) {
        return fmt::format("{} ({})", name_of(pack, item), item.count);
    }
    return item.count > 1 ? fmt::format("{} ×{}", name_of(pack, item), item.count) : name_of(pack, item);
}

bool is_on_the_hunt(const Pack& pack, const MonsterView& monster) {
    return monster.side == Side::foe && monster.mind == Mind::hunting && !is_frozen_by_light(pack, monster);
}

screen::Phrase state_of(const Pack& pack, const MonsterView& monster) {
    if (monster.threat) {
        const auto index = static_cast<std::size_t>(monster.threat->behaviour);
        const bool charges = pack[monster.kind].behaviours[index].special_attack()->is_charge;
        return {charges ? "charging!" : "attacking!", palette::danger, true};
    }
    if (monster.side != Side::foe) {
        return state_of_other(monster);
    }
    if (monster.holds_lantern) {
        return {"thieving!", palette::danger, true};
    }
    if (monster.is_stirring) {
        return {monster.mind == Mind::asleep ? "stirring!" : "turning!", palette::gold, true};
    }
    if (is_frozen_by_light(pack, monster) && monster.mind != Mind::asleep) {
        return monster.is(Circumstance::unaware) ? screen::Phrase{"frozen, unaware", palette::good}
                                                 : screen::Phrase{"frozen, alert", palette::gold};
    }
    if (monster.is(Circumstance::lured)) {
        const bool is_there = monster.is(Circumstance::in_lantern_light);
        return {is_there ? fmt::format("staring {}", monster.stares_left) : "drawn, unaware", palette::good};
    }
    if (monster.is_noticing) {
        return {"noticing", palette::gold};
    }
    if (monster.is_fighting) {
        return {"fighting", palette::warning};
    }
    if (monster.mind == Mind::fleeing && monster.traits.has(Flag::held)) {
        return {"cornered", palette::danger};
    }
    return state_of_mind(monster.mind);
}

screen::Text statuses_of(const Pack& pack, const Fighter& fighter) {
    screen::Text text;
    for (const ActiveStatus& each : fighter.statuses) {
        const Status& status = pack[each.status];
        text.push_back({fmt::format("{}{}\u00A0({})", text.empty() ? "" : ", ", status.name, each.turns),
                        rgb(status.color), true});
    }
    return text;
}

screen::Text with_flavour(const Sentences& facts, const std::string& flavour) {
    screen::Text text{{as_paragraph(facts), palette::text}};
    if (!flavour.empty()) {
        text.push_back({(facts.empty() ? "" : " ") + flavour, palette::faint});
    }
    return text;
}

screen::Text about(const Pack& pack, const ItemView& item) {
    if (!item.kind) {
        return {{fmt::format("You do not know what it does. {} it to find out{}.",
                             capitalised(pack[item.family].verb),
                             braziers_identify(pack) ? reworded(pack, ", or light a brazier") : "")}};
    }
    return with_flavour(describe(pack, pack[item.kind]), pack[item.kind].flavour);
}

screen::Text about(const Pack& pack, const Boon& boon) {
    return with_flavour(describe(pack, boon), boon.flavour);
}

}  // namespace wickdelve::ui
