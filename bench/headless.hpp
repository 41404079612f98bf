// The app on a platform that draws nothing, and whose storage holds only the file that it was launched with.
#pragma once

#include <algorithm>
#include <deque>

#include "app/app.hpp"

namespace wickdelve::bench {

class Headless {
public:
    Headless(const app::Launch& launch, screen::Resized size) : files_(launch.files), app_(launch, {}) {
        send(size);
    }

    /// Also answers all that the app then asks of storage.
    void send(const screen::Input& input) {
        now_ += 1000;
        for (std::deque<app::Input> inputs{input}; !inputs.empty(); inputs.pop_front()) {
            const app::Frame frame = app_.update(inputs.front(), now_);
            shown = frame.screen != nullptr ? *frame.screen : shown;
            for (const app::Request& request : frame.requests) {
                if (const auto* storage = std::get_if<app::Storage>(&request)) {
                    inputs.emplace_back(answer(*storage));
                }
            }
        }
    }

    screen::Screen shown;

private:
    [[nodiscard]] app::Stored answer(const app::Storage& request) const {
        if (request.verb != app::Storage::Verb::read) {
            return {request.id};
        }
        const auto file = std::ranges::find(files_, request.name, &app::File::name);
        return file == files_.end() ? app::Stored{request.id, app::Stored::Result::missing}
                                    : app::Stored{request.id, app::Stored::Result::done, file->bytes};
    }

    std::vector<app::File> files_;
    app::App app_;
    screen::Time now_ = 0;
};

}  // namespace wickdelve::bench
