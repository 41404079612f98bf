#include "rules/player/questions.hpp"

#include <cctype>
#include <utility>

#include "content/wording.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/counters.hpp"
#include "rules/effects/effects.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/options.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// In the place of an option's index, it stands for any answer to the question.
constexpr int whole_question = -1;

/// One that waits gives way to those that do not.
std::vector<Asked>::iterator first_asked(Play& play) {
    std::vector<Asked>& asked = play.world.hero.asked;
    const auto pressing =
        std::ranges::find_if(asked, [&](const Asked& each) { return !play.pack[each.question].waits; });
    return pressing != asked.end() ? pressing : asked.begin();
}

/// Returns whether it is new. One that waits is owed an answer for each time that it is asked.
bool add_asked(Play& play, const Asked& question) {
    std::vector<Asked>& asked = play.world.hero.asked;
    const bool is_new = std::ssize(asked) < most_asked &&
                        (play.pack[question.question].waits ||
                         !std::ranges::contains(asked, question.question, &Asked::question));
    if (is_new) {
        asked.push_back(question);
    }
    return is_new;
}

void note_answer(Play& play, std::optional<Once> once, const Answered& answer) {
    std::vector<Answered>& answered = play.world.hero.answered;
    if (once && !std::ranges::contains(answered, answer)) {
        if (std::ssize(answered) >= most_answered) {
            answered.erase(answered.begin());
        }
        answered.push_back(answer);
    }
}

void pay(Play& play, const Price& price) {
    if (price.oil > 0) {
        change_oil(play, -price.oil);
    }
    play.world.player.health -= price.health;
    if (price.counter) {
        set_counter(play, price.counter, counter_value(play, price.counter) - price.amount);
    }
    if (price.item) {
        take_away(play, price.item, price.amount);
    }
}

void take_option(Play& play, const Asked& asked, const OptionView& chosen, std::size_t index) {
    const Question& question = play.pack[asked.question];
    const Option& option = question.options[index];
    const int depth = play.world.floor.depth;
    note_answer(play, question.once, {asked.question, whole_question, {}, depth});
    note_answer(play, option.once, {asked.question, static_cast<int>(index), chosen.ware, depth});
    if (!chosen.ware) {
        // The log runs its lines together, so each must end as a sentence does.
        const bool is_open =
            !chosen.text.empty() && std::isalnum(static_cast<unsigned char>(chosen.text.back())) != 0;
        say(play, Tone::faint, "> " + chosen.text + (is_open ? "." : ""));
    }
    pay(play, chosen.price);
    if (option.sells) {
        learn(play, chosen.ware);
        hand_over(play, chosen.ware);
    }
    play.answering = asked;
    const Actor& player = play.world.player;
    apply_effects(play, option.effects, caused_by(player), std::array{player.position});
    play.answering.reset();
    settle(play);
}

}  // namespace

void ask_question(Play& play, QuestionId question, Point at, const Actor* asker) {
    const Question& kind = play.pack[question];
    const Answered any_answer{question, whole_question, {}, play.world.floor.depth};
    Asked asked{question, play.world.turn, play.world.floor.depth, at};
    if (asker != nullptr) {
        asked.asker = asker->id;
    } else if (play.answering) {
        asked.at = play.answering->at;
        asked.asker = play.answering->asker;
        asked.depth = play.answering->depth;
    }
    if (!is_used_up(play, kind.once, any_answer) && add_asked(play, asked)) {
        say(play, Tone::story, kind.text);
        if (kind.options.empty()) {
            note_answer(play, kind.once, any_answer);
        }
    }
}

std::optional<QuestionView> question_in_view(Play& play) {
    const World& world = play.world;
    if (world.hero.asked.empty() || world.phase == Phase::won || world.phase == Phase::dead) {
        return std::nullopt;
    }
    const Asked& asked = *first_asked(play);
    const Question& question = play.pack[asked.question];
    const Actor* asker = find_actor(play, asked.asker);
    const auto filled = [&](const std::string& text) {
        return fill_in(play.pack, world.hero.counters, text);
    };
    QuestionView shown{.id = asked.question,
                       .turn = asked.turn,
                       .title = filled(question.title),
                       .text = filled(question.text),
                       .options = options_of(play, asked.question, asker)};
    if (question.speaker) {
        shown.speaker = question.speaker;
    } else if (asker != nullptr && is_seen(play, *asker)) {
        shown.speaker = asker->kind;
    } else if (asked.depth == world.floor.depth && play.view.sees(asked.at)) {
        shown.place = obstacle_in(play.pack, world.floor.tiles[asked.at]);
    }
    if (shown.title.empty() && (shown.speaker || shown.place)) {
        shown.title =
            capitalised(shown.speaker ? play.pack[shown.speaker].name : play.pack[shown.place].name);
    }
    if (shown.options.empty()) {
        shown.options.push_back({.text = question.decline.empty() ? "Go on" : filled(question.decline)});
    }
    return shown;
}

void answer_question(Play& play, int option) {
    const OptionView chosen = play.view.question.value().options[static_cast<std::size_t>(option)];
    const auto first = first_asked(play);
    const Asked asked = *first;
    play.world.hero.asked.erase(first);
    if (!chosen.index) {
        return;
    }
    // What the answer leads to is asked next, and then the question itself if it repeats.
    const std::vector<Asked> others = std::exchange(play.world.hero.asked, {});
    take_option(play, asked, chosen, *chosen.index);
    if (play.pack[asked.question].repeats && play.destination == nullptr) {
        add_asked(play, asked);
    }
    for (const Asked& other : others) {
        add_asked(play, other);
    }
}

void decline_questions(Play& play) {
    std::erase_if(play.world.hero.asked, [&](const Asked& each) { return !play.pack[each.question].waits; });
}

std::vector<Point> cell_of_asker(Play& play) {
    const std::optional<Asked>& asked = play.answering;
    if (!asked) {
        return {};
    }
    if (const Actor* monster = find_actor(play, asked->asker)) {
        return {monster->position};
    }
    const bool is_here = asked->depth == play.world.floor.depth && play.world.floor.tiles.contains(asked->at);
    return is_here && !asked->asker ? std::vector{asked->at} : std::vector<Point>{};
}

}  // namespace wickdelve
