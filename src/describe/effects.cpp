// A phrase for each kind of effect.
#include <algorithm>
#include <array>
#include <utility>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/phrases.hpp"

namespace wickdelve {
namespace {

/// No item or skill can hold more, so this many is a full refill.
constexpr int every_charge = decltype(Item::charges)::most;

std::string lasting(int turns) {
    return turns > 0 ? " for " + counted(turns, "turn") : "";
}

/// Visits one effect's kind. `last_named` is who the list has just spoken of, and so is now "it" or "them".
struct EffectWording {
    const Pack& pack;
    const Effect& effect;
    const Voice& voice;
    std::string& last_named;

    [[nodiscard]] std::string target() const {
        if (effect.on_tag) {
            return tagged_terrain(pack, effect.on_tag, "every ");
        }
        switch (effect.at) {
        case Anchor::target:
            return std::string{voice.target};
        case Anchor::self:
            return std::string{voice.self};
        case Anchor::player:
            return voice.source.is_player ? "" : "you";
        case Anchor::asker:
            return "the one who asks";
        case Anchor::nearest_foe:
            return "the nearest foe in sight";
        case Anchor::lantern:
            return reworded(pack, "your lantern's cell");
        case Anchor::light:
            return effect.affects == Affects::foes ? "foes in your light" : "everything in your light";
        }
        return {};
    }
    [[nodiscard]] bool is_on_source() const { return effect.radius == 0 && target().empty(); }
    [[nodiscard]] bool is_on_terrain() const {
        return effect.radius == 0 && voice.terrain != nullptr && !effect.on_tag &&
               effect.at != Anchor::player;
    }
    [[nodiscard]] bool terrain_has(TagId tag) const {
        return !tag || std::ranges::count(voice.terrain->tags, tag) > 0;
    }
    [[nodiscard]] std::string own(std::string_view noun) const {
        return fmt::format("{} {}", voice.source.possessive, noun);
    }
    [[nodiscard]] std::string nearby() const {
        const std::string of_lantern = voice.lantern_is_named ? " of it" : reworded(pack, " of your lantern");
        return "within " + cells_text(effect.radius) +
               (effect.at == Anchor::lantern       ? of_lantern
                : effect.at == Anchor::nearest_foe ? " of the nearest foe in sight"
                                                   : "");
    }

    [[nodiscard]] std::string crowd() const {
        const bool is_monsters =
            !voice.source.is_player && voice.terrain == nullptr && !voice.is_players_doing;
        switch (effect.affects) {
        case Affects::anyone:
            return "everything " + nearby();
        case Affects::others:
            return "everything else " + nearby();
        case Affects::foes:
            return (is_monsters ? "a foe " : "foes ") + nearby();
        case Affects::allies:
            return (is_monsters ? "monsters " : "allies ") + nearby();
        }
        return {};
    }

    [[nodiscard]] std::string victim() const {
        std::string named = effect.radius > 0 ? crowd() : target();
        if (std::exchange(last_named, named) != named || named == "you") {
            return named;
        }
        return effect.radius > 0 || named.starts_with("everything") || effect.at == Anchor::light ? "them"
                                                                                                  : "it";
    }

    [[nodiscard]] std::string where() const {
        if (effect.at == Anchor::light) {
            return " in your light";
        }
        if (effect.at == Anchor::lantern) {
            return effect.radius > 0 ? " " + nearby() : reworded(pack, " at your lantern");
        }
        if (effect.radius > 0) {
            return " out to " + cells_text(effect.radius);
        }
        return is_on_source() ? "" : std::string{voice.spot};
    }

    std::string operator()(const effect::Damage& damage) const {
        const std::string harm =
            fmt::format("{} {}", amount_text(damage.amount), damage_text(pack, damage.element));
        if (is_on_source()) {
            return "take " + harm;
        }
        const bool is_plain =
            effect.radius == 0 && voice.target_goes_without_saying && effect.at != Anchor::nearest_foe;
        return is_plain ? "deal " + harm : fmt::format("deal {} to {}", harm, victim());
    }

    std::string operator()(const effect::Heal& heal) const {
        return is_on_source() ? worded(pack, "regain {} health", amount_text(heal.amount))
                              : fmt::format("heal {} by {}", victim(), amount_text(heal.amount));
    }

