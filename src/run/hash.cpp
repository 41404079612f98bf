// The world's hash. It takes in numbers and never bytes of memory, so no platform's widths or padding show.
#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/seed.hpp"
#include "run/run.hpp"
#include "run/snapshot/blank.hpp"

namespace wickdelve {
namespace {

/// What is only there to be read or seen. No rule looks at it, so the rest of the world does not depend on
/// it.
template <class T>
constexpr bool is_presentation =
    std::same_as<T, std::string> || std::same_as<T, Color> || std::same_as<T, std::vector<std::string>> ||
    std::same_as<T, std::vector<Sign>>;

class Hasher {
public:
    explicit Hasher(bool takes_presentation) : takes_presentation_{takes_presentation} {}

    [[nodiscard]] std::uint64_t result() const { return state_; }

    void add(std::uint64_t number) {
        constexpr std::uint64_t odd_multiplier = 0x9E37'79B9'7F4A'7C15;
        state_ = (state_ ^ number) * odd_multiplier;
        state_ ^= state_ >> 32U;
    }

    void add(int number) { add(static_cast<std::uint64_t>(std::int64_t{number})); }
    void add(ActorId id) { add(static_cast<int>(id)); }
    void add(const std::string& text) { add(hash_text(text)); }
    void add(Random random) { add(random.state()); }
    void add(Point point) { add_each(point.x, point.y); }
    void add(Color color) { add_each(int{color.r}, int{color.g}, int{color.b}); }

    void add(const Grid<Tile>& tiles) {
        add_each(tiles.width(), tiles.height());
        for (const Tile tile : tiles.cells()) {
            add(std::uint64_t{tile.ground.index} << 32U | std::uint64_t{tile.cover.index} << 16U |
                std::uint64_t{tile.air.index});
        }
    }

    template <NamedEnum Enum>
    void add(Enum value) {
        add(enum_name(value));
    }

    template <class T>
    void add(Id<T> id) {
        add(int{id.index});
    }

    template <class T>
    void add(const std::optional<T>& maybe) {
        if (maybe) {
            add(*maybe);
        }
    }

    template <class T>
    void add(const std::vector<T>& list) {
        add(static_cast<int>(list.size()));
        for (const T& entry : list) {
            add(entry);
        }
    }

    template <HasFields T>
    void add(const T& value) {
        for_each_field(value, [this]<class Member>(const std::string& name, const Member& member) {
            if (!is_left_out(member) && (takes_presentation_ || !is_presentation<Member>)) {
                this->add_each(name, member);
            }
        });
        add(-1);  // or a field could pass for one of the next struct's
    }

private:
    void add_each(const auto&... values) { (add(values), ...); }

    bool takes_presentation_;
    std::uint64_t state_ = 1;
};

}  // namespace

std::uint64_t hash_of(const World& world) {
    Hasher hasher{world.hashes_presentation};
    hasher.add(world);
    return hasher.result();
}

std::string hash_digits(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace wickdelve
