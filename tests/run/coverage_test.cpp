// An edition's fixtures guard only what happens in them, so between them they must use all that it has.
// An effect or a behaviour counts as used if the run "every-kind" goes differently without it.
#include <ranges>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "content/field_names.hpp"
#include "content/model/effect.hpp"
#include "run/edition_fixtures.hpp"

namespace wickdelve {
namespace {

using KindNames = std::vector<std::string>;

template <class... Kinds>
KindNames names_of_kinds(const std::variant<Kinds...>& /*any*/) {
    return {std::string{Kinds::name}...};
}

template <class Variant>
std::string_view name_of_kind(const Variant& kind) {
    return std::visit([](const auto& each) { return each.name; }, kind);
}

KindNames words_of(std::string_view text) {
    KindNames words;
    for (const auto word : std::views::split(text, ' ')) {
        words.emplace_back(word.begin(), word.end());
    }
    return words;
}

/// Only what an item does at once and for certain is taken out, so that no missing draw can pass for a use.
std::shared_ptr<const Pack> without_effect(const Pack& whole, std::string_view name) {
    const auto pack = std::make_shared<Pack>(whole);
    for (Item& item : pack->items.entries) {
        if (item.use) {
            std::erase_if(item.use->effects, [&](const Effect& effect) {
                return effect.chance == 100 && name_of_kind(effect.kind) == name;
            });
        }
    }
    return pack;
}

std::shared_ptr<const Pack> without_behaviour(const Pack& whole, std::string_view name) {
    const auto pack = std::make_shared<Pack>(whole);
    for (Monster& monster : pack->monsters.entries) {
        std::erase_if(monster.behaviours,
                      [&](const Behaviour& each) { return name_of_kind(each.kind) == name; });
    }
    return pack;
}

/// What a command has led to. A behaviour's timer is left out, as it is there whether or not it is used.
using Aftermath = std::pair<std::uint64_t, std::string>;

Aftermath aftermath_of(Game& game, const Logged& command) {
    std::string said;
    for (const Event& event : play_logged(game, command).value_or(Events{})) {
        if (const auto* message = std::get_if<event::Message>(&event)) {
            said += message->text;
        }
    }
    World world = game.world();
    for (Actor& monster : world.floor.monsters) {
        monster.timers.clear();
    }
    return {hash_of(world), said};
}

/// The run "every-kind", and how it goes with a pack that lacks something.
class EveryKind {
public:
    explicit EveryKind(int edition)
        : run_{&released_run(edition, "every-kind")},
          commands_{decode_commands(run_->recording.log.front().commands, pack()).value()} {
        Game game = begin(run_->pack);
        for (const Logged& command : commands_) {
            aftermaths_.push_back(aftermath_of(game, command));
        }
    }

    [[nodiscard]] const Pack& pack() const { return *run_->pack; }

    [[nodiscard]] bool differs_with(const std::shared_ptr<const Pack>& changed) const {
        Game game = begin(changed);
        for (std::size_t index = 0; index < commands_.size(); ++index) {
            if (aftermath_of(game, commands_[index]) != aftermaths_[index]) {
                return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] Game begin(const std::shared_ptr<const Pack>& pack) const {
        return Game::resume(pack, Run::begin(pack, run_->recording.origin).value().world());
    }

    const ReleasedRun* run_;
    std::vector<Logged> commands_;
    std::vector<Aftermath> aftermaths_;
};

/// That these are accepted is shown by replaying them, in released_test.cpp.
std::set<std::string> commands_logged(int edition) {
    std::set<std::string> names;
    for (const ReleasedRun& run : released_runs(edition)) {
        const auto commands = decode_commands(run.recording.log.front().commands, *run.pack).value();
        for (const Logged& logged : commands) {
            const auto* order = std::get_if<ConsoleCommand>(&logged);
            names.emplace(order != nullptr ? enum_name(order->what)
                                           : name_of_kind(std::get<Command>(logged)));
        }
    }
    return names;
}

void check_all_are_used(int edition, const KindNames& commands, const KindNames& effects,
                        const KindNames& behaviours) {
    const std::set<std::string> logged = commands_logged(edition);
    for (const std::string& command : commands) {
        CAPTURE(command);
        CHECK(logged.contains(command));
    }
    const EveryKind run{edition};
    REQUIRE_FALSE(run.differs_with(without_effect(run.pack(), "none")));
    for (const std::string& effect : effects) {
        CAPTURE(effect);
        CHECK(run.differs_with(without_effect(run.pack(), effect)));
    }
    for (const std::string& behaviour : behaviours) {
        CAPTURE(behaviour);
        CHECK(run.differs_with(without_behaviour(run.pack(), behaviour)));
    }
}

TEST_CASE("the first edition's fixtures use its every command, effect and behaviour", "[released]") {
    check_all_are_used(
        first_edition,
        words_of(
            "move wait descend lantern pickUp drop equip use throw throwOil flint shoot skill lightBrazier "
            "buyBoon monster item boon vault map floor heal reveal clear"),
        words_of(
            "damage heal status cure push teleport touch terrain clear light noise summon split transform "
            "vanish sway reveal oil dread snuff recharge identify item say"),
        words_of(
            "flee swarm flank lurk hitAndRun keepAway seekLight shunLight freezeInLight raiseAlarm ambush "
            "guard escort erratic tend cast charge"));
}

TEST_CASE("the second edition's fixtures use its every command, effect and behaviour", "[released]") {
    check_all_are_used(
        2,
        words_of(
            "move wait descend lantern pickUp drop equip use throw throwOil flint shoot skill lightBrazier "
            "buyBoon setDown choose monster item boon vault map floor heal reveal clear region"),
        words_of(
            "damage heal status cure push teleport touch terrain clear light noise summon split transform "
            "vanish sway side reveal oil dread snuff recall recharge identify item say add set if ask give "
            "take goto end"),
        words_of("flee swarm flank lurk hitAndRun keepAway seekLight shunLight followLight freezeInLight "
                 "raiseAlarm ambush guard escort erratic tend cast charge stealLantern"));
}

// Run by its tag when an edition is cut. See docs/compatibility.md.
TEST_CASE("the latest edition's fixtures use every command, effect and behaviour", "[.][cut]") {
    KindNames commands = names_of_kinds(Command{});
    commands.insert(commands.end(), names_of<ConsoleVerb>().begin(), names_of<ConsoleVerb>().end());
    check_all_are_used(latest_edition, commands, names_of_kinds(EffectKind{}),
                       names_of_kinds(Behaviour{}.kind));
}

}  // namespace
}  // namespace wickdelve
