// Friends, neutrals, objects, and monsters that fight each other.
#include "scene/folk.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

TEST_CASE("sides: a friend follows, and changes places with the player") {
    Scene scene = with_folk({"d@......"});
    scene.move(east, 4);
    CHECK(scene.actor('d').position == Point{4, 0});
    scene.move(west);
    CHECK(scene.player().position == Point{4, 0});
    CHECK(scene.actor('d').position == Point{5, 0});
    CHECK(scene.wounds(scene.actor('d')) == 0);
    CHECK(scene.view().monsters.empty());
    CHECK(scene.view().others.at(0).side == Side::friend_);
}

TEST_CASE("sides: a friend and a foe that meet fight, and its kill is not the player's") {
    Scene scene = with_folk({"@do"});
    scene.wait();
    CHECK(scene.wounds(scene.actor('o')) == 3);
    CHECK(scene.wounds(scene.actor('d')) == 2);
    CHECK(scene.view().monsters.at(0).is_fighting);
    scene.wait(3);
    CHECK_FALSE(scene.is_alive('o'));
    CHECK(scene.wounds(scene.player()) == 0);
    CHECK(scene.view().kills == 0);
}

TEST_CASE("sides: a foe keeps to a friend that is no further off, until the player strikes it") {
    Scene scene = with_folk({"..do", "@..."});
    scene.move(east, 2);
    CHECK(scene.wounds(scene.player()) == 0);
    scene.move(north + east);
    CHECK(scene.wounds(scene.player()) == 2);
}

TEST_CASE("sides: a friend lets sleepers lie") {
    Scene scene = with_folk({"@.dz"}, {.lantern = "shuttered"});
    scene.wait(3);
    CHECK(scene.actor('z').mind == Mind::asleep);
}

TEST_CASE("sides: a monster does not see another through a wall") {
    Scene scene = with_folk({"@.d#w"});
    scene.wait(5);
    CHECK(scene.actor('w').mind == Mind::wandering);
}

TEST_CASE("sides: a sweep and a spear spare all but foes") {
    Scene sweep = with_folk({"n@o", "c.."}, {.items = {"axe"}});
    sweep.move(east);
    CHECK(sweep.wounds(sweep.actor('n')) + sweep.wounds(sweep.actor('c')) == 0);
    Scene spear = with_folk({"@.n"}, {.items = {"spear"}});
    spear.move(east);
    CHECK(spear.player().position == Point{1, 0});
}

TEST_CASE("sides: friends in tow take the stairs, and those far off do not") {
    Scene scene = with_folk({"d@>.......#D"});
    scene.move(east);
    scene.act(command::Descend{});
    REQUIRE(scene.count("dog") == 1);
    CHECK(scene.view().others.at(0).is_in_tow);
    CHECK(steps_between(scene.actor('d').position, scene.player().position) == 1);
}

TEST_CASE("sides: a friend goes where a goto takes the player") {
    Scene scene = with_folk({"d@"}, {.items = {"portal"}});
    scene.use("portal");
    CHECK(scene.view().depth == 3);
    CHECK(steps_between(scene.actor('d').position, scene.player().position) == 1);
}

TEST_CASE("sides: a friend does not follow a fall") {
    Scene scene = with_folk({"d@_"});
    scene.move(east);
    CHECK(scene.view().depth == 2);
    CHECK(scene.count("dog") == 0);
}

TEST_CASE("sides: a neutral answers a bump, and foes leave it alone") {
    Scene scene = with_folk({"@no"});
    scene.move(east);
    CHECK(scene.said("Good day."));
    CHECK(scene.player().position == Point{0, 0});
    CHECK(scene.wounds(scene.actor('n')) == 0);
    CHECK_FALSE(scene.said("clerk notices"));
}

TEST_CASE("sides: a neutral that walks lets the player by, and what is anchored refuses the step") {
    Scene scene = with_folk({"s@v"});
    CHECK(refusal(scene.view(), command::Move{west}) == "The statue will not budge.");
    scene.move(east);
    CHECK(scene.player().position == Point{2, 0});
}

TEST_CASE("sides: a neutral with something to say stands still while the player is near") {
    Scene scene = with_folk({"......", "@..g..", "......"});
    scene.wait(12);
    CHECK(scene.actor('g').position == scene.place('g'));
}

