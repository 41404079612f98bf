// Which of some numbered things have been joined together (a disjoint-set forest).
#pragma once

#include <numeric>
#include <vector>

namespace wickdelve::detail {

class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    /// False if they were in one group already.
    bool join(std::size_t one, std::size_t other) {
        one = leader(one);
        other = leader(other);
        leaders_[one] = other;
        return one != other;
    }

private:
    std::size_t leader(std::size_t member) {
        while (leaders_[member] != member) {
            member = leaders_[member] = leaders_[leaders_[member]];
        }
        return member;
    }

    std::vector<std::size_t> leaders_;
};

}  // namespace wickdelve::detail
