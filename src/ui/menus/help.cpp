#include "ui/menus/help.hpp"

#include "content/model/pack.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/words/prompts.hpp"
#include "ui/words/tips.hpp"

namespace wickdelve::ui {
namespace {

std::string_view controls_for(const Ui& ui) {
    const Device& device = ui.device;
    if (device.takes_words()) {
        return "Type one word a line. \"look rat\" or \"look 3n 2e\" examines something, and \"go rat\" or "
               "\"go 5e\" "
               "walks there. In a list, type a letter, a number or part of a name; \"back\" leaves it. "
               "\"commands\" lists every word.";
    }
    if (device.is_touch) {
        return "Tap a foe to attack it, and yourself to wait or to use what is there. Pinch to zoom. When "
               "aiming, tap "
               "once to point and again to let go. More has every other command.";
    }
    if (device.is_gamepad) {
        return "{use} uses what is here and {wait} waits. {commands} lists every other command.";
    }
    return "{wait} waits and {use} uses what is here. Point at anything to read about it. {commands} lists "
           "every "
           "command with its key.";
}

constexpr std::string_view marks_on_the_map = "A monster marked ᶻ is asleep, ? is searching, ! has noticed "
                                              "you or is about to strike, and » is fleeing. A "
                                              "violet cell at the edge points to one that is off the screen.";

std::string tips_about(const Pack& pack, std::initializer_list<std::string_view> ids) {
    std::string text;
    for (const std::string_view id : ids) {
        for (const Tip& tip : all_tips()) {
            text += tip.id == id && suits(tip, pack) ? std::string{tip.text} + " " : "";
        }
    }
    return text;
}

}  // namespace

void open_help(Ui& ui) {
    const std::shared_ptr<const Pack>& pack = ui.pack;
    const Laws& laws = pack->laws;
    Menu menu{.title = "How to play", .width = 84};
    const auto add = [&](std::string heading, std::initializer_list<std::string_view> tips,
                         std::string_view more = {}) {
        const std::string text = tips_about(*pack, tips) + std::string{more};
        if (text.empty()) {
            return;
        }
        if (!menu.paragraphs.empty()) {
            menu.paragraphs.emplace_back();
        }
        menu.paragraphs.push_back({{std::move(heading), palette::story, true}});
        menu.paragraphs.push_back(with_prompts(ui, text));
    };
    add("The aim", {}, "Nothing moves until you do, kills earn nothing, and death is final.");
    if (!laws.quest.empty()) {
        // It goes in afterwards, so that braces in it stay braces.
        screen::Text& aim = menu.paragraphs.back();
        aim.insert(aim.begin(), {laws.quest + " ", palette::bright});
    }
    add("Getting about", {"moving", "stairs", "exits"}, controls_for(ui));
    add("Light", {"lantern", "dread", "brazier"});
    add("Fighting", {"fighting", "wounded"},
        "A foe that has not noticed you takes far more from a blow. A heavy attack marks its cells a turn "
        "ahead: step off them.");
    add("Things to use", {"unknown", "fire", "gas"},
        laws.lantern ? "" : "Open your {pack:pack} to use or equip what you carry. {throw} throws it.");
    if (!ui.device.is_text) {
        const std::string cells =
            laws.lantern
                ? "Glowing cells are lit, grey ones are dark, and dim blue ones are only remembered. "
                : "Dim blue cells are only remembered. ";
        add("The map", {}, cells + std::string{marks_on_the_map});
    }
    add("Credits", {},
        "Icons made by Lorc, Delapouite and others at game-icons.net, scaled and coloured here, under CC BY "
        "3.0: "
        "creativecommons.org/licenses/by/3.0");
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
