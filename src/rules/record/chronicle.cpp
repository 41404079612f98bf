#include "rules/record/chronicle.hpp"

#include <algorithm>

#include "rules/actors/actor.hpp"

namespace wickdelve {
namespace {

constexpr int first_turns_per_sample = 4;
constexpr int hale_percent = 75;

/// So that no sum over a chronicle overflows.
constexpr int most_oil_noted = 1'000'000;

Chapter* current_chapter(Play& play) {
    return play.world.chronicle.empty() ? nullptr : &play.world.chronicle.back();
}

Vitals lower_of(Vitals a, Vitals b) {
    return {std::min(a.health, b.health), std::min(a.oil, b.oil)};
}

void halve_samples(Chapter& chapter) {
    std::vector<Vitals>& samples = chapter.samples;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index / 2] = index % 2 == 0 ? samples[index] : lower_of(samples[index / 2], samples[index]);
    }
    samples.resize((samples.size() + 1) / 2);
    chapter.turns_per_sample *= 2;
}

int& account_for(OilLedger& ledger, OilUse use) {
    switch (use) {
    case OilUse::burnt:
        return ledger.burnt;
    case OilUse::boons:
        return ledger.boons;
    case OilUse::poured:
        return ledger.poured;
    case OilUse::lost:
        return ledger.lost;
    case OilUse::spent:
        break;
    }
    return ledger.spent;
}

}  // namespace

void open_chapter(Play& play) {
    World& world = play.world;
    if (play.pack.laws.scoring && world.floor.depth > 0 && !world.is_roaming && play.foresight == nullptr &&
        world.chronicle.size() < most_chapters) {
        world.chronicle.push_back({.depth = world.floor.depth,
                                   .first_turn = world.turn,
                                   .turns_per_sample = first_turns_per_sample});
    }
}

void note_vitals(Play& play) {
    Chapter* chapter = current_chapter(play);
    if (chapter == nullptr) {
        return;
    }
    const World& world = play.world;
    const int full = max_health_of(play, world.player);
    const Vitals now{((world.player.health * 100) + full - 1) / full, world.hero.lantern.oil};
    const auto due = [&] {
        return static_cast<std::size_t>((world.turn - chapter->first_turn) / chapter->turns_per_sample);
    };
    while (due() >= most_vitals) {
        halve_samples(*chapter);
    }
    chapter->samples.resize(due() + 1, now);
    chapter->samples.back() = lower_of(chapter->samples.back(), now);
    chapter->hale_turn = now.health >= hale_percent ? world.turn : chapter->hale_turn;
}

void note_oil(Play& play, int change, OilUse use) {
    if (Chapter* chapter = current_chapter(play)) {
        int& account = change > 0 ? chapter->oil.found : account_for(chapter->oil, use);
        account = std::min(account + std::abs(change), most_oil_noted);
    }
}

void note_wound(Play& play, std::string cause) {
    const int health = play.world.player.health;
    if (Chapter* chapter = current_chapter(play);
        chapter != nullptr && (!chapter->close_call || health < chapter->close_call->health)) {
        chapter->close_call = CloseCall{health, play.world.turn, std::move(cause)};
    }
}

void note_guardian_slain(Play& play, MonsterId kind) {
    if (Chapter* chapter = current_chapter(play);
        chapter != nullptr && !std::ranges::contains(chapter->guardians, kind)) {
        chapter->guardians.push_back(kind);
    }
}

}  // namespace wickdelve