TEST_CASE("sides: an object is pushed, is hauled out of a dead end, and notices nothing") {
    Scene scene = with_folk({"@c.#"});
    scene.move(east);
    CHECK(scene.actor('c').position == Point{2, 0});
    CHECK(scene.player().position == Point{1, 0});
    scene.move(east);
    CHECK(scene.actor('c').position == Point{1, 0});
    CHECK(scene.player().position == Point{2, 0});
    scene.wait(5);
    CHECK(scene.actor('c').position == Point{1, 0});
    CHECK_FALSE(scene.said("notices"));
}

TEST_CASE("sides: an object that is pushed into a chasm is no kill") {
    Scene scene = with_folk({"@c_"});
    scene.move(east);
    CHECK_FALSE(scene.is_alive('c'));
    CHECK(scene.view().kills == 0);
}

TEST_CASE("sides: an object is remembered where it was seen") {
    Scene scene = with_folk({"c@......"});
    scene.move(east, 6);
    REQUIRE(scene.view().others.size() == 1);
    CHECK(scene.view().others[0].is_remembered);
}

TEST_CASE("sides: an effect changes a side for good, and a status for as long as it lasts") {
    Scene won = with_folk({"@..o"}, {.items = {"treat"}});
    won.throw_at("treat", won.place('o'));
    won.wait(8);
    CHECK(won.said("The ogre joins you."));
    CHECK(won.wounds(won.player()) == 0);

    Scene lent = with_folk({"@o"}, {.items = {"philtre"}});
    lent.throw_at("philtre", lent.place('o'));
    lent.wait(2);
    CHECK(lent.view().monsters.empty());
    CHECK(lent.wounds(lent.player()) == 0);
    lent.wait(3);
    CHECK(lent.wounds(lent.player()) > 0);
}

TEST_CASE("sides: foes fight each other when one is maddened, or hates the other") {
    Scene maddened = with_folk({"@...oO"}, {.items = {"gall"}});
    maddened.throw_at("gall", maddened.place('o'));
    CHECK(maddened.wounds(maddened.actor('O')) == 2);
    CHECK(maddened.wounds(maddened.actor('o')) == 2);

    Scene feud = with_folk({"@...oe"});
    feud.wait();
    CHECK(feud.wounds(feud.actor('o')) == 1);
    CHECK(feud.wounds(feud.actor('e')) == 2);
}

TEST_CASE("sides: an effect for foes spares friends, neutrals and objects") {
    Scene scene = with_folk({"n@d", "c.z"}, {.items = {"shout"}});
    scene.use("shout");
    CHECK(scene.wounds(scene.actor('z')) >= 1);
    CHECK(scene.wounds(scene.actor('n')) + scene.wounds(scene.actor('c')) + scene.wounds(scene.actor('d')) ==
          0);
}

TEST_CASE("followLight: it keeps by the lantern, round corners too, and freezes in the dark") {
    Scene scene = with_folk({"l@..#####", "###.#####", "###.#####", "###......"});
    scene.move(east, 2);
    scene.move(south, 3);
    scene.move(east, 2);
    CHECK(steps_between(scene.actor('l').position, scene.player().position) == 1);
    const Point left_at = scene.actor('l').position;
    scene.set_lantern("shuttered");
    scene.move(east, 2);
    CHECK(scene.actor('l').position == left_at);
    CHECK(scene.view().others.at(0).is_frozen);
    CHECK(scene.said("The stray freezes in the dark."));
    scene.set_lantern("low");
    scene.wait(2);
    CHECK(steps_between(scene.actor('l').position, scene.player().position) == 1);
}

TEST_CASE("followLight: it stays with a lantern that is set down") {
    Scene scene = with_folk({"l@......"}, {.edition = latest_edition});
    scene.act(command::SetDown{});
    scene.move(east, 5);
    CHECK(scene.actor('l').position == Point{0, 0});
}

TEST_CASE("byExit: it fires once, whether the friend gets there or is in tow") {
    Scene walked = with_folk({"l@.>.."});
    walked.move(east, 3);
    CHECK(walked.said("Home!"));
    CHECK_FALSE(walked.is_alive('l'));

    Scene towed = with_folk({"l..@>"});
    towed.move(east);
    CHECK_FALSE(towed.said("Home!"));
    towed.act(command::Descend{});
    CHECK(towed.said("Home!"));
    CHECK(towed.count("stray") == 0);
}

}  // namespace
}  // namespace wickdelve
