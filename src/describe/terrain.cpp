// What terrain does, and what the elements do to it.
#include "describe/phrases.hpp"

#include "content/own_words.hpp"
#include "mechanics/features.hpp"

namespace wickdelve {
namespace {

/// Steps up to this loud are ordinary, and not worth a sentence.
constexpr int ordinary_step_noise = 2;

std::string footing_sentence(const Pack& pack, Footing footing) {
    switch (footing) {
    case Footing::firm:
        return {};
    case Footing::wading:
        return "It slows you and washes off your scent.";
    case Footing::deep:
        return pack.laws.lantern
                   ? reworded(pack, "It slows you, washes off your scent and shutters your lantern.")
                   : footing_sentence(pack, Footing::wading);
    case Footing::slippery:
        return "Whatever is pushed over it slides on.";
    case Footing::chasm:
        return "Whatever cannot fly falls in.";
    }
    return {};
}

std::string exit_sentence(const Pack& pack, const Terrain& exit) {
    const int depth = exit.leads_to.value;
    if (pack.laws.is_descent) {
        return depth > 0 ? worded(pack, "It leads to floor {}.", depth)
                         : reworded(pack, "It leads off this floor.");
    }
    const FloorHeading* named = pack.find_floor(exit.to);
    const std::string& name = (named != nullptr ? *named : pack.floor_of({.depth = depth})).region;
    return depth > 0 && !name.empty() ? fmt::format("It leads to {}.", name) : "It leads on.";
}

std::string role_sentence(const Pack& pack, const Terrain& terrain) {
    switch (terrain.role) {
    case Role::none:
    case Role::lit_brazier:
        return {};
    case Role::door:
        return "Shut, it stops missiles and clouds.";
    case Role::exit:
        return exit_sentence(pack, terrain);
    case Role::goal:
        return "It is what you came for.";
    case Role::brazier:
        return fmt::format("Stand on it, and you can {}.", terrain.verb.empty() ? "light it" : terrain.verb);
    }
    return {};
}

void add_nature(Sentences& sentences, const Pack& pack, const Terrain& terrain) {
    Phrases phrases;
    if (terrain.is_passable && !terrain.is_transparent) {
        phrases.emplace_back("block sight");
    } else if (!terrain.is_passable && terrain.is_transparent) {
        phrases.emplace_back("block the way but not the view");
    }
    if (terrain.glow.radius > 1) {
        phrases.push_back("light " + cells_text(terrain.glow.radius));
    }
    if (terrain.gives) {
        phrases.push_back(fmt::format("touch the cells beside it with {}", pack[terrain.gives].name));
    }
    if (terrain.spread > 0) {
        phrases.emplace_back("spread");
    }
    if (!phrases.empty()) {
        sentences.push_back(fmt::format("It {}.", as_done_by(person_it, phrases)));
    }
    if (terrain.is_haven && has_lantern(pack)) {
        sentences.emplace_back(reworded(pack, "In its light your lantern burns no oil."));
    }
    if (terrain.is_passable && terrain.noise == 0 && terrain.layer == Layer::ground) {
        sentences.emplace_back(reworded(pack, "Steps on it are silent, even in armour."));
    } else if (terrain.is_passable && terrain.noise > ordinary_step_noise) {
        sentences.push_back(fmt::format("A step on it is heard {} away.", cells_text(terrain.noise)));
    }
}

void add_optics(Sentences& sentences, const Pack& pack, const Terrain& terrain) {
    if (terrain.is_beam) {
        sentences.emplace_back("It lights whatever is in it. Smoke stops it.");
    }
    if (!terrain.optic) {
        return;
    }
    const Optic& optic = *terrain.optic;
    if (optic.shines) {
        sentences.push_back(fmt::format("It sends out {}.", pack[optic.shines].description));
    }
    if (optic.bends != Bend::none) {
        sentences.emplace_back(
            optic.bends == Bend::split ? "It splits a beam three ways."
            : optic.bends == Bend::rising
                ? "It turns a beam from the west northwards, and one from the east southwards."
                : "It turns a beam from the west southwards, and one from the east northwards.");
    }
    if (optic.tints) {
        sentences.push_back(fmt::format("A beam leaves it as {}.", pack[optic.tints].description));
    }
    if (optic.catches) {
        sentences.push_back(worded(pack, "Shine your lantern on it along a row or column, and it throws {}.",
                                   pack[optic.catches].description));
    }
    add_effects(sentences, pack, "when a beam falls on it, that", optic.on_beam,
                {.target = "whatever is there", .terrain = &terrain});
}

void add_changes(Sentences& sentences, const Pack& pack, const Terrain& terrain) {
    if (terrain.key) {
        sentences.push_back(fmt::format("It {} {}.", terrain.role == Role::door ? "opens with" : "needs",
                                        with_article(pack[terrain.key].name)));
    } else if (terrain.opens_to && terrain.role == Role::none && terrain.is_passable) {
        sentences.push_back(fmt::format("A step turns it into {}.", pack[terrain.opens_to].description));
    }
    if (terrain.lasts.most == 0) {
        return;
    }
    Phrases ending = effect_phrases(pack, terrain.on_end, {.target = "whatever is there"});
    if (terrain.becomes && pack[terrain.becomes].description != terrain.description) {
        ending.insert(ending.begin(), "become " + pack[terrain.becomes].description);
    }
    const std::string time =
        fmt::format("{} {}", amount_text(terrain.lasts), terrain.lasts.most == 1 ? "turn" : "turns");
    sentences.push_back(ending.empty() ? fmt::format("It lasts {}.", time)
                                       : fmt::format("After {} it {}.", time, as_done_by(person_it, ending)));
}

}  // namespace

Sentences describe_terrain_alone(const Pack& pack, const Terrain& terrain) {
    if (terrain.described_as) {
        return as_sentences(*terrain.described_as);
    }
    Sentences sentences;
    for (const std::string& fixed : {role_sentence(pack, terrain), footing_sentence(pack, terrain.footing)}) {
        if (!fixed.empty()) {
            sentences.emplace_back(fixed);
        }
    }
    if (terrain.role == Role::brazier) {
        add_effects(sentences, pack, "then you", pack.laws.brazier.on_light, {.source = person_you});
    }
    add_nature(sentences, pack, terrain);

    const Voice voice{.target = "you", .target_goes_without_saying = true, .terrain = &terrain};
    if (effect_phrases(pack, terrain.on_enter, voice) != effect_phrases(pack, terrain.each_turn, voice)) {
        add_effects(sentences, pack, "stepping in", terrain.on_enter, voice);
    }
    add_effects(sentences, pack, "each turn in it", terrain.each_turn, voice);
    add_effects(
        sentences, pack, "walking into it", terrain.on_bump,
        {.target = "whatever is there", .self = "you", .is_players_doing = true, .terrain = &terrain});
    for (const Sensor& sensor : terrain.sensors) {
        const std::string when = conditions_text(pack, sensor.when, person_it, {"whoever is on it", "their"});
        add_effects(sentences, pack, when.empty() ? "time" : fmt::format("when {}, that", when),
                    sensor.effects, {.target = "whatever is there", .terrain = &terrain});
    }
    add_optics(sentences, pack, terrain);
    add_changes(sentences, pack, terrain);

    return sentences;
}

Sentences describe(const Pack& pack, const Terrain& terrain) {
    Sentences sentences = describe_terrain_alone(pack, terrain);
    if (!terrain.described_as) {
        add_terrain_reactions(sentences, pack, terrain);
    }
    return sentences;
}

std::string terrain_sentence(const Terrain& terrain) {
    const std::string& place = terrain.description;
    const bool has_stop = place.ends_with('.') || place.ends_with('!') || place.ends_with('?');
    const std::string& doing = terrain.same_square_interaction;
    return fmt::format("You are {}{}{}{}", doing, doing.empty() ? "" : " ", place, has_stop ? "" : ".");
}

}  // namespace wickdelve
