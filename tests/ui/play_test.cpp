// Giving commands in a run.
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("every command can be given from the keyboard") {
    Scene scene{Stage{.rows = {"##########", "#........#", "#@*>.....#", "#...\"....#", "##########"},
                      .legend = {{'*', "brazier"}, {'>', "stairs"}, {'"', "grass"}},
                      .calling = "lamplighter",
                      .items = {"sling"},
                      .mod = R"({"lantern": {"setDown": {}}, "questions": [{"id": "hello", "text": "Hello."}],
        "terrainTypes": {"stairs": {"glyph": ">", "role": "exit", "onEnter": [{"effect": "ask", "question": "hello"}]}}})"}};
    Desk desk{scene.game()};
    const auto confirm = [&] {
        desk.press("Enter");
        if (desk.words.title == "Are you sure?") {
            desk.type("y");
        }
    };
    const std::string bandage = letter_of(scene, "bandage");
    const std::string poker = letter_of(scene, "poker");
    const std::string sling = letter_of(scene, "sling");
    const std::string candle = letter_of(scene, "candle");
    desk.type("f");
    desk.type("fx");
    desk.type("ll");
    desk.type("l");
    desk.type("r");
    desk.type("i" + bandage + "d");
    desk.type("g");
    desk.type("i" + poker + "e");
    desk.type("i" + sling + "e");
    if (!desk.view().player.inventory.at(static_cast<std::size_t>(scene.slot_of("sling"))).is_equipped) {
        desk.type("i" + sling + "e");
    }
    desk.type("hddd");
    confirm();
    desk.type("t" + poker + "ddd");
    confirm();
    desk.type("pddddd");
    confirm();
    desk.type("i" + candle + "u");
    if (!desk.is_on_map()) {
        desk.type("w");
    }
    if (!desk.is_on_map()) {
        confirm();
    }
    desk.type("dg");
    CHECK(desk.words.title == "The brazier");
    desk.type("1");
    desk.type("d1");
    desk.type("kc");
    desk.type(">");
    std::set<std::size_t> kinds;
    for (const Command& command : desk.commands) {
        kinds.insert(command.index());
    }
    INFO(desk.said);
    CHECK(kinds.size() == std::variant_size_v<Command>);
}

TEST_CASE("each setting of the lantern is one key away, and none is reached by way of a brighter one") {
    const std::tuple<const char*, const char*, const char*> presses[] = {
        {"low", "KeyF", "shuttered"}, {"bright", "KeyF", "shuttered"}, {"shuttered", "KeyF", "low"},
        {"low", "KeyB", "bright"},    {"bright", "KeyB", "low"},       {"shuttered", "KeyB", "bright"}};
    for (const auto& [start, key, expected] : presses) {
        Scene scene{Stage{.rows = hall().rows, .lantern = start}};
        Desk desk{scene.game()};
        desk.press(key);
        CHECK(scene.pack()[desk.view().player.lantern].id == expected);
        CHECK(desk.commands.size() == 1);
    }
}

TEST_CASE("a step into known harm asks first, and no hasty key says yes") {
    Scene scene{Stage{.rows = {"#####", "#_..#", "#.@.#", "#####"}, .legend = {{'_', "chasm"}}}};
    Desk desk{scene.game(), terminal, {.key_preset = KeyPreset::vi}};
    desk.type("y");
    CHECK(desk.shows("chasm"));
    desk.type("yy");
    desk.press("Enter");
    CHECK(desk.is_on_map());
    CHECK(desk.commands.empty());
    desk.type("y!");
    CHECK(desk.view().depth == 2);
}

TEST_CASE("the fight key stops on a red cell, and says why") {
    Scene scene{Stage{
        .rows = {"######", "#R.@.#", "#....#", "######"}, .legend = {{'R', "ram"}}, .calling = "warden"}};
    Desk desk{scene.game()};
    desk.type("x");
    REQUIRE(desk.view().monsters.at(0).threat);
    desk.press("Tab");
    desk.press("Tab");
    CHECK(desk.said.contains("damage from the ram. Step away"));
    CHECK(desk.view().turn == 1);
}

TEST_CASE("aiming starts on the nearest foe, and shows the path, the area and the harm") {
    Scene scene{Stage{.rows = {"#########", "#.......#", "#@...r..#", "#.......#", "#########"},
                      .legend = {{'r', "rat asleep"}},
                      .calling = "prowler",
                      .lantern = "bright"}};
    Desk desk{scene.game()};
    desk.type("t" + letter_of(scene, "dart"));
    CHECK(desk.shows("Hits the rat for"));
    CHECK(desk.drawn({3, 2}).stands_out);
    CHECK_FALSE(desk.drawn({6, 3}).stands_out);
    desk.press("Escape");
    desk.type("p");
    CHECK(desk.drawn({6, 3}).stands_out);
    CHECK(desk.commands.empty());
    desk.type("p");
    CHECK(scene.is({6, 3}, "oilSlick"));
}

TEST_CASE("what cannot be done is said at once, with no cursor") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.said.clear();
    desk.type("h");
    CHECK(desk.is_on_map());
    CHECK(desk.commands.empty());
    CHECK_FALSE(desk.said.empty());
}

TEST_CASE("in a run Esc asks for the menu, and ends nothing") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.press("Escape");
    desk.press("Space");
    CHECK(desk.app_actions == std::vector{Action::menu});
}

TEST_CASE("the end of a run is reported once") {
    Stage stage = corridor("@h", {{'h', "hound"}});
    stage.health = 1;
    Scene scene{stage};
    Desk desk{scene.game()};
    desk.send(screen::KeyDown{"KeyX"});
    CHECK(desk.endings == 0);
    desk.settle();
    CHECK(desk.endings == 1);
}

}  // namespace wickdelve::ui
