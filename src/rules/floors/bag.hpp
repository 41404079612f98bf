// Draws by weight from a table of the atlas.
#pragma once

#include <wickdelve/grid/random.hpp>

#include <optional>
#include <vector>

#include "content/model/values.hpp"

namespace wickdelve::floors {

inline int roll(Random& random, Amount amount) {
    return random.between(amount.least, amount.most);
}

template <class T>
class Bag {
public:
    void add(T thing, int weight) {
        if (weight > 0) {
            entries_.push_back({thing, static_cast<std::uint64_t>(weight) * fineness});
        }
    }

    /// What is drawn becomes rarer, so that one floor seldom repeats itself. None if the bag is empty.
    std::optional<T> draw(Random& random) {
        if (entries_.empty()) {
            return {};
        }
        Entry& entry = *choose(random);
        entry.weight = (entry.weight / repeat_penalty) + 1;
        return entry.thing;
    }

    /// What is taken is gone.
    std::optional<T> take(Random& random) {
        if (entries_.empty()) {
            return {};
        }
        const auto entry = choose(random);
        const T thing = entry->thing;
        entries_.erase(entry);
        return thing;
    }

private:
    static constexpr std::uint64_t repeat_penalty = 4;
    static constexpr std::uint64_t fineness = 256;  ///< so that small weights can still be divided

    struct Entry {
        T thing;
        std::uint64_t weight;
    };

    auto choose(Random& random) {
        std::uint64_t total = 0;
        for (const Entry& entry : entries_) {
            total += entry.weight;
        }
        auto entry = entries_.begin();
        for (std::uint64_t left = random.next() % total; left >= entry->weight; ++entry) {
            left -= entry->weight;
        }
        return entry;
    }

    std::vector<Entry> entries_;
};

}  // namespace wickdelve::floors
