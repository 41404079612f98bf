// One turn, played out in time: steps slide, blows lunge, bolts fly, hits flash and the dead fall, in the
// order in which they happened. The game has already moved on, so this never delays input, and it can be cut
// short.
#pragma once

#include <map>

#include "screen/input.hpp"
#include "screen/shape.hpp"
#include "view/event.hpp"

namespace wickdelve {
struct View;
}

namespace wickdelve::ui {

/// An event, and when it is shown.
struct Beat {
    Event event;
    screen::Time starts = 0;
    screen::Time length = 1;

    /// From 0 to 1 while it plays, and outside those before and after.
    [[nodiscard]] float progress(screen::Time now) const {
        return static_cast<float>(now - starts) / static_cast<float>(length);
    }
};

/// How a creature stands at one moment.
struct Pose {
    screen::Spot at;
    float opacity = 1;
    float flash = 0;
};

class Motion {
public:
    static constexpr int player_id = -1;

    /// In place of whatever was playing. `view` is as the events left it.
    void start(const View& view, const Events& events, screen::Time now);

    /// To the end of the turn. Flames burn on.
    void skip();

    [[nodiscard]] const std::vector<Beat>& beats() const { return beats_; }
    [[nodiscard]] Pose pose_of(int id, Point at, screen::Time now) const;

    /// From 0 to 1, as the light of the last turn gives way to this one's.
    [[nodiscard]] float step_progress(screen::Time now) const;

    /// 1 for a while after a turn, and then down to 0, so that a game that is left alone comes to rest.
    [[nodiscard]] float liveliness(screen::Time now) const;

    /// A clock for flames and clouds, which runs only while they are lively.
    [[nodiscard]] float seconds(screen::Time now) const;

    [[nodiscard]] screen::Time ends_at() const { return ends_; }
    [[nodiscard]] bool is_playing(screen::Time now) const { return now < ends_; }

private:
    struct Lunge {
        int id = 0;
        Point towards;
        screen::Time starts = 0;
    };

    /// Who struck is not in the event, so it is taken to be someone within reach who has not yet.
    void add_lunge(const View& view, const event::Hurt& hurt, screen::Time starts);

    std::map<int, Point> before_;  ///< where each creature in view was, by its id
    std::map<int, Point> after_;
    std::vector<Beat> beats_;
    std::vector<Lunge> lunges_;
    screen::Time started_ = 0;
    screen::Time ends_ = 0;
    screen::Time lively_until_ = 0;
    screen::Time lively_before_ = 0;  ///< in all, before this turn
};

}  // namespace wickdelve::ui
