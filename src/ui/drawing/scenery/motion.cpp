#include "ui/drawing/scenery/motion.hpp"

#include <cmath>
#include <numbers>

#include "ui/drawing/scenery/camera.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {
namespace {

using screen::Time;

/// A turn is shown as if it began this long ago, so that the first frame after a key has already moved.
constexpr Time head_start_ms = 16;

constexpr Time slide_ms = 110;
constexpr Time lunge_ms = 150;
constexpr Time blow_gap_ms = 90;
constexpr Time hit_flash_ms = 170;
constexpr Time number_ms = 700;
constexpr Time dying_ms = 420;
constexpr Time bolt_ms_per_cell = 26;
constexpr Time blast_ms = 380;
constexpr Time arrival_ms = 420;
constexpr Time scene_ms = 2000;

/// However much happened in a turn, nothing starts later than this.
constexpr Time last_beat_ms = 600;

constexpr Time lively_ms = 1000;
constexpr Time settling_ms = 500;

float share_between(Time now, Time starts, Time length) {
    return std::clamp(static_cast<float>(now - starts) / static_cast<float>(length), 0.0F, 1.0F);
}

/// A step or a charge slides. A blink across the room does not.
bool is_slide(Point from, Point to) {
    const Point way = to - from;
    return steps_between(from, to) <= 2 || way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y);
}

}  // namespace

void Motion::start(const View& view, const Events& events, Time now) {
    skip();
    lively_before_ += std::max(std::min(now - head_start_ms, lively_until_) - started_, Time{0});
    started_ = now - head_start_ms;
    ends_ = started_ + slide_ms;
    lively_until_ = now + lively_ms;
    before_ = std::exchange(after_, {{player_id, view.player.position}});
    for (const MonsterView& monster : view.creatures()) {
        after_[monster.id] = monster.position;
    }
    Time clock = started_;
    for (const Event& event : events) {
        const auto play = [&](Time length, Time until_next) {
            beats_.push_back({event, clock, length});
            ends_ = std::max(ends_, clock + length);
            clock = std::min(clock + until_next, started_ + last_beat_ms);
        };
        std::visit(Match{[&](const event::Hurt& hurt) {
                             add_lunge(view, hurt, clock);
                             play(number_ms, blow_gap_ms);
                         },
                         [&](const event::Slain&) { play(dying_ms, 0); },
                         [&](const event::Flew& flight) {
                             const Time length = bolt_ms_per_cell * (std::ssize(flight.path) + 1);
                             play(length, length);
                         },
                         [&](const event::Burst&) { play(blast_ms, blow_gap_ms); },
                         [&](const event::Arrived&) {
                             before_.clear();
                             beats_.clear();
                             lunges_.clear();
                             clock = started_;
                             play(arrival_ms, 0);
                         },
                         [&](const event::Guardian&) { play(scene_ms, 0); },
                         [&](const event::Heard& heard) {
                             if (heard.cue == Cue::victory || heard.cue == Cue::brazier ||
                                 heard.cue == Cue::boon || heard.cue == Cue::heal) {
                                 play(heard.cue == Cue::victory ? scene_ms : number_ms, 0);
                             }
                         },
                         [](const auto&) {}},
                   event);
    }
}

void Motion::add_lunge(const View& view, const event::Hurt& hurt, Time starts) {
    constexpr int longest_reach = 2;
    const auto could_strike = [&](int id, Point at, int reach) {
        const auto was = before_.find(id);
        return at != hurt.at && steps_between(at, hurt.at) <= reach && was != before_.end() &&
               was->second == at && std::ranges::count(lunges_, id, &Lunge::id) == 0;
    };
    if (!hurt.is_player) {
        if (beats_.empty() && could_strike(player_id, view.player.position, longest_reach)) {
            lunges_.push_back({player_id, step_towards(view.player.position, hurt.at), starts});
        }
        return;
    }
    const auto striker = std::ranges::find_if(view.monsters, [&](const MonsterView& each) {
        return each.mind == Mind::hunting && could_strike(each.id, each.position, 1);
    });
    if (striker != view.monsters.end()) {
        lunges_.push_back({striker->id, step_towards(striker->position, hurt.at), starts});
    }
}

void Motion::skip() {
    beats_.clear();
    lunges_.clear();
    ends_ = 0;
}

Pose Motion::pose_of(int id, Point at, Time now) const {
    Pose pose{spot_of(at)};
    if (!is_playing(now)) {
        return pose;
    }
    const float step = step_progress(now);
    const auto was = before_.find(id);
    if (was == before_.end() || !is_slide(was->second, at)) {
        pose.opacity = step;
    } else if (was->second != at) {
        constexpr float hop = 0.1F;
        pose.at = pose.at + (spot_of(was->second - at) * (1 - step));
        pose.at.y -= hop * 4 * step * (1 - step);
    }
    for (const Lunge& lunge : lunges_) {
        const float thrust =
            std::sin(std::numbers::pi_v<float> * std::sqrt(share_between(now, lunge.starts, lunge_ms)));
        pose.at = pose.at + (spot_of(lunge.towards) * (lunge.id == id ? 0.38F * thrust : 0));
    }
    for (const Beat& beat : beats_) {
        const auto* hurt = std::get_if<event::Hurt>(&beat.event);
        if (hurt != nullptr && now >= beat.starts &&
            (id == player_id ? hurt->is_player
                             : !hurt->is_player &&
                                   (hurt->at == at || (was != before_.end() && hurt->at == was->second)))) {
            pose.flash = std::max(pose.flash, 1 - share_between(now, beat.starts, hit_flash_ms));
        }
    }
    return pose;
}

float Motion::step_progress(Time now) const {
    return is_playing(now) ? share_between(now, started_, slide_ms) : 1;
}

float Motion::liveliness(Time now) const {
    return 1 - share_between(now, lively_until_ - settling_ms, settling_ms);
}

float Motion::seconds(Time now) const {
    constexpr Time an_hour = 3'600'000;  // past which a float would be too coarse
    return static_cast<float>((lively_before_ + std::max(std::min(now, lively_until_) - started_, Time{0})) %
                              an_hour) /
           1000;
}

}  // namespace wickdelve::ui
