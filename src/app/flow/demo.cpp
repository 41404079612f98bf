#include "app/flow/demo.hpp"

#include "ui/menus/demo.hpp"

#include "app/flow/replays.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "bots/record.hpp"
#include "content/seed.hpp"

namespace wickdelve::app {
namespace {

struct BotRun {
    Run run;
    std::unique_ptr<bots::Policy> policy;
    bots::Recorder recorder;
};

/// It is practice from the start, so that a player who takes it over gains nothing by the bot's skill.
BotRun begin_bot_run(const std::shared_ptr<const Pack>& pack, Random& random) {
    const std::string seed = random_seed(random);
    const int calling = random.between(0, static_cast<int>(pack->callings.entries.size()) - 1);
    const Origin origin{.mode = RunMode::practice,
                        .seed = seed,
                        .calling = pack->callings.entries[static_cast<std::size_t>(calling)].id};
    return {.run = Run::begin(pack, origin).value(),
            .policy = bots::make_policy("tactician", *pack, seed_from_text(seed))};
}

std::optional<Events> play_one_command(Session& session, BotRun& bot) {
    if (!bot.recorder.observe(bot.run.view())) {
        return {};
    }
    auto events = bot.run.act(bot.policy->decide(bot.run.view()));
    if (!events) {
        return {};
    }
    session.speaker.play(*events, session.ui);
    return std::move(*events);
}

}  // namespace

void show_demo(Session& session) {
    const auto bot = std::make_shared<BotRun>(begin_bot_run(session.packs.current, session.random));
    ui::open_demo(
        session.ui,
        {.view = [bot]() -> const View& { return bot->run.view(); },
         .caption = [bot] { return "demo of seed " + bot->run.origin().seed; },
         .restart = [&session, bot] { *bot = begin_bot_run(session.packs.current, session.random); },
         .step = [&session, bot] { return play_one_command(session, *bot); },
         .take_over =
             [&session, bot](ui::Ui&) {
                 take_over(session, Run{bot->run.origin(), bot->run.log(),
                                        Game::resume(session.packs.current, bot->run.world())});
             }});
}

}  // namespace wickdelve::app
