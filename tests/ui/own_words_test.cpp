// A pack's own nouns, lines, hints and help take the place of the game's, which then show nowhere.
#include "content/field_names.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "scene/station.hpp"
#include "ui/desk.hpp"
#include "ui/menus/settings.hpp"
#include "ui/words/tips.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

Game begin_reworded() {
    return begin_in_station(std::string{station_words}.append(station_lantern));
}

void check_has_no_old_noun(const std::string& text) {
    const std::string lower = screen::lower_case(text);
    for (const std::string& noun : names_of<Nouns>()) {
        CAPTURE(noun, text);
        CHECK_FALSE(lower.contains(noun));
    }
}

std::string help_of(Game game) {
    Desk desk{game};
    desk.ui.act(Action::help);
    desk.send(window);
    std::string all;
    for (const std::string& line : desk.words.lines) {
        all += line + '\n';
    }
    return all;
}

TEST_CASE("a noun keeps its sentence's capital, plural and article, and its braces stay text") {
    const Game game = begin_reworded();
    CHECK(reworded(*game.view().pack, "A lantern, a brazier's Boons, spoil and {oil}: oil.") ==
          "An arc lamp, an outlet's Upgrades, spoil and {oil}: power.");
    const Game odd =
        begin_in_station(R"("words": { "nouns": { "oil": "{0} }{ lantern", "lantern": "oil" } },)");
    CHECK(worded(*odd.view().pack, "{} oil, lantern", "oil") == "oil {0} }{ lantern, oil");
}

TEST_CASE("no message, refusal or description has a noun that the pack has changed") {
    const Game first = begin_reworded();
    const Pack& pack = *first.view().pack;
    const auto describe_all = [&](const auto&... tables) {
        const auto check_each = [&](const auto& table) {
            for (const auto& each : table.entries) {
                check_has_no_old_noun(as_paragraph(describe(pack, each)));
            }
        };
        (check_each(tables), ...);
    };
    describe_all(pack.items, pack.monsters, pack.boons, pack.callings, pack.terrain, pack.settings);

    std::set<std::string> said;
    Random dice{1};
    for (int run = 0; run < 20; ++run) {
        Game game = Game::resume(first.view().pack, first.world());
        for (int turn = 0; turn < 80 && game.view().outcome == RunState::playing; ++turn) {
            for (const Command& command : std::vector<Command>{
                     command::BuyBoon{0}, command::LightBrazier{}, command::SetDown{}, command::PickUp{},
                     command::SetLantern{SettingId{1}}, command::ThrowOil{}}) {
                said.insert(refusal(game.view(), command).value_or(""));
            }
            const std::vector<Command> legal = legal_commands(game.view());
            const Events events = game.act(dice.chance(30) ? legal.front() : dice.pick(legal)).value();
            for (const Event& event : events) {
                if (const auto* message = std::get_if<event::Message>(&event)) {
                    said.insert(message->text);
                }
            }
        }
    }
    std::ranges::for_each(said, check_has_no_old_noun);
    CHECK(said.contains("The outlet hums."));
    CHECK(said.contains("You strike your igniter."));
    CHECK_FALSE(said.contains("Your power is running low."));
}

TEST_CASE("no page has a noun that the pack has changed") {
    for (const screen::Resized size : {window, phone}) {
        Game game = begin_reworded();
        Desk desk{game, size, {}};
        const auto check_page = [&] {
            desk.send(size);
            check_has_no_old_noun(desk.text());
            std::ranges::for_each(desk.words.lines, check_has_no_old_noun);
            for (const screen::Button& button : desk.words.buttons) {
                check_has_no_old_noun(button.label);
            }
        };
        check_page();
        for (const Action action : {Action::help, Action::commands, Action::character, Action::describe,
                                    Action::throw_item, Action::throw_oil, Action::flint, Action::set_down}) {
            desk.ui.act(action);
            check_page();
            desk.press("Escape");
        }
        desk.ui.act(Action::east);
        desk.ui.act(Action::use_here);
        check_page();
        CHECK(desk.shows("Keep your power"));
        desk.type("1");
        CHECK(desk.said.contains("Installed: thrift."));
        open_key_bindings(desk.ui);
        check_page();
        CHECK(desk.shows("Switch the lamp"));
    }
}

TEST_CASE("a command is typed by the pack's noun") {
    Game game = begin_reworded();
    Desk desk{game};
    check_has_no_old_noun(desk.line("commands"));
    desk.line("Arc lamp");
    CHECK(game.view().player.lantern == SettingId{0});
}

TEST_CASE("a pack's hint shows although the game's has been seen, and its help replaces and adds") {
    Game game = begin_reworded();
    Desk desk{game, window, {.hints_seen = {"moving"}}};
    desk.press("Period");
    CHECK(desk.ui.settings().hints_seen.contains("station/moving"));
    const std::string help = help_of(begin_reworded());
    CHECK(help.contains("Find the bridge."));
    CHECK(help.contains("Fighting\nDo not.\n"));
    CHECK(help.contains("Airlocks\nAlso do not.\n"));
    CHECK_FALSE(help.contains("Fire hurts"));
}

TEST_CASE("a pack can reword every hint") {
    for (const Tip& tip : all_tips()) {
        CAPTURE(tip.id);
        CHECK(std::ranges::contains(names_of<OwnTips>(), tip.id));
    }
}

TEST_CASE("help promises nothing that the pack lacks") {
    const std::string help = help_of(begin_in_station(R"("sneakMultiplier": 1,
        "lanternSettings": [{ "id": "off" }, { "id": "on", "radius": 3, "oil": 1 }], "lantern": { "starts": "on", "capacity": 60 },
        "brazier": { "boonsOffered": 0 },)"));
    CHECK(help.contains("shutters the lantern"));
    for (const char* promise : {"slick", "flint", "boon", "heals you", "remedy", "gas", "dread",
                                "turns it up", "heavy attack", "far more"}) {
        CAPTURE(promise, help);
        CHECK_FALSE(help.contains(promise));
    }
}

TEST_CASE("words are outside the hash, and a slot is not") {
    const auto hash_of = [](const std::string& from, const std::string& to) {
        std::vector<SourceFile> files = station_files("");
        files.front().bytes.replace(files.front().bytes.find(from), from.size(), to);
        return load_pack(files).pack->hash;
    };
    const std::uint64_t plain = load_pack(station_files("")).pack->hash;
    CHECK(load_pack(station_files(station_words)).pack->hash == plain);
    CHECK(hash_of(R"("id": "drone",)", R"("id": "drone", "describedAs": "",)") == plain);
    CHECK(hash_of(R"(["visor", "ring", "ring"])", R"(["visor", "visor", "ring"])") != plain);
}

TEST_CASE("a description can be replaced or hidden") {
    const auto pack = core_pack_with(R"({"monsters": [{"id": "rat", "describedAs": "A rat."}],
        "terrainTypes": {"grass": {"describedAs": ""}}, "callings": [{"id": "warden", "describedAs": "Stout."}]})");
    CHECK(describe(*pack, (*pack)[pack->monsters.find("rat")]) == Sentences{"A rat."});
    CHECK(describe(*pack, (*pack)[pack->terrain.find("grass")]).empty());
    CHECK(as_paragraph(describe(*pack, (*pack)[pack->callings.find("warden")]))
              .starts_with("Stout. Your skill is"));
}

}  // namespace
}  // namespace wickdelve::ui
