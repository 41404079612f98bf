#include <set>

#include "loading/load.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
/// A scene in which a boon makes a number larger than it is without the boon.
struct Trial {
    const char* boon;
    Stage stage;
    int (*measure)(Scene&);
};

void afflict(Scene& scene, const char* status) {
    scene.edit([&](World& world) { world.floor.monsters[0].statuses = {{scene.pack().statuses.find(status), 9}}; });
}

void kill_to_the_east(Scene& scene) {
    scene.edit([](World& world) { world.floor.monsters[0].health = 1; });
    scene.move(east);
}

int blow(Scene& scene) {
    scene.move(east);
    return scene.wounds(scene.actor('&'));
}

int health_after_waiting(Scene& scene) {
    scene.wait(4);
    return scene.player().health;
}

int with(const Scene& scene, const Actor& actor, const char* status) {
    return scene.has(actor, status) ? 1 : 0;
}

std::vector<Trial> fire_trials() {
    return {
        {"wildfire", {.rows = {"@......"}}, [](Scene& scene) {
            scene.act(command::ThrowOil{{4, 0}});
            return scene.is({6, 0}, "oilSlick") ? 1 : 0;
        }},
        {"salamander", {.rows = {"@"}, .legend = {{'@', "oilFire"}}}, health_after_waiting},
        {"rendering", {.rows = {"@&"}}, [](Scene& scene) {
            afflict(scene, "burning");
            kill_to_the_east(scene);
            return scene.view().player.oil;
        }},
        {"greasyHands", {.rows = {"@&"}}, [](Scene& scene) {
            scene.move(east);
            return with(scene, scene.actor('&'), "oiled");
        }},
        {"matchFingers", {.rows = {"@..&"}, .items = {"stone"}}, [](Scene& scene) {
            scene.throw_at("stone", {3, 0});
            return with(scene, scene.actor('&'), "burning");
        }},
        {"pyre", {.rows = {"@r&"}}, [](Scene& scene) {
            afflict(scene, "burning");
            kill_to_the_east(scene);
            return scene.wounds(scene.actor('&'));
        }},
    };
}

std::vector<Trial> dark_and_light_trials() {
    return {
        {"nightWork", {.rows = {"@&"}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.wait(8);
            kill_to_the_east(scene);
            return -scene.view().player.dread;
        }},
        {"softStep", {.rows = {"@:&"}, .legend = {{'&', "dummy asleep"}}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.move(east);
            return scene.actor('&').mind == Mind::asleep ? 1 : 0;
        }},
        {"catsEyes", {.rows = {"@....."}, .lantern = "shuttered"}, [](Scene& scene) {
            return static_cast<int>(scene.view().visible.size());
        }},
        {"bedsideManner", {.rows = {"@&"}, .legend = {{'&', "dummy asleep"}}, .health = 10}, [](Scene& scene) {
            kill_to_the_east(scene);
            return scene.player().health;
        }},
        {"whoMe", {.rows = {"@..&"}}, [](Scene& scene) {
            scene.set_lantern("shuttered");
            return scene.actor('&').mind == Mind::wandering ? 1 : 0;
        }},
        {"badNerves", {.rows = {"@&"}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.wait(30);
            return blow(scene);
        }},
        {"highNoon", {.rows = {"@&"}, .lantern = "bright"}, blow},
        {"halo", {.rows = {"@d"}, .lantern = "bright"}, health_after_waiting},
        {"basking", {.rows = {"@."}, .lantern = "bright", .health = 5}, health_after_waiting},
        {"corpseCandles", {.rows = {"@&...."}, .lantern = "shuttered"}, [](Scene& scene) {
            kill_to_the_east(scene);
            return static_cast<int>(scene.view().visible.size());
        }},
    };
}

std::vector<Trial> force_and_water_trials() {
    return {
        {"followThrough", {.rows = {"@&....."}, .items = {"hammer"}}, [](Scene& scene) {
            scene.move(east);
            return scene.actor('&').position.x;
        }},
        {"hardLanding", {.rows = {"@&#"}, .items = {"hammer"}}, blow},
        {"elbows", {.rows = {"@j......"}}, [](Scene& scene) {
            int pushes = 0;
            for (int turn = 0; turn < 8; ++turn) {
                scene.wait();
                pushes += scene.actor('j').position.x - 1;
            }
            return pushes;
        }},
        {"shortCut", {.rows = {"@_"}}, [](Scene& scene) {
            scene.move(east);
            return scene.player().health * with(scene, scene.player(), "hasted");
        }},
        {"otter", {.rows = {"@w...."}, .legend = {{'w', "deepWater"}}}, [](Scene& scene) {
            scene.move(east);
            return static_cast<int>(scene.view().visible.size());
        }},
        {"coldHands", {.rows = {"@&"}}, [](Scene& scene) {
            scene.move(east, 12);
            return scene.said("chilled") ? 1 : 0;
        }},
        {"sittingDucks", {.rows = {"@&"}}, [](Scene& scene) {
            afflict(scene, "webbed");
            return blow(scene);
        }},
        {"risingDamp", {.rows = {"@&"}}, [](Scene& scene) {
            scene.wait();
            return with(scene, scene.actor('&'), "wet");
        }},
    };
}

