#include "ui/words/prompts.hpp"

#include "content/wording.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/commands.hpp"

namespace wickdelve::ui {
namespace {

screen::Text how_to_move(const Ui& ui) {
    if (ui.device.takes_words()) {
        return {{"Type n, e, s, w, ne and so on to step."}};
    }
    if (ui.device.is_touch || ui.device.is_gamepad) {
        return {{ui.device.is_touch ? "Swipe to step, tap to walk, and hold to look."
                                    : "Move with the stick or the pad.",
                 palette::bright}};
    }
    return {{"Move with ", palette::bright},
            {keys_for(ui, {Action::north, Action::west, Action::south, Action::east}), palette::gold, true},
            {" (diagonals ", palette::bright},
            {keys_for(ui, {Action::north_west, Action::north_east, Action::south_west, Action::south_east}),
             palette::gold, true},
            {"), the arrows or a click.", palette::bright}};
}

/// `name` is an action's id. After a colon it may have a noun, which then stands in the sentence.
screen::Text prompt_text(const Ui& ui, std::string_view name) {
    if (name == "move") {
        return how_to_move(ui);
    }
    const std::size_t colon = name.find(':');
    const std::optional<Action> named = action_named(name.substr(0, colon));
    if (!named) {
        return {{"{" + std::string{name} + "}", palette::bright}};
    }
    const Action action = *named;
    if (ui.device.takes_words() && colon != std::string_view::npos) {
        return {{std::string{name.substr(colon + 1)}, palette::bright}};
    }
    if (ui.device.takes_words()) {
        return {{"\"" + words_for(ui.pack.get(), action).word + "\"", palette::gold, true}};
    }
    std::string prompt = ui.device.is_touch ? "" : ui.prompt_for(action);
    if (colon != std::string_view::npos) {
        const std::string key = prompt.empty() ? "" : " (" + prompt + ")";
        return {{std::string{name.substr(colon + 1)}, palette::bright}, {key, palette::gold, true}};
    }
    // Its button is named for what it would do, which changes.
    if (ui.device.is_touch && action == Action::use_here) {
        return {{"a tap on yourself", palette::gold, true}};
    }
    if (prompt.empty()) {
        prompt = capitalised(words_for(ui.pack.get(), action).word);
    }
    return {{prompt, palette::gold, true}};
}

}  // namespace

std::string keys_for(const Ui& ui, std::initializer_list<Action> actions) {
    std::string labels;
    for (const Action action : actions) {
        labels += (labels.empty() ? "" : " ") + ui.prompt_for(action);
    }
    return labels;
}

screen::Text with_prompts(const Ui& ui, std::string_view text) {
    screen::Text result;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) {
            break;
        }
        result.push_back({std::string{text.substr(0, open)}, palette::bright});
        const screen::Text prompt = prompt_text(ui, text.substr(open + 1, close - open - 1));
        result.insert(result.end(), prompt.begin(), prompt.end());
        text.remove_prefix(close + 1);
    }
    result.push_back({std::string{text}, palette::bright});
    return result;
}

}  // namespace wickdelve::ui
