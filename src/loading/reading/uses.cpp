#include "loading/reading/uses.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/model/pack.hpp"
#include "content/wording.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

/// What can be added once can be added again and again.
void note_addition(Uses& uses, CounterId counter, bool may_fall, bool may_rise) {
    if (may_fall) {
        uses.values.emplace(counter, SignedAmount{CounterNumber::least, CounterNumber::least});
    }
    if (may_rise) {
        uses.values.emplace(counter, SignedAmount{CounterNumber::most, CounterNumber::most});
    }
}

void review_terrain_effect(const Validator& validator, const Effect& whole, const effect::Terrain& place) {
    if (place.map) {
        validator.reading.uses.floors.emplace_back(validator.json.at, place.map, 0);
    }
    if (place.map && !whole.on_tag) {
        validator.error("/onTag", R"("map" needs "onTag", to say which of its cells change)");
    }
}

void review_goto(const Validator& validator, const effect::Goto& journey) {
    if ((validator.json.find("map") == nullptr) == (validator.json.find("floor") == nullptr)) {
        validator.error("", R"("goto" needs either a "map" or a "floor")");
    } else if (!validator.is_misread("")) {
        validator.reading.uses.floors.emplace_back(validator.json.at, journey.map, journey.floor);
    }
}

void review_verb(const Validator& validator, const std::string& verb) {
    if (const std::string plain = second_person(verb); plain != verb) {
        validator.warn("/verb", fmt::format(R"(a verb is written as it follows "you": {}, not {})",
                                            in_quotes(plain), in_quotes(verb)));
    }
}

}  // namespace

void review(Reading& reading, const Json& json, const Attack& attack) {
    review_verb({reading, json}, attack.verb);
}

void review(Reading& reading, const Json& json, const Family& family) {
    review_verb({reading, json}, family.verb);
}

void review(Reading& reading, const Json& json, const Condition& condition) {
    const Validator validator{reading, json};
    if (condition.counter || condition.has) {
        reading.uses.conditions.emplace_back(json.at, condition);
    }
    if ((condition.at_least || condition.at_most) && !condition.is_about_holdings()) {
        validator.error("",
                        R"("atLeast" and "atMost" need a "counter", or an item that the player "carries")");
    }
    if (condition.bounds().least > condition.bounds().most) {
        validator.error("/atMost", R"("atMost" is less than "atLeast", so no number fits)");
    }
}

void review(Reading& reading, const Json& json, const Effect& effect) {
    const Validator validator{reading, json};
    Uses& uses = reading.uses;
    if (const auto* add = std::get_if<effect::Add>(&effect.kind)) {
        note_addition(uses, add->counter, add->amount.least < 0 || add->times,
                      add->amount.most > 0 || add->times);
    } else if (const auto* set = std::get_if<effect::Set>(&effect.kind)) {
        uses.values.emplace(set->counter, set->to);
    } else if (const auto* status = std::get_if<effect::Status>(&effect.kind)) {
        uses.statuses.insert(status->status);
    } else if (const auto* ask = std::get_if<effect::Ask>(&effect.kind)) {
        uses.questions.insert(ask->question);
    } else if (const auto* end = std::get_if<effect::End>(&effect.kind)) {
        uses.endings.insert(end->ending);
    } else if (const auto* place = std::get_if<effect::Terrain>(&effect.kind)) {
        review_terrain_effect(validator, effect, *place);
    } else if (const auto* journey = std::get_if<effect::Goto>(&effect.kind)) {
        review_goto(validator, *journey);
    } else if (const auto* gift = std::get_if<effect::Give>(&effect.kind);
               gift != nullptr && !gift->item && !gift->boon) {
        validator.error("", R"("give" needs an "item" or a "boon")");
    } else if (std::holds_alternative<effect::If>(effect.kind) && effect.radius > 0) {
        validator.error("/radius", R"("if" is tested once, so a "radius" belongs on the effects within it)");
    }
}

void review(Reading& reading, const Json& json, const Counter& counter) {
    const Validator validator{reading, json};
    if (counter.start < counter.least || counter.start > counter.most) {
        validator.error("",
                        fmt::format(R"(its "start", {}, is not between its "least", {}, and its "most", {})",
                                    counter.start.value, counter.least.value, counter.most.value));
    }
    for (int index = 0; const Threshold& threshold : counter.thresholds) {
        if (threshold.reaches.empty() && threshold.falls_to.empty() && threshold.every == 0) {
            validator.error(fmt::format("/thresholds/{}", index),
                            R"(a threshold needs "reaches", "fallsTo" or "every")");
        }
        ++index;
    }
}

void review(Reading& reading, const Json& json, const Option& option) {
    const Validator validator{reading, json};
    note_addition(reading.uses, option.price.counter, true, false);
    if (option.text.empty() && !option.sells && !option.buys) {
        validator.error("/text", R"(an option needs a "text", unless it "sells" or "buys")");
    }
    if (option.sells && option.buys) {
        validator.error("/buys",
                        R"(an option either "sells" or "buys"; for a swap, give it an item as its "price")");
    }
    if (option.price.item && (option.buys || option.price.counter)) {
        validator.error("/price/item", R"(an item as a price cannot go with a "counter", or with "buys")");
    }
    if (option.price.amount > 1 && !option.price.counter && !option.price.item) {
        validator.error("/price", R"("amount" needs a "counter" or an "item"; oil is written { "oil": 40 })");
    }
    if (option.sells) {
        reading.uses.loot.insert(option.sells->loot.begin(), option.sells->loot.end());
    }
}

void review(Reading& reading, const Json& json, const Wares& wares) {
    if (wares.items.empty() && wares.loot.empty()) {
        Validator{reading, json}.error("", R"(this needs "items" or "loot")");
    }
}

}  // namespace wickdelve
