#include "rules/player/options.hpp"

#include "content/atlas/atlas.hpp"
#include "content/seed.hpp"
#include "content/wording.hpp"
#include "rules/actors/actor.hpp"
#include "rules/player/identification.hpp"

namespace wickdelve {
namespace {

constexpr std::uint64_t option_stream = 1ULL << 44U;

/// So that no pack can make a box, or a bot's reply, without end.
constexpr std::size_t most_options_shown = 100;

struct OptionDraw {
    const Play& play;
    QuestionId id;
    const Actor* asker;
    const Pack& pack = play.pack;
    const Question& question = pack[id];
    int depth = play.world.floor.depth;
    const FloorHeading& floor = play.pack.floor_on(play.world.route, depth);

    /// Draw 0 is of the options, and draw N of the wares of the Nth.
    [[nodiscard]] Random dice(std::size_t draw) const {
        return Random{hash_text(question.id, play.world.seed),
                      option_stream + (draw << 8U) + static_cast<std::uint64_t>(depth)};
    }

    /// What was taken on this floor keeps its place in the draw, so that nothing new comes to fill the gap.
    [[nodiscard]] bool was_taken_before(std::size_t index, ItemId ware) const {
        return is_taken(index, ware, question.options[index].once) && !is_taken(index, ware, Once::floor);
    }

    [[nodiscard]] bool is_taken(std::size_t index, ItemId ware, std::optional<Once> once) const {
        return is_used_up(play, once, {id, static_cast<int>(index), ware, depth});
    }

    [[nodiscard]] std::vector<std::size_t> drawn_options() const {
        std::vector<std::size_t> drawn(question.options.size());
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            drawn[index] = index;
        }
        dice(0).shuffle(drawn);
        std::erase_if(drawn, [&](std::size_t index) {
            const Option& option = question.options[index];
            return (option.depths && !covers(*option.depths, floor.counts_as)) ||
                   was_taken_before(index, {}) ||
                   !conditions_hold(play, option.when, &play.world.player, asker);
        });
        if (question.picks > 0 && std::ssize(drawn) > question.picks) {
            drawn.resize(static_cast<std::size_t>(question.picks));
        }
        std::ranges::sort(drawn);
        return drawn;
    }

    [[nodiscard]] std::vector<ItemId> for_sale(std::size_t index, const Wares& wares) const {
        std::vector<ItemId> stock = wares.items;
        for (const LootId table : wares.loot) {
            if (const Loot& loot = pack.atlas->loot[table]; loot.is_usual_on(floor)) {
                stock.insert(stock.end(), loot.items.begin(), loot.items.end());
            }
        }
        if (!wares.loot.empty()) {
            std::ranges::sort(stock);
            stock.erase(std::ranges::unique(stock).begin(), stock.end());
        }
        if (wares.picks > 0) {
            dice(index + 1).shuffle(stock);
        }
        std::vector<ItemId> drawn;
        const std::size_t wanted =
            wares.picks > 0 ? static_cast<std::size_t>(wares.picks) : most_options_shown;
        for (const ItemId ware : stock) {
            if (drawn.size() < wanted && !was_taken_before(index, ware)) {
                drawn.push_back(ware);
            }
        }
        return drawn;
    }

    [[nodiscard]] std::vector<ItemId> wanted_of_player(const Wares& wares) const {
        std::vector<ItemId> spare;
        for (const Stack& stack : play.world.hero.inventory) {
            const auto lists_it = [&](LootId table) {
                return std::ranges::contains(pack.atlas->loot[table].items, stack.kind);
            };
            if (!stack.is_equipped && view_of(play, stack).kind &&
                !std::ranges::contains(spare, stack.kind) &&
                (std::ranges::contains(wares.items, stack.kind) ||
                 std::ranges::any_of(wares.loot, lists_it))) {
                spare.push_back(stack.kind);
            }
        }
        return spare;
    }

    [[nodiscard]] OptionView shown(std::size_t index, ItemId ware) const {
        const Option& option = question.options[index];
        OptionView view{index, ware, fill_in(pack, play.world.hero.counters, option.text), option.price};
        if (ware) {
            const std::string verb = !view.text.empty() ? view.text : option.sells ? "Buy" : "Sell";
            view.text = verb + " " + with_article(pack[ware].name);
        }
        if (option.buys) {
            view.price.item = ware;
        }
        return view;
    }
};

}  // namespace

std::vector<OptionView> options_of(const Play& play, QuestionId id, const Actor* asker) {
    const OptionDraw draw{play, id, asker};
    std::vector<OptionView> options;
    for (const std::size_t index : draw.drawn_options()) {
        const Option& option = draw.question.options[index];
        for (const ItemId ware : option.sells  ? draw.for_sale(index, *option.sells)
                                 : option.buys ? draw.wanted_of_player(*option.buys)
                                               : std::vector<ItemId>(1)) {
            if (options.size() < most_options_shown && !draw.is_taken(index, ware, option.once)) {
                options.push_back(draw.shown(index, ware));
            }
        }
    }
    return options;
}

bool is_used_up(const Play& play, std::optional<Once> once, const Answered& answer) {
    return once && std::ranges::any_of(play.world.hero.answered, [&](Answered given) {
               given.depth = once == Once::run ? answer.depth : given.depth;
               return given == answer;
           });
}

}  // namespace wickdelve