    std::string operator()(const effect::Status& inflict) const {
        const std::string state = pack[inflict.status].name + lasting(inflict.turns);
        return is_on_source() ? "be " + state : fmt::format("leave {} {}", victim(), state);
    }

    std::string operator()(const effect::Cure& cure) const {
        if (!cure.status) {
            return is_on_source() ? "shake off every ailment"
                                  : fmt::format("cure {} of every ailment", victim());
        }
        const std::string& state = pack[cure.status].name;
        return is_on_source() ? "stop being " + state : fmt::format("stop {} being {}", victim(), state);
    }

    std::string operator()(const effect::Push& push) const {
        const std::string distance = cells_text(std::abs(push.cells));
        return push.cells < 0 ? fmt::format("pull {} {} closer", victim(), distance)
                              : fmt::format("push {} back {}", victim(), distance);
    }

    std::string operator()(const effect::Teleport& teleport) const {
        switch (teleport.journey) {
        case Journey::away:
            return is_on_source() ? "travel to a safe place far off"
                                  : fmt::format("send {} far away", victim());
        case Journey::blink:
            return effect.at == Anchor::lantern ? reworded(pack, "leap to your lantern") : "leap there";
        case Journey::swap:
            return "trade places with " + victim();
        case Journey::fetch:
            return fmt::format("drag {} to {}", victim(), own("side"));
        }
        return {};
    }

    std::string operator()(const effect::Touch& touch) const {
        const std::string& element = pack[touch.element].name;
        if (is_on_terrain()) {
            return "touch its cell with " + element;
        }
        return is_on_source() ? "be touched by " + element
                              : fmt::format("touch {} with {}", victim(), element);
    }

    std::string operator()(const effect::Terrain& place) const {
        const Terrain& placed = pack[place.terrain];
        if (is_on_terrain() && !terrain_has(place.only_on)) {
            return {};
        }
        if (is_on_terrain() && voice.terrain->layer == placed.layer) {
            return "turn it into " + terrain_words(placed);
        }
        if (place.only_on || effect.on_tag) {
            return fmt::format(
                "turn {} into {}{}", tagged_terrain(pack, place.only_on ? place.only_on : effect.on_tag),
                terrain_words(placed), effect.radius > 0 || effect.at == Anchor::light ? where() : "");
        }
        return fmt::format("{} {}{}", effect.radius > 0 ? "spread" : "leave", terrain_words(placed), where());
    }

    std::string operator()(const effect::Clear& clear) const {
        if (is_on_terrain()) {
            return voice.terrain->layer == clear.layer && terrain_has(clear.only) ? "destroy it" : "";
        }
        const std::string_view layer = clear.layer == Layer::air ? "the air" : "the floor";
        return fmt::format("clear {}{}", clear.only ? "away " + tagged_terrain(pack, clear.only) : layer,
                           effect.radius > 0 ? where() : "");
    }

    std::string operator()(const effect::Light& light) const {
        return fmt::format("shed light out to {}{}", cells_text(light.glow.radius), lasting(light.turns));
    }

    std::string operator()(const effect::Noise& noise) const {
        return fmt::format("make a noise that carries {}", cells_text(noise.loudness));
    }

    std::string operator()(const effect::Summon& summon) const {
        const Monster& monster = pack[summon.monster];
        return fmt::format("summon {} (up to {} on the floor)",
                           summon.count == 1 ? a_name(monster) : counted(summon.count, monster.name),
                           summon.at_most.value);
    }

    std::string operator()(const effect::Split& /*split*/) const {
        return is_on_source() ? "split in two" : fmt::format("split {} in two", victim());
    }

    std::string operator()(const effect::Transform& transform) const {
        const std::string form =
            a_name(pack[transform.monster]) + (transform.heals ? reworded(pack, " at full health") : "");
        return is_on_source() ? "become " + form : fmt::format("turn {} into {}", victim(), form);
    }

    std::string operator()(const effect::Vanish& /*vanish*/) const {
        return is_on_source() ? "vanish" : fmt::format("make {} vanish", victim());
    }

