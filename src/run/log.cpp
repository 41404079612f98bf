// A step or a wait is the one digit that a numpad has for it. Any other command is its name and its fields
// in brackets: "663(throw 2 14 9)5". So is a console command: "(wish monster 12)".
#include "run/log.hpp"

#include <charconv>

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/problem.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

char numpad_digit(Point direction) {
    return static_cast<char>('5' + direction.x - (3 * direction.y));
}

Command numpad_command(char digit) {
    const int key = digit - '1';
    const Point direction{(key % 3) - 1, 1 - (key / 3)};
    return direction == Point{} ? Command{command::Wait{}} : Command{command::Move{direction}};
}

/// Takes a command's fields from the words between its brackets.
class CommandWords {
public:
    CommandWords(std::string_view text, const Pack& pack) : left_{text}, pack_{&pack} {}

    /// Tries each kind of command in turn.
    template <std::size_t Index = 0>
    std::optional<Command> take_command(std::string_view name) {
        if constexpr (Index == std::variant_size_v<Command>) {
            return std::nullopt;
        } else {
            std::variant_alternative_t<Index, Command> command;
            if (command.name != name) {
                return take_command<Index + 1>(name);
            }
            const bool is_whole =
                std::apply([&](auto&... fields) { return (take(fields) && ...); }, command.fields());
            return is_whole && left_.empty() ? std::optional<Command>{command} : std::nullopt;
        }
    }

    std::optional<Logged> take_logged() {
        const std::string_view name = take_word();
        if (name != "wish") {
            return take_command(name);
        }
        const std::optional<ConsoleVerb> what = enum_named<ConsoleVerb>(take_word());
        int which = 0;
        return what && take(which, UINT16_MAX) && left_.empty()
                   ? std::optional<Logged>{ConsoleCommand{*what, which}}
                   : std::nullopt;
    }

    std::string_view take_word() {
        const std::string_view word = left_.substr(0, left_.find(' '));
        left_.remove_prefix(std::min(word.size() + 1, left_.size()));
        return word;
    }

private:
    bool take(int& number, int most = max_map_side) {
        const std::string_view word = take_word();
        const char* const end = std::to_address(word.end());
        const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
        return error == std::errc{} && stop == end && number >= -most && number <= most;
    }
    bool take(Point& point) { return take(point.x) && take(point.y); }
    bool take(std::optional<Point>& point) { return left_.empty() || take(point.emplace()); }
    bool take(SettingId& setting) {
        setting = pack_->settings.find(take_word());
        return static_cast<bool>(setting);
    }

    std::string_view left_;
    const Pack* pack_;
};

}  // namespace

void start_segment(Log& log, const Game& game) {
    // A maker who reloads after each edit should not pile up segments in which nothing happened.
    if (!log.empty() && log.back().count == 0) {
        log.pop_back();
    }
    const Pack& pack = *game.view().pack;
    log.push_back({.pack_hash = pack.hash, .rules = pack.edition, .start = write_world(pack, game.world())});
}

std::expected<Events, std::string> play_logged(Game& game, const Logged& logged) {
    const ConsoleCommand* order = std::get_if<ConsoleCommand>(&logged);
    return order != nullptr ? game.use_console(*order) : game.act(std::get<Command>(logged));
}

void append_command(std::string& text, const Pack& pack, const Logged& logged) {
    if (const ConsoleCommand* order = std::get_if<ConsoleCommand>(&logged)) {
        text += fmt::format("{}{} {})", console_prefix, enum_name(order->what), order->which);
        return;
    }
    const auto spell_point = [](Point point) { return fmt::format(" {} {}", point.x, point.y); };
    const Match spell{
        [](int number) { return fmt::format(" {}", number); },
        [&](Point point) { return spell_point(point); },
        [&](const std::optional<Point>& point) { return point ? spell_point(*point) : std::string{}; },
        [&](SettingId setting) { return " " + pack[setting].id; },
    };
    std::visit(Match{
                   [&](const command::Move& move) { text += numpad_digit(move.dir); },
                   [&](const command::Wait&) { text += numpad_digit({}); },
                   [&](const auto& other) {
                       text.append("(").append(other.name);
                       std::apply([&](const auto&... fields) { ((text += spell(fields)), ...); },
                                  other.fields());
                       text += ')';
                   },
               },
               std::get<Command>(logged));
}

std::expected<std::vector<Logged>, std::string> decode_commands(std::string_view text, const Pack& pack) {
    std::vector<Logged> commands;
    while (!text.empty()) {
        std::optional<Logged> command;
        std::size_t length = 1;
        if (text.front() >= '1' && text.front() <= '9') {
            command = numpad_command(text.front());
        } else if (const std::size_t close = text.find(')'); text.front() == '(' && close != text.npos) {
            CommandWords words{text.substr(1, close - 1), pack};
            command = words.take_logged();
            length = close + 1;
        }
        if (!command) {
            return std::unexpected{fmt::format("command {} is not one: {}", commands.size() + 1,
                                               in_quotes(text.substr(0, length)))};
        }
        commands.push_back(*command);
        text.remove_prefix(length);
    }
    return commands;
}

}  // namespace wickdelve
