#include "making/trace.hpp"

#include "content/model/effect.hpp"
#include "making/json_lists.hpp"
#include "rules/effects/trace.hpp"
#include "view/view.hpp"

namespace wickdelve::making {
namespace {

constexpr std::size_t most_trace_lines = 200;
constexpr std::size_t longest_traced_effect = 200;

/// The item, boon or status that these traits belong to, if any.
std::string owner_of_traits(const Pack& pack, const Traits* traits) {
    std::string name;
    const auto look_in = [&](const auto& table) {
        for (const auto& entry : table.entries) {
            name = &entry.traits == traits ? entry.name : name;
        }
    };
    look_in(pack.items);
    look_in(pack.boons);
    look_in(pack.statuses);
    return name;
}

std::string effect_in_brief(const Writing& writing, const Effect& effect) {
    const std::u32string whole = characters_of(json_of(writing, effect));
    std::string text;
    for (const char32_t character : whole.substr(0, longest_traced_effect)) {
        text += utf8_of(character);
    }
    return whole.size() > longest_traced_effect ? text + "…" : text;
}

/// All of a line's fields but how many times it came up.
std::string trace_fields(const Pack& pack, const TraceStep& step) {
    const Writing writing = writing_for(pack);
    const bool is_trigger = step.trigger != nullptr;
    const std::string part = owner_of_traits(pack, step.traits);
    std::string why_not;
    if (step.unmet != nullptr) {
        why_not = "This did not hold: " + json_of(writing, *step.unmet);
    } else if (!step.happened) {
        why_not = fmt::format("Its chance of {}% did not come up.",
                              (is_trigger ? step.trigger->chance : step.effect->chance).value);
    }
    return fmt::format(R"("owner":{},"isTrigger":{},"what":{},"target":{},"stoppedBy":{})",
                       json_string(part.empty() ? step.source : fmt::format("{} ({})", step.source, part)),
                       is_trigger,
                       json_string(is_trigger ? R"("on": )" + json_of(writing, step.trigger->on)
                                              : effect_in_brief(writing, *step.effect)),
                       json_string(step.target), json_string(why_not));
}

}  // namespace

std::string trace_json(Game game, const Command& command) {
    std::vector<std::pair<std::string, int>> lines;
    for (const TraceStep& step : game.trace(command)) {
        std::string fields = trace_fields(*game.view().pack, step);
        if (const auto same = std::ranges::find(lines, fields, &std::pair<std::string, int>::first);
            same != lines.end()) {
            ++same->second;
        } else if (lines.size() < most_trace_lines) {
            lines.emplace_back(std::move(fields), 1);
        }
    }
    return json_list(
        lines, [](const auto& line) { return fmt::format(R"({{{},"times":{}}})", line.first, line.second); });
}

}  // namespace wickdelve::making
