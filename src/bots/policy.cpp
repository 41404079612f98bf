#include "bots/judgement/answers.hpp"
#include "bots/players.hpp"

namespace wickdelve::bots {
namespace {

constexpr int idler_turns = 200;

std::vector<std::pair<std::string, Style>> tactician_styles(const Pack& pack) {
    std::vector<std::pair<std::string, Style>> styles{
        {"tactician", {}},
        {"sneak", {.sneaks = true}},
        {"tactician-no-terrain", {.uses_terrain = false}},
        {"tactician-holds-lantern", {.sets_down = false}},
        {"tactician-idle", {.idle_turns = idler_turns}},
        {"tactician-dive", {.dives = true, .rushes = true}},
        {"tactician-rush", {.rushes = true}},
        {"tactician-lit-stairs", {.stairs = StairKind::lit}},
        {"tactician-dark-stairs", {.stairs = StairKind::dark}},
    };
    for (const SettingId id : pack.settings.ids()) {
        styles.emplace_back("tactician-lantern-" + pack[id].id, Style{.lantern = id});
    }
    for (const ItemId id : pack.items.ids()) {
        styles.emplace_back("tactician-no-item-" + pack[id].id, Style{.tastes = {.shunned_item = id}});
    }
    for (const BoonId id : pack.boons.ids()) {
        styles.emplace_back("tactician-no-boon-" + pack[id].id, Style{.tastes = {.shunned_boon = id}});
    }
    return styles;
}

/// Answers what it is asked, and leaves all else to another policy.
class Answering final : public Policy {
public:
    Answering(std::unique_ptr<Policy> player, const Pack& pack, const Tastes& tastes)
        : player_{std::move(player)}, answers_{pack, tastes} {}

    Command decide(const View& view) override {
        const std::optional<Command> answer = answers_.choose(view);
        return answer ? *answer : player_->decide(view);
    }

private:
    std::unique_ptr<Policy> player_;
    AnswerChooser answers_;
};

}  // namespace

std::unique_ptr<Policy> answering(std::unique_ptr<Policy> player, const Pack& pack, const Tastes& tastes) {
    return std::make_unique<Answering>(std::move(player), pack, tastes);
}

std::vector<std::string> policy_names(const Pack& pack) {
    std::vector<std::string> names{"random", "autopilot", "brawler"};
    for (const auto& [name, style] : tactician_styles(pack)) {
        names.push_back(name);
    }
    return names;
}

std::unique_ptr<Policy> make_policy(std::string_view name, const Pack& pack, std::uint64_t seed) {
    if (name == "random") {
        return make_random(seed);
    }
    if (name == "brawler") {
        return make_brawler(pack, seed);
    }
    if (name == "autopilot") {
        return make_autopilot(pack, seed);
    }
    const std::optional<Style> style = style_named(name, pack);
    return style ? make_tactician(pack, *style, seed) : nullptr;
}

std::optional<Style> style_named(std::string_view name, const Pack& pack) {
    for (const auto& [known, style] : tactician_styles(pack)) {
        if (known == name) {
            return style;
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve::bots
