#include "cli/bot_arrays.hpp"

#include <ranges>
#include <utility>

#include "cli/bot_actions.hpp"
#include "cli/bot_creatures.hpp"
#include "cli/bot_grids.hpp"
#include "view/legal.hpp"

namespace wickdelve::cli {
namespace {

using Numbers = std::vector<std::int32_t>;

enum class MapPlane : std::uint8_t {
    ground,
    cover,
    air,
    lit,
    item,
    monster,
    health,
    mind,
    side,
    threat,
    lantern
};
constexpr int map_planes = std::to_underlying(MapPlane::lantern) + 1;

/// From 1, since 0 is for none.
template <class Kind>
int ordinal_of(Id<Kind> id) {
    return id ? id.index + 1 : 0;
}

/// An item that is not yet known goes by its family, after all the kinds.
int ordinal_of(const Pack& pack, const ItemView& item) {
    return item.kind ? ordinal_of(item.kind)
                     : static_cast<int>(pack.items.entries.size()) + ordinal_of(item.family);
}

/// Adds an array of zeros, and gives its start, which holds until the next is added.
Numbers::iterator add_array(Numbers& all, std::ptrdiff_t size) {
    all.resize(all.size() + static_cast<std::size_t>(size));
    return all.end() - size;
}

void add_action_mask(Numbers& all, const View& view) {
    const auto mask = add_array(all, count_actions(*view.pack));
    for (const Command& command : legal_commands(view)) {
        if (const std::optional<int> action = action_of(command)) {
            mask[*action] = 1;
        }
    }
}

void add_player_arrays(Numbers& all, const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    all.insert(all.end(), {player.position.x, player.position.y, player.health, player.max_health,
                           player.traits.stats.armour.value, player.oil,
                           pack.laws.lantern ? pack.laws.lantern->capacity.value : 0, player.dread,
                           player.skill_charges, view.kills, player.snuffed_turns, view.depth, view.turn,
                           ordinal_of(player.lantern), ordinal_of(player.calling)});

    constexpr std::ptrdiff_t numbers_in_slot = 4;
    auto slot = add_array(all, numbered_slots * numbers_in_slot);
    for (const ItemView& item : player.inventory | std::views::take(numbered_slots)) {
        const std::array<int, numbers_in_slot> numbers{ordinal_of(pack, item), item.count, item.charges,
                                                       item.is_equipped ? 1 : 0};
        slot = std::ranges::copy(numbers, slot).out;
    }
    const auto statuses = add_array(all, std::ssize(pack.statuses.entries) + 1);
    for (const ActiveStatus& each : player.statuses) {
        statuses[ordinal_of(each.status)] = each.turns;
    }
    const auto boons = add_array(all, std::ssize(pack.boons.entries) + 1);
    for (const BoonId boon : player.boons) {
        boons[ordinal_of(boon)] = 1;
    }
    auto offered = add_array(all, numbered_boons);
    if (view.offer) {
        for (const BoonId boon : view.offer->boons | std::views::take(numbered_boons)) {
            *offered++ = ordinal_of(boon);
        }
    }
}

void add_map_planes(Numbers& all, const View& view, Rect area) {
    const auto planes = add_array(all, std::ptrdiff_t{map_planes} * area.height * area.width);
    const auto put = [&](MapPlane plane, Point at, int value) {
        if (area.contains(at)) {
            const std::ptrdiff_t row = (std::to_underlying(plane) * area.height) + at.y - area.y;
            planes[(row * area.width) + at.x - area.x] = value;
        }
    };
    for_each_known(view, area, [&](Point at, const CellView& cell) {
        put(MapPlane::ground, at, ordinal_of(cell.tile.ground));
        put(MapPlane::cover, at, ordinal_of(cell.tile.cover));
        put(MapPlane::air, at, ordinal_of(cell.tile.air));
        put(MapPlane::lit, at, is_seen_lit(cell) ? 1 : 0);
    });
    for (const FloorItemView& each : view.items) {
        put(MapPlane::item, each.position, ordinal_of(*view.pack, each.item));
    }
    for (const MonsterView& monster : present_creatures(view)) {
        put(MapPlane::monster, monster.position, ordinal_of(monster.kind));
        put(MapPlane::health, monster.position, monster.health);
        put(MapPlane::mind, monster.position, std::to_underlying(reported_mind(monster)) + 1);
        put(MapPlane::side, monster.position, std::to_underlying(monster.side) + 1);
        if (monster.threat) {
            for (const Point at : monster.threat->cells) {
                put(MapPlane::threat, at, 1);
            }
        }
    }
    if (view.player.lantern) {
        put(MapPlane::lantern, view.player.lantern_at.value_or(view.player.position), 1);
    }
}

std::string without_zeros_in_hex(const Numbers& all) {
    constexpr std::string_view digits = "0123456789abcdef";
    constexpr std::size_t digits_in_pair = 16;
    const std::size_t pairs = all.size() - static_cast<std::size_t>(std::ranges::count(all, 0));
    std::string json((pairs * digits_in_pair) + 2, '0');
    json.front() = json.back() = '"';
    char* end_of_pair = json.data() + 1;
    const auto write_before = [&](char* end, std::uint32_t number) {
        for (; number != 0; number /= digits.size()) {
            *--end = digits[number % digits.size()];
        }
    };
    for (std::uint32_t place = 0; const std::int32_t value : all) {
        if (value != 0) {
            end_of_pair += digits_in_pair;
            write_before(end_of_pair - (digits_in_pair / 2), place);
            write_before(end_of_pair, static_cast<std::uint32_t>(value));
        }
        ++place;
    }
    return json;
}

}  // namespace

std::string arrays_json(const View& view, Rect area) {
    Numbers all;
    add_action_mask(all, view);
    add_player_arrays(all, view);
    add_map_planes(all, view, area);
    return without_zeros_in_hex(all);
}

}  // namespace wickdelve::cli