    std::string operator()(const effect::Sway& sway) const {
        if (voice.target_is_guardian) {
            return "";
        }
        // By `Mind`: what a monster does, and what is done to one.
        constexpr std::array<std::array<std::string_view, 3>, 5> wordings{{
            {"fall asleep", "put", "to sleep"},
            {"lose track of you", "make", "lose track of you"},
            {"start searching", "set", "searching"},
            {"start hunting", "set", "hunting you"},
            {"flee", "make", "flee"},
        }};
        const auto& [does, before, after] = wordings[static_cast<std::size_t>(sway.mind)];
        return is_on_source() ? fmt::format("{}{}", does, lasting(sway.turns))
                              : fmt::format("{} {} {}{}", before, victim(), after, lasting(sway.turns));
    }

    std::string operator()(const effect::Side& change) const {
        // By `Side`: what a monster does, and what is done to one.
        constexpr std::array<std::array<std::string_view, 3>, 4> wordings{{
            {"turn on you", "turn", "against you"},
            {"join you", "bring", "over to your side"},
            {"keep out of the fight", "make", "keep out of the fight"},
            {"go still for good", "make", "go still for good"},
        }};
        const auto& [does, before, after] = wordings[static_cast<std::size_t>(change.to)];
        return is_on_source() ? std::string{does} : fmt::format("{} {} {}", before, victim(), after);
    }

    std::string operator()(const effect::Reveal& reveal) const {
        if (reveal.secret == Secret::monsters) {
            return "reveal every monster on the floor" + lasting(reveal.turns);
        }
        if (reveal.secret == Secret::way) {
            return "show the way out";
        }
        if (reveal.secret == Secret::people) {
            return "show where people are";
        }
        return reveal.secret == Secret::map ? "map the floor" : "reveal where items lie";
    }

    std::string operator()(const effect::Oil& oil) const {
        const int units = std::abs(oil.change);
        if (voice.source.is_player) {
            return worded(pack, "{} {} oil", oil.change < 0 ? "spend" : "gain", units);
        }
        return oil.change < 0 ? worded(pack, "take {} of your oil", units)
                              : worded(pack, "give you {} oil", units);
    }

    std::string operator()(const effect::Dread& dread) const {
        const std::vector<DreadLevel>& levels = pack.laws.dread.levels;
        if (dread.change < 0 && !levels.empty() && -dread.change >= levels.back().at) {
            return reworded(pack, "clear your dread");
        }
        return worded(pack, "{} your dread by {}", dread.change < 0 ? "ease" : "raise",
                      std::abs(dread.change));
    }

    std::string operator()(const effect::Snuff& snuff) const {
        return reworded(pack, "shutter your lantern") + lasting(snuff.turns);
    }

    std::string operator()(const effect::Recall& /*recall*/) const {
        return reworded(pack, "bring your lantern back to your hand");
    }

    std::string operator()(const effect::Recharge& recharge) const {
        return recharge.charges >= every_charge
                   ? "refill your skill and charms"
                   : fmt::format("give your skill and charms {} back", counted(recharge.charges, "charge"));
    }

    std::string operator()(const effect::Identify& identify) const {
        return fmt::format("name {} in your pack", counted(identify.count, "unknown thing"));
    }

    std::string operator()(const effect::Item& leave) const {
        return (effect.radius == 0 && target() == "you" ? "give you " : "drop ") +
               with_article(pack[leave.item].name);
    }

    std::string operator()(const effect::Say& /*say*/) const { return {}; }

    [[nodiscard]] std::string gaining(bool is_gain, const std::string& what) const {
        if (voice.source.is_player) {
            return (is_gain ? "gain " : "lose ") + what;
        }
        return (is_gain ? "give you " : "cost you ") + what;
    }

    /// For a counter that shows no number. Its name may be any kind of word, so it is quoted.
    [[nodiscard]] std::string marking(bool is_gain, const Counter& counter) const {
        return counter.shows == Shows::never ? "" : gaining(is_gain, '"' + counter.name + '"');
    }

    std::string operator()(const effect::Add& add) const {
        const Counter& counter = pack[add.counter];
        const bool is_gain = add.amount.most > 0;
        if (counter.shows == Shows::never || counter.shows == Shows::name) {
            return marking(is_gain, counter);
        }
        const Amount size =
            is_gain ? Amount{add.amount.least, add.amount.most} : Amount{-add.amount.most, -add.amount.least};
        return gaining(is_gain, fmt::format("{} {}{}", amount_text(size), counter.name,
                                            add.times ? " for each " + pack[add.times].name : ""));
    }

