#include "rules/floors/lots.hpp"

#include "rules/floors/vaults.hpp"

namespace wickdelve::floors {
namespace {

/// The thinnest lot that holds a room.
constexpr int least_lot = 7;

/// A passage on each side of a vault, and the lot's wall.
constexpr int plot_margin = vault_clearance - 2;

enum class Axis : std::uint8_t { across, down };

int length_along(Rect lot, Axis axis) {
    return axis == Axis::across ? lot.width : lot.height;
}

/// Takes `length` cells off one end of `lot`, and returns them.
Rect cut_off(Rect& lot, Axis axis, int length, bool from_far_end) {
    Rect piece = lot;
    const auto start = axis == Axis::across ? &Rect::x : &Rect::y;
    const auto size = axis == Axis::across ? &Rect::width : &Rect::height;
    piece.*size = length;
    lot.*size -= length;
    if (from_far_end) {
        piece.*start += lot.*size;
    } else {
        lot.*start += length;
    }
    return piece;
}

/// Cuts free lots off `lot` until what is left is little more than `need`.
Rect trim_to(Rect lot, Rect need, Random& random, std::vector<Rect>& free) {
    while (true) {
        const Axis axis = lot.width - need.width >= lot.height - need.height ? Axis::across : Axis::down;
        const int slack = length_along(lot, axis) - length_along(need, axis);
        if (slack < least_lot) {
            return lot;
        }
        const int length = random.between(least_lot, slack);
        const bool from_far_end = random.chance(50);
        free.push_back(cut_off(lot, axis, slack - length < least_lot ? slack : length, from_far_end));
    }
}

/// The same, taking as much from each side.
Rect trim_to_middle(Rect lot, Rect need, std::vector<Rect>& free) {
    for (const Axis axis : {Axis::across, Axis::down}) {
        const int length = (length_along(lot, axis) - length_along(need, axis)) / 2;
        if (length >= least_lot) {
            free.push_back(cut_off(lot, axis, length, false));
            free.push_back(cut_off(lot, axis, length, true));
        }
    }
    return lot;
}

/// Whether the next vault is the one that rings go round.
bool is_hub(const Draft& draft, const Lots& lots) {
    return draft.layout.generator == Generator::rings && lots.taken.empty();
}

/// Mirrors a plot so that as few of its ways in as can be face the edge of the floor, where a passage would
/// have to go all the way round to them.
Plot facing_inwards(Draft& draft, const Vault& vault, int turn, Point corner) {
    constexpr int near_edge = 4;
    std::vector<Plot> mirrorings;
    for (int mirror = 0; mirror < vault_turns; mirror += 2) {
        mirrorings.emplace_back(turned_plot(vault, turn ^ mirror)).corner = corner;
    }
    return std::ranges::min(mirrorings, {}, [&](const Plot& plot) {
        return std::ranges::count_if(porches_of(plot), [&](Point porch) {
            const Point outwards = step_towards(plot.area().centre(), porch);
            const bool is_at_side = porch.x < plot.corner.x || porch.x >= plot.corner.x + plot.cells.width();
            const Point step = is_at_side ? Point{outwards.x, 0} : Point{0, outwards.y};
            return !draft.inside().contains(porch + (step * near_edge));
        });
    });
}

bool reserve_lot(Draft& draft, const Vault& vault, int turn, Lots& lots) {
    const Plot plot = turned_plot(vault, turn);
    const Rect need{0, 0, plot.cells.width() + plot_margin, plot.cells.height() + plot_margin};
    draft.random.shuffle(lots.free);
    const auto found = std::ranges::find_if(
        lots.free, [&](Rect lot) { return lot.width >= need.width && lot.height >= need.height; });
    if (found == lots.free.end()) {
        return false;
    }
    Rect lot = *found;
    lots.free.erase(found);
    lot = is_hub(draft, lots) ? trim_to_middle(lot, need, lots.free)
                              : trim_to(lot, need, draft.random, lots.free);
    const Point corner{lot.x + 1 + ((lot.width - need.width) / 2),
                       lot.y + 1 + ((lot.height - need.height) / 2)};
    lots.taken.push_back(lot);
    draft.floor.plots.push_back(facing_inwards(draft, vault, turn, corner));
    return true;
}

void split_free_lots(Draft& draft, std::vector<Rect>& free) {
    // However large its rooms are meant to be, a floor has at least two.
    const int least_width = std::clamp(draft.layout.room_size + 2, least_lot, draft.inside().width / 2);
    const int least_height = std::max<int>(draft.layout.room_size, least_lot);
    for (std::size_t index = 0; index < free.size();) {
        const int spare_width = free[index].width - (2 * least_width);
        const int spare_height = free[index].height - (2 * least_height);
        if (spare_width < 0 && spare_height < 0) {
            ++index;
            continue;
        }
        const bool is_wide = spare_width >= spare_height;
        const int length = (is_wide ? least_width : least_height) +
                           draft.random.between(0, is_wide ? spare_width : spare_height);
        const Rect piece = cut_off(free[index], is_wide ? Axis::across : Axis::down, length, false);
        free.push_back(piece);
    }
}

}  // namespace

Lots divide_into_lots(Draft& draft, std::span<const Vault* const> vaults) {
    // The walls of the last lots are the floor's own edge.
    Lots lots{.free = {{1, 1, draft.layout.width - 1, draft.layout.height - 1}}};
    for (const Vault* vault : vaults) {
        // A hub lies as it was drawn, along the floor. Others may fit only on their sides.
        const int turn = draft.random.below(vault_turns) & (is_hub(draft, lots) ? ~1 : ~0);
        if (!reserve_lot(draft, *vault, turn, lots)) {
            reserve_lot(draft, *vault, turn ^ 1, lots);
        }
    }
    split_free_lots(draft, lots.free);
    return lots;
}

}  // namespace wickdelve::floors
