#include <wickdelve/grid/random.hpp>

#include "bots/players.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

class RandomPolicy final : public Policy {
public:
    explicit RandomPolicy(std::uint64_t seed) : random_{seed} {}

    Command decide(const View& view) override {
        const std::vector<Command> legal = legal_commands(view);
        return random_.pick(legal);
    }

private:
    Random random_;
};

}  // namespace

std::unique_ptr<Policy> make_random(std::uint64_t seed) {
    return std::make_unique<RandomPolicy>(seed);
}

}  // namespace wickdelve::bots
