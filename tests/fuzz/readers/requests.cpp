// Lines of the bot protocol. None is saved: the path would be the fuzzer's choice.
#include <ranges>

#include "cli/bot_actions.hpp"
#include "cli/bot_reply.hpp"
#include "cli/bot_request.hpp"
#include "fuzz/readers/readers.hpp"
#include "view/legal.hpp"

namespace wickdelve::fuzz {
namespace {

const Run& bot_arena() {
    static const std::vector<Run> runs = runs_under_way();
    return runs.front();
}

std::string request_text(const Pack& pack, const Command& command) {
    cli::JsonWriter out;
    cli::write_request(out, pack, command);
    return std::move(out).finish();
}

}  // namespace

bool read_requests(std::string_view bytes) {
    const Run& start = bot_arena();
    const Pack& pack = *start.view().pack;
    Run run{start.origin(), start.log(), Game::resume(start.view().pack, start.world())};
    cli::Result result;
    cli::request::Observe observed;
    bool was_read = false;
    for (const auto line : bytes | std::views::split('\n')) {
        const auto request = cli::parse_request(pack, std::string_view{line});
        was_read = was_read || request;
        if (!request) {
            result = std::unexpected{request.error()};
        } else if (const auto* command = std::get_if<Command>(&*request)) {
            const std::string text = request_text(pack, *command);
            promise(cli::parse_request(pack, text).has_value(), "a request cannot be sent back: " + text);
            result = run.act(*command);
        } else if (const auto* act = std::get_if<cli::request::Act>(&*request)) {
            result = cli::command_for_action(run.view(), act->action).and_then([&](const Command& chosen) {
                return run.act(chosen);
            });
        } else if (const auto* observe = std::get_if<cli::request::Observe>(&*request)) {
            observed = *observe;
        }
    }
    promise(!cli::reply_text(run, result, observed).contains('\n'), "a reply is more than a line");
    return was_read;
}

Inputs request_seeds() {
    const View& view = bot_arena().view();
    Inputs seeds{
        R"({"do":"explore"})",
        R"({"do":"save","path":"run.json"})",
        R"({"do":"reset","seed":"7"})",
        R"({"do":"observe","fields":["legend","rows","ids","arrays"],"radius":4})",
        R"({"do":"act","action":13})",
        R"({"do":"restore","id":1})",
        R"({"do":"buyBoon","choice":0})",
        R"({"do":"use","slot":2,"target":{"x":3,"y":2}})",
        R"({"do":"shoot","target":{"x":3,"y":2}})",
        "{\"do\":\"throwOil\",\"target\":{\"x\":3,\"y\":2}}\r\n{\"do\":\"pickUp\"}\n{\"do\":\"descend\"}"};
    for (const Command& command : legal_commands(view)) {
        seeds.push_back(request_text(*view.pack, command));
    }
    return seeds;
}

}  // namespace wickdelve::fuzz
