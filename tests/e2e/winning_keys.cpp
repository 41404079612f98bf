// Lets the tactician play through the real interface, by the default keys alone, until it wins a run.
// Prints three lines: the seed, the last hash, and the keys, in which Enter is a carriage return.
#include <cstdio>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "bots/record.hpp"
#include "content/seed.hpp"
#include "loading/load.hpp"
#include "run/run.hpp"
#include "ui/control/item_letters.hpp"
#include "ui/control/walk.hpp"
#include "ui/play/play.hpp"
#include "ui/ui.hpp"
#include "ui/words/places.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

constexpr int most_seeds = 40;
constexpr char enter = '\r';

char key_for(Point step) {
    constexpr std::string_view block = "qweaxdzsc";
    const int index = (3 * (step.y + 1)) + step.x + 1;
    return block.at(static_cast<std::size_t>(index));
}

/// Carries out commands as someone at a terminal would. Its clock stands still, as if the keys came all at
/// once.
class Typist {
public:
    explicit Typist(Run& run) : run_{run} {
        ui_.change_settings([](ui::Settings& settings) { settings.show_hints = false; });
        ui_.handle(screen::Resized{.columns = 80, .rows = 24, .is_terminal = true}, 0);
        ui::open_play(ui_, {.view = [this]() -> const View& { return view(); },
                            .act = [this](const Command& command) { return carry_out(command); },
                            .on_action = [](ui::Action) {}})
            .witness(ui_, run.game().events());
    }

    [[nodiscard]] const View& view() const { return run_.view(); }

    std::expected<void, std::string> act(const Command& command) {
        if (page() == "The brazier" && !std::holds_alternative<command::BuyBoon>(command)) {
            press(enter);
        }
        if (is_asking() && !std::holds_alternative<command::Choose>(command)) {
            press(enter);
        }
        // After a threat or a wound a terminal takes the same step for a held key, until any other has been
        // pressed.
        if (std::exchange(is_braked_, false)) {
            press(' ');
        }
        const int before = commands_;
        type(command);
        if (page() == "Are you sure?") {
            press('y');
            is_braked_ = true;
        }
        if (commands_ == before) {
            return std::unexpected{"the keys did nothing, on the page " + page()};
        }
        return {};
    }

    std::string keys;

private:
    std::expected<Events, std::string> carry_out(const Command& command) {
        auto events = run_.act(command);
        if (events) {
            ++commands_;
            is_braked_ = ui::calls_for_a_halt(*events, false);
            letters_.follow(view().player.inventory);
        }
        return events;
    }

    [[nodiscard]] std::string page() const { return ui_.top()->words(ui_).title; }

    void press(char key) {
        keys += key;
        const screen::KeyDown down{.code = key == enter ? "Enter" : "",
                                   .character = key == enter ? U'\0' : static_cast<char32_t>(key),
                                   .shift = key == 'F',
                                   .will_release = false};
        ui_.handle(down, 0);
    }

    void press(std::initializer_list<char> several) {
        for (const char key : several) {
            press(key);
        }
    }

    [[nodiscard]] char letter_of(int slot) const { return letters_.letter_of(slot); }

    /// The page's first sentence says where the cursor starts.
    [[nodiscard]] Point cursor() const {
        const std::string reading = ui_.top()->words(ui_).lines.front();
        const std::string first = reading.substr(0, reading.find(". "));
        for (std::size_t comma = first.find(", "); comma != std::string::npos;
             comma = first.find(", ", comma + 1)) {
            if (const std::optional<Point> offset = ui::read_offset(first.substr(comma + 2))) {
                return view().player.position + *offset;
            }
        }
        return view().player.position;
    }

    /// Presses the keys that open the aiming page, and aims if the command needs it.
    void aim(std::initializer_list<char> opening, const Command& command, std::optional<Point> target) {
        const std::optional<Aiming> aiming = aiming_of(view(), command);
        const Point player = view().player.position;
        press(opening);
        if (!target || !aiming || aiming->aim == Aim::self) {
            return;
        }
        if (aiming->aim == Aim::touch) {
            press(key_for(*target - player));
            return;
        }
        for (Point at = cursor(); at != *target; at = at + step_towards(at, *target)) {
            press(key_for(step_towards(at, *target)));
        }
        press(enter);
    }

    void type(const Command& command) {
        using namespace command;
        const Match keys_of{
            [&](const Move& move) { press(key_for(move.dir)); },
            [&](const Wait&) { press('x'); },
            [&](const Descend&) { press('>'); },
            [&](const SetLantern& set) {
                press(set.setting.index > view().player.lantern.index ? 'F' : 'f');
            },
            [&](const Drop& drop) { press({'i', letter_of(drop.slot), 'd'}); },
            [&](const Equip& equip) { press({'i', letter_of(equip.slot), 'e'}); },
            [&](const Use& use) { aim({'i', letter_of(use.slot), 'u'}, command, use.target); },
            [&](const Throw& toss) { aim({'t', letter_of(toss.slot)}, command, toss.target); },
            [&](const ThrowOil& oil) { aim({'p'}, command, oil.target); },
            [&](const Shoot& shot) { aim({'h'}, command, shot.target); },
            [&](const UseSkill& skill) { aim({'r'}, command, skill.target); },
            [&](const Flint& flint) { press({'k', key_for(flint.dir)}); },
            [&](const BuyBoon& boon) { buy(boon.choice); },
            [&](const Choose& choice) { answer(choice.option); },
            [&](const auto& /*something underfoot*/) { press('g'); },
        };
        std::visit(keys_of, command);
    }

    void answer(int option) {
        if (!is_asking()) {
            press('g');
        }
        press(static_cast<char>('1' + option));
    }

    [[nodiscard]] bool is_asking() { return view().question && page() == view().question->title; }

    void buy(int choice) {
        if (page() != "The brazier") {
            press('g');
        }
        press(static_cast<char>('1' + choice));
    }

    Run& run_;
    ui::Ui ui_;
    ui::ItemLetters letters_{view().player.inventory};
    int commands_ = 0;
    bool is_braked_ = false;
};

int print_winning_keys() {
    for (int number = 1; number <= most_seeds; ++number) {
        const std::string seed = std::to_string(number);
        Run run = Run::begin(core_pack(first_edition), {.seed = seed, .calling = "warden"}).value();
        Typist typist{run};
        const auto policy = bots::make_policy("tactician", *core_pack(first_edition), seed_from_text(seed));
        const bots::Record record = bots::play_out(typist, *policy);
        if (record.status == bots::RunResult::won) {
            fmt::print("{}\n{}\n{}\n", seed, hash_digits(hash_of(run.world())), typist.keys);
            return 0;
        }
        fmt::print(stderr, "Seed {}, turn {}: {}\n", seed, record.turns, record.cause);
    }
    return 1;
}

}  // namespace
}  // namespace wickdelve

int main() try { return wickdelve::print_winning_keys(); } catch (const std::exception& failure) {
    (void)std::fputs(failure.what(), stderr);
    return 1;
}
