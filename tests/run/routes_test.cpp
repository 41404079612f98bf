// Two stairs: what they say, where they lead, and that a run remembers the way that it took.
#include <catch2/generators/catch_generators.hpp>

#include <set>

#include "bots/policy.hpp"
#include "bots/record.hpp"
#include "rules/floors/generate.hpp"
#include "rules/floors/route.hpp"
#include "run/recording.hpp"
#include "run/run.hpp"
#include "scene/forks.hpp"

namespace wickdelve {
namespace {

Run forks_run(const std::string& seed) {
    return Run::begin(forks_pack(), {.seed = seed}).value();
}

/// Returns what was said on arriving.
std::string leave_porch(Run& run, StairKind kind, int dawdle = 0) {
    for (int turn = 0; turn < dawdle; ++turn) {
        REQUIRE(run.act(command::Wait{}));
    }
    for (int step = 0; step < 2; ++step) {
        REQUIRE(run.act(command::Move{kind == StairKind::lit ? west : east}));
    }
    std::string said;
    const Events events = run.act(command::Descend{}).value();
    for (const Event& event : events) {
        if (const auto* message = std::get_if<event::Message>(&event)) {
            said += message->text;
        }
    }
    return said;
}

bool floor_holds(const Run& run, std::string_view monster) {
    return std::ranges::contains(run.world().floor.monsters, run.view().pack->monsters.find(monster),
                                 &Actor::kind);
}

TEST_CASE("two stairs lead into different regions, and each keeps its word") {
    const StairKind kind = GENERATE(StairKind::lit, StairKind::dark);
    std::set<std::string> regions;
    for (int seed = 1; seed <= 8; ++seed) {
        Run run = forks_run(std::to_string(seed));
        const std::vector<Stair> stairs = run.view().stairs;
        REQUIRE(stairs.size() == 2);
        CHECK(stairs[0].to.region != stairs[1].to.region);
        const bool is_dark = kind == StairKind::dark;
        const Stair& taken = stairs[is_dark ? 1 : 0];
        const bool is_mill = taken.to.region == "mill";
        CHECK(what_is_below(run.view(), taken) ==
              std::string{is_mill ? "The Mill. Flour." : "The Marsh. Frogs."} + (is_dark ? " An ogre." : ""));

        CHECK(leave_porch(run, kind).contains("Fee, fi.") == is_dark);
        CHECK(run.view().route.back() == taken.to);
        CHECK(floor_holds(run, "ogre") == is_dark);
        CHECK(floor_holds(run, "miller") == is_mill);
        CHECK(floor_holds(run, "heron") == !is_mill);
        regions.insert(taken.to.region);
    }
    CHECK(regions.size() == 2);
}

TEST_CASE("a floor depends on the seed and the route, and not on how the floor above was played") {
    Run run = forks_run("5");
    leave_porch(run, StairKind::dark, GENERATE(0, 17));
    const Pack& pack = *run.view().pack;
    CHECK(run.world().floor.tiles == generate_floor(pack, 5, 2, route_by(pack, 5, 2, StairKind::dark)).tiles);
}

TEST_CASE("a bot that is told to take one kind of stair does, and both ways meet again at the bottom") {
    const StairKind kind = GENERATE(StairKind::lit, StairKind::dark);
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Run run = forks_run(std::to_string(seed));
        const Leg wanted = run.view().stairs[kind == StairKind::dark ? 1 : 0].to;
        const bots::Record record = bots::play_out(
            run, *bots::make_policy(kind == StairKind::lit ? "tactician-lit-stairs" : "tactician-dark-stairs",
                                    *run.view().pack, seed));
        CHECK(run.view().outcome == RunState::won);
        CHECK(record.regions == std::vector<std::string>{"porch", wanted.region, "keep"});
        CHECK(run.view().route.size() == (wanted.region == "mill" ? 4 : 3));
        CHECK(run.view().depth == 4);
    }
}

TEST_CASE("a run that skips the prologue may begin in any region at the top, and its file remembers which") {
    const auto pack = core_pack();
    for (const FloorHeading& first : std::ranges::equal_range(pack->floors, 1, {}, &FloorHeading::depth)) {
        const Run run = Run::begin(pack, {.seed = "3", .region = first.region_id}).value();
        CHECK(run.view().route == Route{{1, first.region_id}});
        CHECK(run.world().floor.tiles == generate_floor(*pack, 3, 1, run.view().route).tiles);
        CHECK(read_recording(save_run(run).value()).value().origin == run.origin());
    }
    CHECK_FALSE(Run::begin(pack, {.seed = "3", .region = "archive"}).has_value());
}

TEST_CASE("no prospect is offered on two floors running, and each keeps to its own stair") {
    const Pack& pack = *core_pack();
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Route route =
            route_by(pack, seed, pack.last_depth(), seed % 2 == 0 ? StairKind::lit : StairKind::dark);
        std::set<std::string> before;
        for (int depth = 1; depth < pack.last_depth(); ++depth) {
            CAPTURE(seed, depth);
            std::set<std::string> offered;
            const auto legs = stairs_from(pack, seed, route, depth);
            REQUIRE(legs);
            for (const Leg& leg : legs.value_or(std::array<Leg, 2>{})) {
                const Prospect* prospect = pack.prospect_of(leg);
                REQUIRE(prospect != nullptr);
                CHECK((prospect->stair == leg.stair || prospect->stair == StairKind::none));
                CHECK_FALSE(before.contains(leg.prospect));
                CHECK(offered.insert(leg.prospect).second);
            }
            before = offered;
        }
    }
}

}  // namespace
}  // namespace wickdelve
