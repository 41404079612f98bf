#include "bots/record.hpp"
#include "scene/scene.hpp"

using namespace wickdelve;

namespace {

void let_play(Scene& scene, std::string_view name, int turns) {
    const auto policy = bots::make_policy(name, scene.pack(), 1);
    const int last = scene.view().turn + turns;
    while (scene.view().turn < last && scene.view().outcome == RunState::playing) {
        scene.act(policy->decide(scene.view()));
    }
}

/// Gives one command for ever.
class Stubborn final : public bots::Policy {
public:
    explicit Stubborn(const Command& command) : command_{command} {}
    Command decide(const View& /*view*/) override { return command_; }

private:
    Command command_;
};

}  // namespace

TEST_CASE("every policy that is listed can be made, and no other") {
    const Scene scene{"@"};
    for (const std::string& name : bots::policy_names(scene.pack())) {
        CHECK(bots::make_policy(name, scene.pack(), 1) != nullptr);
    }
    CHECK(bots::make_policy("tactician-no-item-", scene.pack(), 1) == nullptr);
}

TEST_CASE("the tactician shoves a foe into a chasm") {
    Scene scene{Stage{.rows = {"######",  //
                               "#@m__#",  //
                               "######"},
                      .legend = {{'m', "pedant"}, {'_', "chasm"}},
                      .calling = "warden"}};
    let_play(scene, "tactician", 1);
    CHECK_FALSE(scene.is_alive('m'));
}

TEST_CASE("the tactician steps off a marked line") {
    Scene scene{Stage{.rows = {"#########",  //
                               "#.......#",  //
                               "#@..m...#",  //
                               "#.......#",  //
                               "#########"},
                      .legend = {{'m', "ram"}}}};
    scene.wait();
    REQUIRE(scene.view().monsters.at(0).threat);
    let_play(scene, "tactician", 1);
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("the tactician judges an item that it has never met by its effects") {
    Scene scene{Stage{.rows = {"#####",  //
                               "#@m.#",  //
                               "#####"},
                      .legend = {{'m', "clinker"}},
                      .items = {"teapot"},
                      .mod = R"({"items": [{"id": "teapot", "name": "teapot", "glyph": "!",
                                            "onImpact": [{"effect": "damage", "amount": 500}]}]})"}};
    let_play(scene, "tactician", 1);
    CHECK_FALSE(scene.is_alive('m'));
}

TEST_CASE("bots cross gas to the stairs without lighting it") {
    for (const std::string name : {"brawler", "tactician", "sneak", "tactician-lantern-bright"}) {
        CAPTURE(name);
        Scene scene{Stage{.rows = {"##########",  //
                                   "#@.gggg.s#",  //
                                   "##########"},
                          .legend = {{'g', "marshGas"}, {'s', "stairs"}}}};
        let_play(scene, name, 8);
        CHECK(scene.view().depth == 2);
        CHECK(scene.wounds(scene.player()) == 0);
    }
}

TEST_CASE("a run that goes nowhere is stuck, and says how") {
    Scene scene{Stage{.rows = {"###", "#@#", "###"}, .mod = R"({"dread": {"perTurn": 0}})"}};
    Stubborn walks_into_walls{command::Move{north}};
    CHECK(bots::play_out(scene.game(), walks_into_walls).cause.starts_with("was refused"));

    Stubborn waits{command::Wait{}};
    const bots::Record record = bots::play_out(scene.game(), waits);
    CHECK(record.status == bots::RunResult::stuck);
    CHECK(record.cause == "spent 10000 turns on one floor");
}

TEST_CASE("the sneak goes past a pack of sleepers, and the tactician through it") {
    const auto kills_by = [](std::string_view name) {
        Scene scene{Stage{.rows = {"##############",  //
                                   "#............#",  //
                                   "#....r.......#",  //
                                   "#@....r.....s#",  //
                                   "#....r.......#",  //
                                   "#............#",  //
                                   "##############"},
                          .legend = {{'r', "rat asleep"}, {'s', "stairs"}},
                          .calling = "prowler"}};
        const auto policy = bots::make_policy(name, scene.pack(), 1);
        while (scene.view().depth == 1 && scene.view().turn < 100) {
            scene.act(policy->decide(scene.view()));
        }
        CHECK(scene.view().depth == 2);
        return scene.view().kills;
    };
    CHECK(kills_by("sneak") == 0);
    CHECK(kills_by("tactician") > 0);
}

TEST_CASE("no bot is kept for ever by something that summons out of its reach") {
    for (const std::string name : {"brawler", "tactician", "sneak"}) {
        CAPTURE(name);
        Scene scene{Stage{.rows = {"###################",  //
                                   "#s..........@...|x#",  //
                                   "###################"},
                          .legend = {{'x', "hive"}, {'|', "bars"}, {'s', "stairs"}},
                          .items = {"maul"},
                          .mod = R"({"dread": {"perTurn": 0}, "monsters": [
            {"id": "gnat", "name": "gnat", "glyph": "g", "health": 1},
            {"id": "hive", "name": "hive", "glyph": "H", "health": 9, "senses": {"dread": true},
             "traits": {"glow": {"radius": 12}}, "behaviours": [
                {"behaviour": "cast", "at": "self", "cooldown": 2, "ability": {"range": 24, "effects": [{"effect": "summon", "monster": "gnat"}]}},
                {"behaviour": "guard", "radius": 0}]}]})"}};
        const auto policy = bots::make_policy(name, scene.pack(), 1);
        while (scene.view().depth == 1 && scene.view().turn < 3000) {
            scene.act(policy->decide(scene.view()));
        }
        CHECK(scene.view().depth == 2);
    }
}

TEST_CASE("the tactician does not stand for ever in a web that cannot hold it") {
    Scene scene{Stage{.rows = {"########",  //
                               "#swfw@.#",  //
                               "########"},
                      .legend = {{'w', "web"}, {'@', "web"}, {'f', "silverfish"}, {'s', "stairs"}},
                      .items = {"boathook"},
                      .boons = {"softStep", "catsEyes"},
                      .mod = R"({"dread": {"perTurn": 0}})"}};
    const auto policy = bots::make_policy("tactician", scene.pack(), 1);
    while (scene.view().depth == 1 && scene.view().turn < 4000) {
        scene.act(policy->decide(scene.view()));
    }
    CHECK(scene.view().depth == 2);
}
