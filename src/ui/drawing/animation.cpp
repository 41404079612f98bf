#include "ui/drawing/animation.hpp"

#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

constexpr screen::Time frame_ms = 30;
constexpr screen::Time flight_ms_per_cell = 22;
constexpr screen::Time ripple_ms_per_cell = 28;
constexpr screen::Time flash_ms = 190;
constexpr screen::Time flicker_frame_ms = 90;
constexpr screen::Time flicker_ms = 3 * flicker_frame_ms;

/// However much happened in a turn, nothing starts later than this.
constexpr screen::Time latest_start_ms = 600;

constexpr screen::Rgb blood{210, 36, 36};
constexpr screen::Rgb blow{255, 214, 170};

}  // namespace

void Animation::start(const Events& events, screen::Time now, bool flickers) {
    skip();
    screen::Time clock = now;
    const auto add = [&](Spark spark, screen::Time delay, screen::Time length) {
        spark.starts = std::min(clock + delay, now + latest_start_ms);
        spark.ends = spark.starts + length;
        sparks_end_ = std::max(sparks_end_, spark.ends);
        sparks_.push_back(spark);
    };
    const auto fly = [&](const event::Flew& flight) {
        for (const Point at : flight.path) {
            add({at, flight.glyph, rgb(flight.color), 0.25F}, 0, 2 * frame_ms);
            clock += flight_ms_per_cell;
        }
    };
    const auto burst = [&](const event::Burst& blast) {
        for (const Point at : blast.cells) {
            add({at, 0, rgb(blast.color), 0.6F}, steps_between(at, blast.cells.front()) * ripple_ms_per_cell,
                flash_ms);
        }
    };
    const auto wound = [&](const event::Hurt& hurt) {
        add({hurt.at, 0, hurt.is_player ? blood : blow, hurt.is_player ? 0.75F : 0.45F}, 0, flash_ms);
    };
    const auto slay = [&](const event::Slain& slain) {
        add({slain.at, U'%', blood, 0.4F}, 0, flash_ms + 60);
    };
    for (const Event& event : events) {
        std::visit(Match{fly, burst, wound, slay, [](const auto&) {}}, event);
    }
    flicker_ends_ = flickers ? now + flicker_ms : 0;
}

void Animation::skip() {
    sparks_.clear();
    sparks_end_ = flicker_ends_ = 0;
    motion.skip();
}

std::optional<screen::Time> Animation::wake_at(screen::Time now) const {
    if (now < sparks_end_) {
        return std::min(now + frame_ms, sparks_end_);
    }
    if (now < flicker_ends_) {
        return flicker_ends_ - ((flicker(now) - 1) * flicker_frame_ms);
    }
    return {};
}

std::vector<Spark> Animation::sparks(screen::Time now) const {
    std::vector<Spark> alight;
    for (Spark spark : sparks_) {
        if (now >= spark.starts && now < spark.ends) {
            spark.glow *=
                static_cast<float>(spark.ends - now) / static_cast<float>(spark.ends - spark.starts);
            alight.push_back(spark);
        }
    }
    return alight;
}

int Animation::flicker(screen::Time now) const {
    return now < flicker_ends_
               ? static_cast<int>((flicker_ends_ - now + flicker_frame_ms - 1) / flicker_frame_ms)
               : 0;
}

}  // namespace wickdelve::ui
