#include "ui/menus/help.hpp"

#include "content/model/pack.hpp"
#include "describe/describe.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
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

constexpr std::string_view marks_on_the_map =
    "A monster marked ᶻ is asleep, ? is alert and searching, ! has noticed "
    "you or is about to strike, and » is fleeing. A "
    "violet cell at the edge points to one that is off the screen.";

std::string tips_about(const Pack& pack, std::initializer_list<std::string_view> ids) {
    std::string text;
    for (const std::string_view id : ids) {
        for (const Tip& tip : all_tips()) {
            text += tip.id == id && suits(tip, pack) ? text_of(tip, pack) + " " : "";
        }
    }
    return text;
}

std::string setting_it_down(const Pack& pack) {
    if (!can_set_down(pack)) {
        return {};
    }
    const std::string gains = as_paragraph(describe(pack, *pack.laws.lantern->set_down));
    return tips_about(pack, {"bowling"}) + (gains.empty() ? "" : "While it is on the floor: " + gains);
}

std::string fighting_rules(const Pack& pack) {
    return fmt::format(
        "{}{}",
        pack.laws.sneak_multiplier > 1 ? "A foe that has not noticed you takes far more from a blow. " : "",
        has_announced_attacks(pack) ? "A heavy attack marks its cells a turn ahead: step off them." : "");
}

std::string reading_the_map(const Pack& pack) {
    return fmt::format(
        "{} {}",
        has_darkness(pack)
            ? "Glowing cells are lit, grey ones are dark, and dim blue ones are only remembered."
            : "Dim blue cells are only remembered.",
        marks_on_the_map);
}

}  // namespace

void open_help(Ui& ui) {
    const Pack& pack = *ui.pack;
    const Laws& laws = pack.laws;
    const OwnHelp& own = laws.words.help;
    Menu menu{.title = "How to play", .width = 84};
    const auto add = [&](std::string heading, const std::string& text, const std::string& lead = {}) {
        if (text.empty() && lead.empty()) {
            return;
        }
        if (!menu.paragraphs.empty()) {
            menu.paragraphs.emplace_back();
        }
        menu.paragraphs.push_back({{std::move(heading), palette::story, true}});
        screen::Text& body = menu.paragraphs.emplace_back(with_prompts(ui, text));
        // It goes in afterwards, so that braces in it stay braces.
        body.insert(body.begin(), {lead, palette::bright});
    };
    add("The aim",
        own.aim.value_or(kills_earn(pack)
                             ? "Nothing moves until you do, and death is final."
                             : "Nothing moves until you do, kills earn nothing, and death is final."),
        laws.quest.empty() ? "" : laws.quest + " ");
    add("Getting about",
        own.moving.value_or(tips_about(pack, {"moving", "stairs", "exits"}) + std::string{controls_for(ui)}));
    add(has_lantern(pack) || has_darkness(pack) ? "Light" : "On the way",
        own.light.value_or(tips_about(pack, {"lantern", "dread", "brazier"}) + setting_it_down(pack)));
    add("Fighting",
        own.fighting.value_or(pack.monsters.entries.empty()
                                  ? ""
                                  : tips_about(pack, {"fighting", "wounded"}) + fighting_rules(pack)));
    const bool explains_pack = !has_slicks(pack) && !pack.items.entries.empty();
    add("Things to use",
        own.things.value_or(tips_about(pack, {"unknown", "fire", "gas"}) +
                            (explains_pack
                                 ? "Open your {pack:pack} to use or equip what you carry. {throw} throws it."
                                 : "")));
    for (const HelpPart& part : own.more) {
        add(part.heading, part.text);
    }
    if (!ui.device.is_text) {
        add("The map", own.map.value_or(reading_the_map(pack)));
    }
    add("Credits",
        "Icons made by Lorc, Delapouite and others at game-icons.net, scaled and coloured here, under CC BY "
        "3.0: creativecommons.org/licenses/by/3.0");
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
