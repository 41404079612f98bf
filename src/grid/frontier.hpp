// The bookkeeping of an A* search: the best way found to each cell, and which cell to look at next.
#pragma once

#include <wickdelve/grid/paths.hpp>

#include "bits.hpp"

#include <bit>
#include <cstdlib>

namespace wickdelve::detail {

/// Lengths are whole numbers, so that they compare exactly.
using Length = std::int64_t;

/// A set of steps, with a bit for each of `eight_directions`.
using Directions = std::uint8_t;

/// How long steps are.
struct Metric {
    Length straight = 0;
    Length diagonal = 0;

    /// The length of the shortest way over open ground.
    [[nodiscard]] Length between(Point a, Point b) const {
        const int across = std::abs(a.x - b.x);
        const int down = std::abs(a.y - b.y);
        return (std::max(across, down) * straight) + (std::min(across, down) * (diagonal - straight));
    }
};

/// Cells wait in a ring of buckets, by their estimate of the whole path's length. The newest in a bucket goes
/// first, which runs straight at the goal when many paths tie. Estimates in one bucket can differ slightly,
/// so a cell may be visited again by a shorter way, and the search ends only when no waiting cell could
/// improve the path.
class Frontier {
public:
    static constexpr Length bucket_width = Length{1} << 25U;

    struct Node {
        Point cell;
        Length length = 0;  ///< from the start
        std::uint32_t parent = 0;
        Directions wanted = 0;  ///< the ways to go on from here
        Directions tried = 0;
    };

    /// A cell to go on from, in `directions`.
    struct Visit {
        std::uint32_t node = 0;
        Point cell;
        Length length = 0;
        Directions directions = 0;
    };

    /// No offer may be more than `longest_step` longer than the visit that makes it.
    void begin(Rect bounds, Point from, Directions directions, Point goal, Metric metric,
               Length longest_step);

    /// Records a way to `cell` from the node `parent`: diagonal steps, then straight ones.
    void offer(Point cell, Length length, std::uint32_t parent, Directions directions) {
        // A place is believed only if its node agrees, so the places are never cleared.
        std::uint32_t& place =
            places_[(static_cast<std::size_t>(cell.y) * width_) + static_cast<std::size_t>(cell.x)];
        if (place >= nodes_.size() || nodes_[place].cell != cell) {
            place = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({cell, length, parent, directions, 0});
        } else if (Node& node = nodes_[place]; length < node.length) {
            node = {cell, length, parent, directions, 0};
        } else if (length == node.length && (directions & ~node.wanted) != 0) {
            node.wanted |= directions;
        } else {
            return;
        }
        if (cell == goal_) {
            shortest_ = length;
            goal_node_ = place;
        } else {
            enqueue(place, length + metric_.between(cell, goal_));
        }
    }

    /// False when the shortest path is known, or that there is none.
    bool next(Visit& visit) {
        while (waiting_ > 0) {
            const std::uint32_t place = dequeue();
            if (bucket_ * bucket_width >= shortest_) {
                return false;
            }
            Node& node = nodes_[place];
            const auto untried = static_cast<Directions>(node.wanted & ~node.tried);
            if (untried != 0 &&
                (shortest_ == no_path || node.length + metric_.between(node.cell, goal_) < shortest_)) {
                node.tried = node.wanted;
                visit = {place, node.cell, node.length, untried};
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::vector<Point> path() const;

private:
    static constexpr Length no_path = INT64_MAX;
    static constexpr std::uint32_t end_of_list = UINT32_MAX;

    struct Entry {
        std::uint32_t node = 0;
        std::uint32_t next = 0;
    };

    void enqueue(std::uint32_t node, Length estimate) {
        const std::size_t slot =
            static_cast<std::size_t>(static_cast<std::uint64_t>(estimate) / bucket_width) & slot_mask_;
        std::uint64_t& filled = filled_[slot / word_bits];
        const std::uint64_t bit = std::uint64_t{1} << (slot % word_bits);
        entries_.push_back({node, (filled & bit) != 0 ? heads_[slot] : end_of_list});
        heads_[slot] = static_cast<std::uint32_t>(entries_.size() - 1);
        filled |= bit;
        ++waiting_;
    }

    std::uint32_t dequeue() {
        std::size_t slot = static_cast<std::size_t>(bucket_) & slot_mask_;
        std::uint64_t ahead = filled_[slot / word_bits] >> (slot % word_bits);
        while (ahead == 0) {
            bucket_ += word_bits - static_cast<Length>(slot % word_bits);
            slot = static_cast<std::size_t>(bucket_) & slot_mask_;
            ahead = filled_[slot / word_bits];
        }
        bucket_ += std::countr_zero(ahead);
        slot = static_cast<std::size_t>(bucket_) & slot_mask_;
        const Entry entry = entries_[heads_[slot]];
        heads_[slot] = entry.next;
        filled_[slot / word_bits] ^= static_cast<std::uint64_t>(entry.next == end_of_list)
                                     << (slot % word_bits);
        --waiting_;
        return entry.node;
    }

    Point goal_;
    Metric metric_;
    Length shortest_ = no_path;
    std::uint32_t goal_node_ = 0;

    std::size_t width_ = 0;
    std::vector<std::uint32_t> places_;  ///< each cell's place in `nodes_`
    std::vector<Node> nodes_;

    Length bucket_ = 0;  ///< no waiting estimate is in a lower one
    std::size_t slot_mask_ = 0;
    std::size_t waiting_ = 0;
    std::vector<std::uint64_t> filled_;  ///< a bit for each slot of the ring
    std::vector<std::uint32_t> heads_;   ///< each filled slot's newest entry
    std::vector<Entry> entries_;
};

}  // namespace wickdelve::detail
