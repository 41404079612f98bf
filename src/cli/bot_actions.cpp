#include "cli/bot_actions.hpp"

#include <fmt/format.h>

#include "cli/bot_request.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::cli {
namespace {

constexpr std::array clockwise{north, north_east, east, south_east, south, south_west, west, north_west};

/// All but the lantern's settings. Commands of one kind are together, and targets are left to be filled in.
const std::vector<Command>& fixed_actions() {
    static const std::vector<Command> actions = [] {
        std::vector<Command> all;
        const auto add_directed = [&]<class Kind>(Kind /*kind*/) {
            for (const Point direction : clockwise) {
                all.emplace_back(Kind{direction});
            }
        };
        const auto add_numbered = [&]<class Kind>(Kind /*kind*/, int count) {
            for (int number = 0; number < count; ++number) {
                all.emplace_back(Kind{number});
            }
        };
        add_directed(command::Move{});
        all.insert(all.end(), {command::Wait{}, command::Descend{}, command::PickUp{},
                               command::LightBrazier{}, command::SetDown{}, command::SetDown{Point{}},
                               command::ThrowOil{}, command::Shoot{}, command::UseSkill{}});
        add_directed(command::Flint{});
        add_numbered(command::BuyBoon{}, numbered_boons);
        add_numbered(command::Choose{}, numbered_options);
        add_numbered(command::Use{}, numbered_slots);
        add_numbered(command::Equip{}, numbered_slots);
        add_numbered(command::Drop{}, numbered_slots);
        add_numbered(command::Throw{}, numbered_slots);
        return all;
    }();
    return actions;
}

Command unaimed_command(int action) {
    const std::vector<Command>& fixed = fixed_actions();
    const auto index = static_cast<std::size_t>(action);
    return index < fixed.size() ? fixed[index]
                                : command::SetLantern{{static_cast<std::uint16_t>(index - fixed.size())}};
}

/// Its place among the actions of its kind.
template <class Kind>
int place_in_kind(const Kind& kind) {
    if constexpr (requires { kind.dir; }) {
        return static_cast<int>(std::ranges::find(clockwise, kind.dir) - clockwise.begin());
    } else if constexpr (requires { kind.slot; }) {
        return kind.slot;
    } else if constexpr (requires { kind.choice; }) {
        return kind.choice;
    } else if constexpr (requires { kind.option; }) {
        return kind.option;
    } else if constexpr (std::same_as<Kind, command::SetDown>) {
        return kind.target ? 1 : 0;
    } else {
        return 0;
    }
}

std::string action_name(const Pack& pack, int action) {
    const Match name{
        [&](const command::SetLantern& set) { return fmt::format("{} {}", set.name, pack[set.setting].id); },
        [](const command::SetDown& set) { return std::string{set.target ? "bowl" : set.name}; },
        [](const auto& kind) {
            if constexpr (requires { kind.dir; }) {
                return fmt::format("{} {}", kind.name, direction_word(kind.dir));
            } else if constexpr (
                requires { kind.slot; } || requires { kind.choice; } || requires { kind.option; }) {
                return fmt::format("{} {}", kind.name, place_in_kind(kind));
            } else {
                return std::string{kind.name};
            }
        },
    };
    return std::visit(name, unaimed_command(action));
}

}  // namespace

int count_actions(const Pack& pack) {
    return static_cast<int>(fixed_actions().size() + pack.settings.entries.size());
}

std::vector<std::string> action_names(const Pack& pack) {
    std::vector<std::string> names;
    for (int action = 0; action < count_actions(pack); ++action) {
        names.push_back(action_name(pack, action));
    }
    return names;
}

std::optional<int> action_of(const Command& command) {
    const std::vector<Command>& fixed = fixed_actions();
    if (const auto* set = std::get_if<command::SetLantern>(&command)) {
        return static_cast<int>(fixed.size()) + set->setting.index;
    }
    const auto first = std::ranges::find(fixed, command.index(), &Command::index);
    const int place = std::visit([](const auto& kind) { return place_in_kind(kind); }, command);
    if (place >= fixed.end() - first || first[place].index() != command.index()) {
        return std::nullopt;
    }
    return static_cast<int>(first - fixed.begin()) + place;
}

std::expected<Command, std::string> command_for_action(const View& view, int action) {
    const Pack& pack = *view.pack;
    if (action < 0 || action >= count_actions(pack)) {
        return std::unexpected{
            fmt::format("There is no action {}: they go from 0 to {}.", action, count_actions(pack) - 1)};
    }
    const Command unaimed = unaimed_command(action);
    const auto* set_down = std::get_if<command::SetDown>(&unaimed);
    if (!aiming_of(view, unaimed) || (set_down != nullptr && !set_down->target)) {
        return unaimed;
    }
    for (const Command& command : legal_commands(view)) {
        if (action_of(command) == action) {
            return command;
        }
    }
    return std::unexpected{fmt::format("\"{}\" cannot be aimed at any foe now.", action_name(pack, action))};
}

}  // namespace wickdelve::cli
