#include "rules/player/identification.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/wording.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr std::uint64_t look_stream = 1ULL << 41U;

}  // namespace

ItemView view_of(const Play& play, const Stack& stack) {
    ItemView view{stack.kind, {}, 0, stack.count, stack.charges, stack.is_equipped};
    const FamilyId family = play.pack[stack.kind].family;
    if (!family) {
        return view;
    }
    view.family = family;
    const auto disguise = std::ranges::find(play.world.disguises, stack.kind, &Disguise::kind);
    if (disguise != play.world.disguises.end()) {
        view.look = disguise->look;
        view.kind = disguise->is_named ? stack.kind : ItemId{};
        view.charges = disguise->is_named ? stack.charges : 0;
    }
    return view;
}

void deal_looks(Play& play) {
    Random random{play.world.seed, look_stream};
    play.world.disguises.clear();
    for (const FamilyId family : play.pack.families.ids()) {
        std::vector<int> looks;
        for (int look = 0; look < std::ssize(play.pack[family].looks); ++look) {
            looks.push_back(look);
        }
        random.shuffle(looks);
        for (const ItemId item : play.pack.items.ids()) {
            if (play.pack[item].family == family) {
                play.world.disguises.push_back({item, looks.back()});
                looks.pop_back();
            }
        }
    }
}

bool learn(Play& play, ItemId kind) {
    const auto disguise = std::ranges::find(play.world.disguises, kind, &Disguise::kind);
    return disguise != play.world.disguises.end() && !std::exchange(disguise->is_named, true);
}

bool learn_aloud(Play& play, ItemId kind) {
    const std::string look = name_of(play.pack, view_of(play, {kind}));
    const bool is_news = learn(play, kind);
    if (is_news) {
        say(play, Tone::good, fmt::format("The {} is {}.", look, with_article(play.pack[kind].name)));
    }
    return is_news;
}

void name_carried_items(Play& play, int count) {
    for (const Stack& stack : play.world.hero.inventory) {
        if (count > 0 && learn_aloud(play, stack.kind)) {
            --count;
        }
    }
}

}  // namespace wickdelve