    std::string operator()(const effect::Set& set) const {
        const Counter& counter = pack[set.counter];
        if (counter.shows == Shows::never || counter.shows == Shows::name) {
            return marking(set.to.most > 0, counter);
        }
        return fmt::format("set {} to {}", counter.name, amount_text({set.to.least, set.to.most}));
    }

    std::string operator()(const effect::Give& gift) const {
        Phrases things;
        if (gift.item) {
            things.push_back(some_of(gift.count, pack[gift.item].name));
        }
        if (gift.boon) {
            things.push_back(pack[gift.boon].name);
        }
        return gaining(true, listed(things));
    }

    std::string operator()(const effect::Take& take) const {
        return gaining(false, some_of(take.count, pack[take.item].name));
    }

    /// Each of its effects has a phrase of its own: see `branch_phrases`.
    std::string operator()(const effect::If& /*branch*/) const { return {}; }

    // These belong to the story, which a description would give away.
    std::string operator()(const effect::Ask& /*ask*/) const { return {}; }
    std::string operator()(const effect::Goto& /*destination*/) const { return {}; }
    std::string operator()(const effect::End& /*end*/) const { return {}; }
};

/// Two statuses that are sure to fall on the same creatures are told in one phrase.
bool inflict_alike(const Effect& a, const Effect& b) {
    const auto is_sure_status = [](const Effect& each) {
        return std::holds_alternative<effect::Status>(each.kind) && each.when.empty() &&
               each.chance == Percent::most;
    };
    return is_sure_status(a) && is_sure_status(b) && a.at == b.at && a.radius == b.radius &&
           a.affects == b.affects;
}

/// " if it is wet (20% chance)", or nothing.
std::string provisos_of(const Pack& pack, const Effect& effect, const Voice& voice) {
    const bool is_on_many = effect.radius > 0 || effect.at == Anchor::light;
    const Person other = voice.target == "you" ? person_you : (is_on_many ? person_they : person_it);
    const std::string only = conditions_text(pack, effect.when, voice.source, other);
    std::string text = only.empty() ? "" : " if " + only;
    if (effect.chance < Percent::most) {
        text += fmt::format(" ({}% chance{})", effect.chance.value, effect.radius > 0 ? " a cell" : "");
    }
    return text;
}

Phrases branch_phrases(const Pack& pack, const Effect& effect, const effect::If& branch, const Voice& voice) {
    Phrases phrases = effect_phrases(pack, branch.then, voice);
    const bool has_then = !phrases.empty();
    if (has_then) {
        phrases.back() += provisos_of(pack, effect, voice);
    }
    if (const Phrases otherwise = effect_phrases(pack, branch.otherwise, voice); !otherwise.empty()) {
        append(phrases, otherwise);
        phrases.back() += has_then ? " if not" : " except" + provisos_of(pack, effect, voice);
    }
    return phrases;
}

}  // namespace

Phrases effect_phrases(const Pack& pack, const Effects& effects, const Voice& voice) {
    Phrases phrases;
    std::string last_named;
    const Effect* previous = nullptr;
    for (const Effect& effect : effects) {
        if (const auto* branch = std::get_if<effect::If>(&effect.kind)) {
            append(phrases, branch_phrases(pack, effect, *branch, voice));
            previous = nullptr;
        }
        std::string phrase = std::visit(EffectWording{pack, effect, voice, last_named}, effect.kind);
        if (phrase.empty()) {
            continue;
        }
        phrase += provisos_of(pack, effect, voice);
        if (previous != nullptr && inflict_alike(*previous, effect)) {
            const auto& inflict = std::get<effect::Status>(effect.kind);
            phrases.back() += fmt::format(" and {}{}", pack[inflict.status].name, lasting(inflict.turns));
        } else if (!phrases.empty() && phrases.back() == phrase &&
                   std::holds_alternative<effect::Item>(effect.kind)) {
            phrases.push_back("drop a second " + pack[std::get<effect::Item>(effect.kind).item].name);
        } else {
            phrases.push_back(std::move(phrase));
        }
        previous = &effect;
    }
    return phrases;
}

}  // namespace wickdelve
