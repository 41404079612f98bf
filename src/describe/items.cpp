// What the player carries, becomes and is granted.
#include <algorithm>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/phrases.hpp"
#include "mechanics/features.hpp"

namespace wickdelve {
namespace {

struct AimWords {
    std::string aimed;
    std::string_view target = "the target";
    std::string_view spot = " there";
};

AimWords aim_words(const Ability& ability) {
    const std::string range = cells_text(ability.range);
    switch (ability.aim) {
    case Aim::self:
        return {.target = {}};
    case Aim::touch:
        return {"at an adjacent cell"};
    case Aim::bolt:
        return {"at the first creature in a line of " + range};
    case Aim::beam:
        return {"along a line of " + range, "everything in it", " along it"};
    case Aim::lob:
        return {"at a spot up to " + range + " away"};
    case Aim::cone:
        return {"in a cone of " + range, "everything in it", " across it"};
    }
    return {};
}

/// "Drink it to regain 16 health."
void add_use(Sentences& sentences, const Pack& pack, const Ability& ability, std::string_view verb) {
    const AimWords words = aim_words(ability);
    const Phrases phrases = effect_phrases(pack, ability.effects,
                                           {.source = person_you,
                                            .target = words.target,
                                            .spot = words.spot,
                                            .target_goes_without_saying = true});
    if (!phrases.empty()) {
        const std::string lead = words.aimed.empty() ? fmt::format("{} it", verb) : "aim it " + words.aimed;
        sentences.push_back(sentence(fmt::format("{} to {}", lead, phrase_list(phrases))));
    }
}

/// Names alone do not say what a helpful status gives, or what terrain does once it is there.
void add_glosses(Sentences& sentences, const Pack& pack, const Effects& effects) {
    const auto add = [&](const std::string& name, const Sentences& meaning) {
        const std::string gloss = fmt::format("{}: {}", capitalised(name), as_paragraph(meaning));
        if (!meaning.empty() && std::ranges::count(sentences, gloss) == 0) {
            sentences.push_back(gloss);
        }
    };
    for (const Effect& effect : effects) {
        if (const auto* inflict = std::get_if<effect::Status>(&effect.kind)) {
            if (const Status& status = pack[inflict->status]; !status.is_harmful) {
                add(status.name, describe(pack, status));
            }
        } else if (const auto* place = std::get_if<effect::Terrain>(&effect.kind)) {
            const Terrain& terrain = pack[place->terrain];
            const Sentences alone = describe_terrain_alone(pack, terrain);
            add(terrain.name, alone.empty() ? describe(pack, terrain) : alone);
        }
    }
}

std::string charges_sentence(const Pack& pack, int charges) {
    return fmt::format("It holds {}{}.", counted(charges, "charge"),
                       braziers_recharge(pack) ? reworded(pack, ", which braziers refill") : "");
}

}  // namespace

Sentences describe(const Pack& pack, const Item& item) {
    if (item.described_as) {
        return as_sentences(*item.described_as);
    }
    Sentences sentences;
    if (item.oil > 0) {
        sentences.push_back(worded(pack, "Walk over it to pour {} oil into your lantern.", item.oil.value));
    }
    add_effects(sentences, pack, "picking it up, you", item.on_pick_up, {.source = person_you});
    if (item.attack) {
        append(sentences, describe_attack(pack, *item.attack));
        if (const int noise = item.attack->noise; noise != Attack{}.noise) {
            sentences.push_back(noise == 0 ? "Its blows make no noise."
                                           : fmt::format("A blow is heard {} away.", cells_text(noise)));
        }
    }
    if (item.beam > 0) {
        sentences.push_back(
            fmt::format("Your light reaches {} further the way that you face.", cells_text(item.beam)));
    }
    append(sentences, describe_traits(pack, item.traits));
    if (item.use) {
        add_use(sentences, pack, *item.use, item.family ? pack[item.family].verb : "use");
    }
    if (item.charges > 0) {
        sentences.push_back(charges_sentence(pack, item.charges));
    }
    add_effects(sentences, pack, "thrown, it", item.on_impact,
                {.target = "what it hits",
                 .spot = " where it lands",
                 .target_goes_without_saying = true,
                 .is_players_doing = true});
    if (item.survives_impact) {
        sentences.emplace_back("It can be picked up again.");
    }
    for (const Terrain& terrain : pack.terrain.entries) {
        if (terrain.key && pack[terrain.key].id == item.id) {
            sentences.push_back(fmt::format("It {} {}.", terrain.role == Role::door ? "opens" : "is for",
                                            terrain.description));
        }
    }
    if (item.use) {
        add_glosses(sentences, pack, item.use->effects);
    }
    add_glosses(sentences, pack, item.on_impact);
    return sentences;
}

Sentences describe(const Pack& pack, const Boon& boon) {
    if (boon.described_as) {
        return as_sentences(*boon.described_as);
    }
    Sentences sentences = describe_traits(pack, boon.traits);
    for (const Trigger& trigger : boon.traits.triggers) {
        Effects statuses = trigger.effects;
        std::erase_if(statuses,
                      [](const Effect& each) { return !std::holds_alternative<effect::Status>(each.kind); });
        add_glosses(sentences, pack, statuses);
    }
    return sentences;
}

Sentences describe(const Pack& pack, const SetDownLaws& set_down) {
    return describe_traits(pack, set_down.traits);
}

Sentences describe(const Pack& pack, const StartingLantern& lantern) {
    Sentences sentences;
    for (const ItemId item : lantern.kit) {
        sentences.push_back(fmt::format("It comes with the {}.", pack[item].name));
        append(sentences, describe(pack, pack[item]));
    }
    Sentences lasting = describe_traits(pack, lantern.traits);
    if (!lasting.empty()) {
        lasting.front().insert(0, "For the whole run: ");
    }
    append(sentences, lasting);
    return sentences;
}

Sentences describe(const Pack& pack, const LaterStart& start) {
    Phrases gifts;
    if (start.boons > 0) {
        gifts.push_back(counted(start.boons, reworded(pack, "boon")));
    }
    for (const ItemId item : start.kit) {
        gifts.push_back(with_article(pack[item].name));
    }
    return {worded(pack, "You begin on floor {}{}.", start.floor.value,
                   gifts.empty() ? "" : ", with " + listed(gifts)),
            reworded(pack, "The floors above it score nothing.")};
}

Sentences describe(const Pack& pack, const Ability& ability) {
    Sentences sentences;
    add_use(sentences, pack, ability, "use");
    return sentences;
}

Sentences describe(const Pack& pack, const Effects& effects) {
    Sentences sentences;
    add_effects(sentences, pack, "you", effects, {.source = person_you});
    return sentences;
}

Sentences describe(const Pack& pack, const Skill& skill) {
    if (skill.described_as) {
        return as_sentences(*skill.described_as);
    }
    Sentences sentences = describe(pack, skill.ability);
    if (!sentences.empty()) {
        sentences.push_back(charges_sentence(pack, skill.charges));
    }
    return sentences;
}

Sentences describe(const Pack& pack, const Calling& calling) {
    Phrases kit;
    for (auto id = calling.kit.begin(); id != calling.kit.end(); ++id) {
        if (std::ranges::find(calling.kit, *id) == id) {
            const auto count = static_cast<int>(std::ranges::count(calling.kit, *id));
            kit.push_back(count == 1 ? with_article(pack[*id].name) : counted(count, pack[*id].name));
        }
    }
    if (calling.oil > 0 && has_lantern(pack)) {
        kit.push_back(worded(pack, "{} oil", calling.oil.value));
    }
    Sentences sentences;
    if (!kit.empty()) {
        sentences.push_back(fmt::format("You begin with {}.", listed(kit)));
    }
    append(sentences, describe_traits(pack, calling.traits));
    if (calling.described_as) {
        sentences = as_sentences(*calling.described_as);
    }
    if (!calling.skill.name.empty()) {
        sentences.push_back(fmt::format("Your skill is {}.", calling.skill.name));
        append(sentences, describe(pack, calling.skill));
    }
    return sentences;
}

Sentences describe(const Pack& pack, const Status& status) {
    if (status.described_as) {
        return as_sentences(*status.described_as);
    }
    Sentences sentences = describe_traits(pack, status.traits);
    if (!status.cancels.empty()) {
        Phrases names(status.cancels.size());
        std::ranges::transform(status.cancels, names.begin(), [&](StatusId id) { return pack[id].name; });
        sentences.push_back(fmt::format("While it lasts, you are never {}.", listed(names, "or")));
    }
    add_status_reactions(sentences, pack, pack.statuses.find(status.id));
    return sentences;
}

Sentences describe(const Pack& pack, const LanternSetting& setting) {
    Phrases phrases{setting.radius > 0 ? "light " + cells_text(setting.radius) : "give no light"};
    phrases.push_back(setting.oil > 0 ? worded(pack, "burn {} oil a turn", setting.oil.value)
                                      : reworded(pack, "burn no oil"));
    if (setting.calms > 0) {
        phrases.push_back(worded(pack, "ease your dread by {} a turn", setting.calms.value));
    }
    Sentences sentences{fmt::format("It {}.", as_done_by(person_it, phrases))};
    if (setting.wakes == Percent::most) {
        sentences.emplace_back("It wakes every sleeper that it falls on.");
    } else if (setting.radius > 0 && pack.laws.light_wakes) {
        sentences.emplace_back("A sleeper that it falls on stirs, and wakes if it stays.");
    } else if (setting.wakes > 0) {
        sentences.push_back(fmt::format("A sleeper that it falls on has a {}% chance to wake each turn.",
                                        setting.wakes.value));
    }
    if (setting.muffles > 0) {
        sentences.push_back(fmt::format("Your steps carry {} less far.", cells_text(setting.muffles)));
    }
    if (setting.hears > 0) {
        sentences.push_back(
            fmt::format("Within {}, you hear monsters that are not hunting you.", cells_text(setting.hears)));
    }
    return sentences;
}

}  // namespace wickdelve
