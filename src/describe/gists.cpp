#include "describe/gists.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"

namespace wickdelve {
namespace {

/// Visits one effect's kind, and gives nothing for one that has no short form.
struct EffectGist {
    const Pack& pack;
    const Effect& effect;
    const Voice& voice;

    [[nodiscard]] bool is_on_source() const {
        return effect.radius == 0 && (effect.at == Anchor::self || voice.target.empty());
    }

    [[nodiscard]] std::string extent() const {
        if (effect.radius <= 1) {
            return effect.radius == 1 ? " all round" : "";
        }
        return " within " + cells_text(effect.radius);
    }

    /// " (-4 armour)", since a name such as "softened" does not say.
    [[nodiscard]] std::string meaning_of(const Status& status) const {
        const Stats& stats = status.traits.stats;
        const std::string gains = edge_gains(pack, {.damage = stats.damage, .armour = stats.armour});
        return gains.empty() ? "" : " (" + gains + ")";
    }

    std::string operator()(const effect::Damage& damage) const {
        return fmt::format("{}{} {}{}", is_on_source() ? "takes " : "", amount_text(damage.amount),
                           damage_text(pack, damage.element), extent());
    }

    std::string operator()(const effect::Status& inflict) const {
        const Status& status = pack[inflict.status];
        return fmt::format("{}{} {}{}{}", is_on_source() ? "it is " : "", status.name,
                           counted(inflict.turns, "turn"), extent(), meaning_of(status));
    }

    std::string operator()(const effect::Push& push) const {
        return fmt::format("{} {}{}", push.cells < 0 ? "pulls" : "pushes", cells_text(std::abs(push.cells)),
                           extent());
    }

    std::string operator()(const effect::Touch& touch) const {
        return is_on_source() ? "" : "touches with " + pack[touch.element].name + extent();
    }

    std::string operator()(const effect::Terrain& place) const {
        return fmt::format("{} {}{}", place.only_on ? "makes" : "leaves", terrain_words(pack[place.terrain]),
                           extent());
    }

    std::string operator()(const effect::Noise& noise) const {
        return "heard " + cells_text(noise.loudness) + " off";
    }

    std::string operator()(const effect::Summon& summon) const {
        const Monster& monster = pack[summon.monster];
        return "summons " + (summon.count == 1 ? a_name(monster) : counted(summon.count, monster.name));
    }

    std::string operator()(const effect::Sway& sway) const {
        const bool is_told = sway.mind == Mind::fleeing && voice.target == "it" && !voice.target_is_guardian;
        return is_told && sway.turns > 0 ? "flees " + counted(sway.turns, "turn") : "";
    }

    std::string operator()(const effect::Snuff& snuff) const {
        return reworded(pack, "lantern out") + (snuff.turns > 0 ? " " + counted(snuff.turns, "turn") : "");
    }

    template <class Kind>
    std::string operator()(const Kind& /*other*/) const {
        return {};
    }
};

/// Whether it falls where a reader of a short form would take it to.
bool is_aimed_plainly(const Effect& effect) {
    return !effect.on_tag && effect.affects != Affects::allies &&
           (effect.at == Anchor::target || effect.at == Anchor::self);
}

/// Without its memos, and without the conditions that only keep an effect from being repeated.
Effects worth_telling(const Pack& pack, Effects effects) {
    std::erase_if(effects, [&](const Effect& effect) {
        const auto* inflict = std::get_if<effect::Status>(&effect.kind);
        return inflict != nullptr && effect.at == Anchor::self && is_memo(pack[inflict->status]);
    });
    for (Effect& effect : effects) {
        std::erase_if(effect.when, [](const Condition& each) { return each.negate && each.has; });
    }
    return effects;
}

std::string short_form(const Pack& pack, const Effect& effect, const Voice& voice) {
    std::string gist =
        is_aimed_plainly(effect) ? std::visit(EffectGist{pack, effect, voice}, effect.kind) : "";
    if (gist.empty()) {
        return gist;
    }
    if (const std::string only = circumstances_of(pack, effect.when, "if"); !only.empty()) {
        gist += " " + only;
    }
    return effect.chance < Percent::most ? fmt::format("{} ({}%)", gist, effect.chance.value) : gist;
}

}  // namespace

bool is_memo(const Status& status) {
    const Traits& traits = status.traits;
    return !status.is_harmful && traits.flags.empty() && traits.edges.empty() && traits.triggers.empty() &&
           traits.stats.fields() == Stats{}.fields();
}

std::string gist_of(const Pack& pack, const Effects& effects, const Voice& voice) {
    Phrases parts;
    Effects in_full;  // kept together, so that they can share a verb
    const auto tell_in_full = [&] {
        if (const Phrases phrases = effect_phrases(pack, std::exchange(in_full, {}), voice);
            !phrases.empty()) {
            parts.push_back(as_done_by(voice.source, phrases));
        }
    };
    for (const Effect& effect : worth_telling(pack, effects)) {
        if (std::string gist = short_form(pack, effect, voice); gist.empty()) {
            in_full.push_back(effect);
        } else {
            tell_in_full();
            parts.push_back(std::move(gist));
        }
    }
    tell_in_full();
    return fmt::format("{}", fmt::join(parts, ", "));
}

void add_note(Sentences& sentences, std::string_view lead, const std::string& gist) {
    if (!gist.empty()) {
        sentences.push_back(sentence(fmt::format("{}: {}", lead, gist)));
    }
}

std::string circumstances_of(const Pack& pack, const Conditions& conditions, std::string_view joint) {
    std::string text = conditions_text(pack, conditions, person_it, person_you);
    constexpr std::string_view of_itself = "it is ";
    if (text.starts_with(of_itself)) {
        text.erase(0, of_itself.size());
    }
    const bool needs_no_joint = std::ranges::any_of(std::array{"in ", "on ", "at ", "out "},
                                                    [&](const char* word) { return text.starts_with(word); });
    return text.empty() || needs_no_joint ? text : fmt::format("{} {}", joint, text);
}

}  // namespace wickdelve
