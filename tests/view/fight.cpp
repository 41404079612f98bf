#include "assist/assist.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("fight goes down a corridor towards a foe that shows across the dark") {
    const Scene scene{{.rows = {"@..........",
                                "###.......x"}, .legend = {{'x', "fungus moth wandering"}}}};
    const Advice advice = fight(scene.view());
    REQUIRE(advice);
    CHECK(std::get<command::Move>(*advice).dir == east);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
