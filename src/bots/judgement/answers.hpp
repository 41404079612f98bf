// Which option of a question to take, if any.
#pragma once

#include <map>

#include "bots/judgement/gear.hpp"

namespace wickdelve::bots {

class AnswerChooser {
public:
    AnswerChooser(const Pack& pack, const Tastes& tastes) : gear_{pack, tastes} {}

    /// The option whose effects are worth the most over its price. With none, the bot walks on.
    [[nodiscard]] std::optional<Command> choose(const View& view);

private:
    [[nodiscard]] double worth_of_option(const View& view, const OptionView& option, bool is_new) const;
    [[nodiscard]] double worth_of_effects(const View& view, const Effects& effects) const;
    [[nodiscard]] double cost_of(const View& view, const Price& price) const;
    [[nodiscard]] double worth_of_getting(const View& view, ItemId item) const;
    [[nodiscard]] double worth_of_keeping(const View& view, ItemId item) const;

    GearChooser gear_;
    /// For each option that has been taken, how many counters had changed by then. Talk is worth another try
    /// once more have.
    std::map<std::pair<QuestionId, std::size_t>, std::size_t> taken_;
    int turn_ = -1;
    int answers_this_turn_ = 0;
};

}  // namespace wickdelve::bots
