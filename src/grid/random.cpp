#include <wickdelve/grid/random.hpp>

#include <algorithm>
#include <charconv>

namespace wickdelve {
namespace {

/// SplitMix64's published constants: the step between states, and the function that turns a state into
/// output.
constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;

constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

/// A number below `span`, which is from 1 to 2^32. Draws that would favour some results are thrown away.
std::uint64_t draw_below(Random& random, std::uint64_t span) {
    constexpr std::uint64_t draws = std::uint64_t{1} << 32U;
    while (true) {
        const std::uint64_t scaled = (random.next() / draws) * span;
        const std::uint64_t fraction = scaled % draws;
        if (fraction >= span || fraction >= draws % span) {
            return scaled / draws;
        }
    }
}

/// Takes dice notation from the front of a text, ignoring blanks between its parts.
class DiceText {
public:
    explicit DiceText(std::string_view text) : rest_(text) { skip(0); }

    [[nodiscard]] bool ended() const { return rest_.empty(); }

    bool take(char sign) {
        const bool found = rest_.starts_with(sign);
        skip(found ? 1 : 0);
        return found;
    }

    std::optional<int> take_number() {
        constexpr unsigned largest = 10'000;
        unsigned number = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error != std::errc{} || number > largest) {
            return std::nullopt;
        }
        skip(static_cast<std::size_t>(end - rest_.data()));
        return static_cast<int>(number);
    }

private:
    void skip(std::size_t count) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n", count), rest_.size()));
    }

    std::string_view rest_;
};

}  // namespace

std::optional<Dice> parse_dice(std::string_view text) {
    DiceText parts{text};
    const int count = parts.take_number().value_or(1);
    if (!parts.take('d') && !parts.take('D')) {
        return std::nullopt;
    }
    const int sides = parts.take_number().value_or(0);
    const bool plus = parts.take('+');
    const bool minus = !plus && parts.take('-');
    const std::optional<int> bonus = plus || minus ? parts.take_number() : 0;
    if (count < 1 || sides < 1 || !bonus || !parts.ended()) {
        return std::nullopt;
    }
    return Dice{count, sides, minus ? -*bonus : *bonus};
}

Random::Random(std::uint64_t seed, std::uint64_t stream)
    : state_(scramble(scramble(seed + golden_step) + (stream * golden_step))) {}

Random Random::from_state(std::uint64_t state) {
    Random random{0};
    random.state_ = state;
    return random;
}

std::uint64_t Random::next() {
    state_ += golden_step;
    return scramble(state_);
}

int Random::below(int n) {
    return static_cast<int>(draw_below(*this, static_cast<std::uint64_t>(std::max(n, 1))));
}

int Random::between(int low, int high) {
    const auto span = static_cast<std::uint64_t>(std::int64_t{std::max(low, high)} - low) + 1;
    return static_cast<int>(low + static_cast<std::int64_t>(draw_below(*this, span)));
}

bool Random::chance(int percent) {
    return below(100) < percent;
}

int Random::roll(Dice dice) {
    int total = dice.bonus;
    for (int die = 0; die < dice.count; ++die) {
        total += 1 + below(dice.sides);
    }
    return total;
}

}  // namespace wickdelve