std::vector<Trial> other_trials() {
    return {
        {"ironGut", {.rows = {"@."}, .items = {"fumeFlask"}, .health = 10}, [](Scene& scene) {
            scene.use("fumeFlask");
            return health_after_waiting(scene);
        }},
        {"goodArm", {.rows = {"@.......&"}, .items = {"stone"}}, [](Scene& scene) {
            scene.throw_at("stone", {8, 0});
            return with(scene, scene.actor('&'), "stunned");
        }},
        {"encore", {.rows = {"@&&&&&&&&&&&&&&&&"}, .calling = "prowler"}, [](Scene& scene) {
            scene.edit([](World& world) {
                world.hero.skill_charges = 0;
                for (Actor& monster : world.floor.monsters) {
                    monster.health = 1;
                }
            });
            scene.move(east, 32);
            return scene.view().player.skill_charges;
        }},
        {"flourish", {.rows = {"@."}, .calling = "lamplighter"}, [](Scene& scene) {
            scene.act(command::UseSkill{});
            return with(scene, scene.player(), "hasted");
        }},
        {"hearthside", {.rows = {"@#k"}, .legend = {{'@', "brazier"}, {'k', "key"}}}, [](Scene& scene) {
            scene.act(command::LightBrazier{});
            return static_cast<int>(scene.view().items.size());
        }},
        {"stout", {.rows = {"@."}, .items = {"healing"}}, [](Scene& scene) {
            scene.use("healing");
            return scene.player().health;
        }},
        {"backswing", {.rows = {"@&"}}, [](Scene& scene) {
            scene.wait();
            return blow(scene);
        }},
        {"homeGround", {.rows = {"x@&"}, .legend = {{'x', "lamp"}}}, blow},
        {"movingTarget", {.rows = {"@.&"}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.move(east);
            return scene.player().traits.stats.armour.value;
        }},
        {"brittle", {.rows = {"@r&"}}, [](Scene& scene) {
            afflict(scene, "chilled");
            kill_to_the_east(scene);
            return scene.wounds(scene.actor('&'));
        }},
        {"deadMansShoes", {.rows = {"@&"}}, [](Scene& scene) {
            kill_to_the_east(scene);
            return scene.is({1, 0}, "gin") ? 1 : 0;
        }},
        {"lastLegs", {.rows = {"@&"}, .health = 10}, blow},
    };
}

/// The lantern is bowled past the dummy, which is then lit and beside a player who is not.
const std::vector<std::string> footlights{"@&....", "......"};

void work_from_the_dark(Scene& scene) {
    scene.edit([](World& world) { world.hero.lantern.at = Point{3, 0}; });
}

int distance_bowled_over(Scene& scene) {
    scene.act(command::SetDown{Point{2, 0}});
    return scene.actor('&').position.x;
}

std::vector<Trial> decoy_trials() {
    return {
        {"skittles", {.rows = {"@..&...."}}, distance_bowled_over},
        {"hush", {.rows = {"@&...r"}}, [](Scene& scene) {
            work_from_the_dark(scene);
            scene.edit([](World& world) { world.floor.monsters[1].is_wise = true; });
            kill_to_the_east(scene);
            return scene.actor('r').mind == Mind::wandering ? 1 : 0;
        }},
        {"understudy", {.rows = footlights, .health = 10}, [](Scene& scene) {
            work_from_the_dark(scene);
            kill_to_the_east(scene);
            return scene.player().health;
        }},
        {"coldFeet", {.rows = {"@..&"}}, [](Scene& scene) {
            scene.act(command::SetDown{Point{2, 0}});
            return with(scene, scene.actor('&'), "chilled");
        }},
        {"upswing", {.rows = {"@&."}}, [](Scene& scene) {
            scene.act(command::SetDown{});
            scene.act(command::PickUp{});
            return scene.wounds(scene.actor('&'));
        }},
        {"houseLights", {.rows = footlights}, [](Scene& scene) {
            work_from_the_dark(scene);
            scene.wait(10);
            kill_to_the_east(scene);
            return -scene.view().player.dread;
        }},
    };
}

