#include "grid/plain.hpp"
#include "grid/samples.hpp"

using namespace wickdelve;
using namespace wickdelve::samples;

namespace {

struct FieldCase {
    explicit FieldCase(Random& random)
        : open(random_map(random)), moves(random.pick(every_kind_of_move)),
          limit(random.chance(40) ? unlimited : random.between(-1, 30)) {
        for (int count = random.pick(std::array{0, 1, 1, 1, 2, 9}); count > 0; --count) {
            sources.push_back(random_cell(open.bounds(), random));
        }
    }

    BitGrid open;
    Moves moves;
    int limit;
    std::vector<Point> sources;
};

/// Checks every value, and every step down, on the grid and just off it.
void require_field(const DistanceField& field, const Grid<int>& expected, Costs costs, Moves moves) {
    const auto expected_at = [&](Point p) {
        return expected.contains(p) ? expected[p] : DistanceField::unreached;
    };
    int wrong_values = 0;
    int wrong_steps = 0;
    Rect{-1, -1, costs.width() + 2, costs.height() + 2}.for_each([&](Point p) {
        Point lowest = p;
        for (const Point step : eight_directions) {
            if (expected_at(p + step) < expected_at(lowest)) {
                // A source may be stepped on even if it is closed.
                const std::uint8_t cost = std::exchange(costs[p + step], 1);
                lowest = plain::can_step(costs, p, p + step, moves) ? p + step : lowest;
                costs[p + step] = cost;
            }
        }
        wrong_values += field.at(p) == expected_at(p) ? 0 : 1;
        wrong_steps += field.step_down(p) == (lowest == p ? std::nullopt : std::optional{lowest}) ? 0 : 1;
    });
    REQUIRE(wrong_values == 0);
    REQUIRE(wrong_steps == 0);
}

Point bottom_of(const DistanceField& field, Point from) {
    while (const std::optional<Point> next = field.step_down(from)) {
        from = *next;
    }
    return from;
}

}  // namespace

TEST_CASE("a field counts steps round walls, up to its limit") {
    // clang-format off
    const BitGrid open = drawn({"..#....",
                                "..#....",
                                "......."});
    DistanceField field;
    field.compute(open, std::array{Point{0, 0}}, 4);
    const auto digit = [&](Point p) { return field.at(p) <= 9 ? static_cast<char>('0' + field.at(p)) : ' '; };
    CHECK(picture_of(open.bounds(), digit) == Picture{"01 44  ",
                                                      "11 34  ",
                                                      "22234  "});
    // clang-format on
    CHECK(field.step_down({4, 1}) == Point{3, 1});
    CHECK(field.step_down({0, 0}) == std::nullopt);
}

TEST_CASE("a fleeing monster runs past the danger rather than into a near dead end") {
    // clang-format off
    const BitGrid open = drawn({"m.@.....................................",
                                "#..#####################################"});
    // clang-format on
    DistanceField field;
    field.compute_flee(open, std::array{Point{2, 0}});
    CHECK(bottom_of(field, {0, 0}) == Point{39, 0});
    CHECK(field.step_down({1, 0}) == Point{2, 1});
}

TEST_CASE("a monster cornered in a corridor has nowhere to flee") {
    DistanceField field;
    field.compute_flee(drawn({"m@......................"}), std::array{Point{1, 0}});
    CHECK(field.step_down({0, 0}) == std::nullopt);
}

TEST_CASE("a limited field covers only the cells near its source") {
    DistanceField field;
    field.compute(BitGrid{2000, 2000, true}, std::array{Point{1000, 1000}}, 3);
    CHECK(field.bounds().width * field.bounds().height < 100);
}

TEST_CASE("a copy of a field keeps its values when the original moves on") {
    const BitGrid open{5, 1, true};
    DistanceField field;
    CHECK(field.at({0, 0}) == DistanceField::unreached);
    field.compute(open, std::array{Point{0, 0}});
    const DistanceField copy = field;
    field.compute(open, std::array{Point{4, 0}});
    CHECK(copy.at({4, 0}) == 4);
    CHECK(field.at({4, 0}) == 0);
}

TEST_CASE("one reused field agrees with Dijkstra, for steps, costs and fleeing") {
    DistanceField field;
    for_seeds(120, [&](Random& random) {
        const FieldCase given{random};
        const Costs steps = plain::unit_costs(given.open);
        field.compute(given.open, given.sources, given.limit, given.moves);
        require_field(field, plain::field(steps, given.sources, given.limit, given.moves), steps,
                      given.moves);

        const Costs costs = random_costs(given.open, random);
        field.compute(costs, given.sources, given.limit, given.moves);
        require_field(field, plain::field(costs, given.sources, given.limit, given.moves), costs,
                      given.moves);

        field.compute_flee(given.open, given.sources, given.limit, given.moves);
        require_field(field, plain::flee_field(given.open, given.sources, given.limit, given.moves), steps,
                      given.moves);
    });
}
