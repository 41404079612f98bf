#include "frontier.hpp"

namespace wickdelve::detail {

void Frontier::begin(Rect bounds, Point from, Directions directions, Point goal, Metric metric,
                     Length longest_step) {
    goal_ = goal;
    metric_ = metric;
    shortest_ = no_path;
    width_ = static_cast<std::size_t>(bounds.width);
    at_least(places_, width_ * static_cast<std::size_t>(bounds.height));
    nodes_.clear();

    // A step away from the goal counts twice in an estimate: once taken, and once to undo.
    const std::size_t slots =
        std::bit_ceil(static_cast<std::size_t>(2 * longest_step / bucket_width) + word_bits);
    slot_mask_ = slots - 1;
    filled_.assign(slots / word_bits, 0);
    at_least(heads_, slots);
    entries_.clear();
    waiting_ = 0;
    bucket_ = metric.between(from, goal) / bucket_width;
    offer(from, 0, 0, directions);
}

std::vector<Point> Frontier::path() const {
    if (shortest_ == no_path) {
        return {};
    }
    std::size_t steps = 0;
    for (std::uint32_t place = goal_node_; place != 0; place = nodes_[place].parent) {
        steps +=
            static_cast<std::size_t>(steps_between(nodes_[place].cell, nodes_[nodes_[place].parent].cell));
    }
    std::vector<Point> cells(steps + 1, nodes_[0].cell);
    for (std::uint32_t place = goal_node_; place != 0; place = nodes_[place].parent) {
        const Point end = nodes_[place].cell;
        Point cell = nodes_[nodes_[place].parent].cell;
        steps -= static_cast<std::size_t>(steps_between(cell, end));
        for (std::size_t step = steps + 1; cell != end; ++step) {
            cell = cell + step_towards(cell, end);
            cells[step] = cell;
        }
    }
    return cells;
}

}  // namespace wickdelve::detail