int burns_after_a_blow(Scene& scene) {
    scene.move(east);
    return with(scene, scene.actor('&'), "burning");
}

int wounds_from_a_throw(Scene& scene) {
    scene.throw_at("stone", {3, 0});
    return scene.wounds(scene.actor('&'));
}

std::vector<Trial> joined_trials() {
    return {
        {"bonfireNight", {.rows = footlights}, [](Scene& scene) {
            work_from_the_dark(scene);
            scene.wait();
            return burns_after_a_blow(scene);
        }},
        {"noSmoke", {.rows = {"@&.."}}, [](Scene& scene) {
            afflict(scene, "burning");
            kill_to_the_east(scene);
            return scene.is({2, 0}, "smoke") ? 1 : 0;
        }},
        {"hotPotato", {.rows = {"@&.#"}, .calling = "warden"}, [](Scene& scene) {
            scene.act(command::UseSkill{Point{1, 0}});
            return with(scene, scene.actor('&'), "burning");
        }},
        {"dogDays", {.rows = {"@&"}, .lantern = "bright"}, burns_after_a_blow},
        {"curling", {.rows = {"@&......"}}, [](Scene& scene) {
            afflict(scene, "chilled");
            scene.move(east);
            return scene.actor('&').position.x;
        }},
        {"winterSun", {.rows = {"@...&"}, .lantern = "bright"}, [](Scene& scene) {
            scene.wait(3);
            return with(scene, scene.actor('&'), "chilled");
        }},
        {"snowballs", {.rows = {"@..&"}, .items = {"stone"}}, wounds_from_a_throw},
        {"stagehand", {.rows = footlights, .calling = "warden"}, [](Scene& scene) {
            work_from_the_dark(scene);
            scene.edit([](World& world) { world.hero.skill_charges = 0; });
            kill_to_the_east(scene);
            return scene.view().player.skill_charges;
        }},
        {"bumpInTheNight", {.rows = {"@&"}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.move(east, 10);
            return scene.said("is stunned") ? 1 : 0;
        }},
        {"pubDarts", {.rows = {"@..&"}, .items = {"stone"}, .lantern = "shuttered"}, wounds_from_a_throw},
        {"limelight", {.rows = {"@&.."}, .lantern = "bright"}, [](Scene& scene) {
            scene.act(command::SetDown{});
            return scene.said("is confused") ? 1 : 0;
        }},
        {"baited", {.rows = {"@...."}}, [](Scene& scene) {
            scene.act(command::SetDown{Point{3, 0}});
            return scene.is({4, 0}, "gin") ? 1 : 0;
        }},
        {"coldShoulder", {.rows = {"@&"}, .lantern = "shuttered"}, [](Scene& scene) {
            scene.move(east);
            return with(scene, scene.actor('&'), "chilled");
        }},
        {"seeingStars", {.rows = {"@&.#"}, .calling = "warden"}, [](Scene& scene) {
            scene.act(command::UseSkill{Point{1, 0}});
            return with(scene, scene.actor('&'), "confused");
        }},
        {"fireworks", {.rows = {"@..&"}, .calling = "lamplighter"}, [](Scene& scene) {
            scene.act(command::UseSkill{});
            return with(scene, scene.actor('&'), "burning");
        }},
        {"strike", {.rows = {"@..&...."}}, distance_bowled_over},
    };
}

TEST_CASE("each boon does what it says", "[census]") {
    std::set<std::string> tried;
    for (const auto& trials : {fire_trials(), dark_and_light_trials(), force_and_water_trials(), other_trials(),
                               decoy_trials(), joined_trials()}) {
        for (const Trial& trial : trials) {
            CAPTURE(trial.boon);
            Stage plain = trial.stage;
            plain.edition = latest_edition;
            Stage blessed = plain;
            blessed.boons = {trial.boon};
            Scene with_boon{blessed};
            Scene without{plain};
            CHECK(trial.measure(with_boon) > trial.measure(without));
            tried.insert(trial.boon);
        }
    }
    for (const Boon& boon : core_pack()->boons.entries) {
        CAPTURE(boon.id);
        CHECK(tried.contains(boon.id));
    }
}
// clang-format on

}  // namespace
}  // namespace wickdelve
