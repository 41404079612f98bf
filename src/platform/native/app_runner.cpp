#include "platform/native/app_runner.hpp"

#include <algorithm>
#include <chrono>
#include <climits>
#include <random>

#include <fmt/format.h>

#include "platform/native/dropped.hpp"
#include "platform/native/sources.hpp"

namespace wickdelve::platform {
namespace {

template <class Clock>
std::int64_t milliseconds_on() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count();
}

app::Host this_host(app::Host::Kind kind) {
    std::random_device device;
    return {.kind = kind,
            .entropy = std::uniform_int_distribution<std::uint64_t>{}(device),
            .unix_ms = milliseconds_on<std::chrono::system_clock>};
}

bool is_write(const app::Storage* request) {
    return request != nullptr &&
           (request->verb == app::Storage::Verb::write || request->verb == app::Storage::Verb::rotate);
}

std::vector<std::string> watched_paths(const app::Launch& launch) {
    std::vector<std::string> paths = launch.watched_beneath;
    if (!launch.watched.empty()) {
        paths.push_back(launch.watched);
    }
    return paths;
}

std::vector<std::unique_ptr<Watcher>> watchers_of(const std::vector<std::string>& paths,
                                                  const std::function<void()>& wake) {
    std::vector<std::unique_ptr<Watcher>> watchers;
    watchers.reserve(paths.size());
    for (const std::string& path : paths) {
        watchers.push_back(std::make_unique<Watcher>(path, wake));
    }
    return watchers;
}

}  // namespace

AppRunner::AppRunner(app::Launch launch, app::Host::Kind kind, const std::function<void()>& wake)
    : started_(milliseconds_on<std::chrono::steady_clock>()), watched_(watched_paths(launch)),
      watches_map_(launch.map != nullptr), watchers_(watchers_of(watched_, wake)),
      app_(std::move(launch), this_host(kind)) {}

void AppRunner::send(const app::Input& input) {
    serve_all();
    if (is_over_) {
        return;
    }
    update(input);
    while (!requests_.empty() && !is_write(std::get_if<app::Storage>(&requests_.front()))) {
        serve_next();
    }
}

void AppRunner::present(const std::function<void(const Changes&)>& show) {
    show(std::exchange(changes_, {}));
    while (!requests_.empty()) {
        serve_all();
        show(std::exchange(changes_, {}));
    }
}

int AppRunner::timeout() const {
    if (std::ranges::any_of(watchers_, &Watcher::has_news)) {
        return 0;
    }
    return wake_at_ ? static_cast<int>(std::clamp<screen::Time>(*wake_at_ - now(), 0, INT_MAX)) : forever;
}

void AppRunner::wake_if_due() {
    if (std::ranges::count_if(watchers_, &Watcher::take_news) > 0 && !is_over_) {
        reload();
    }
    if (timeout() == 0) {
        send(screen::Woken{});
    }
}

void AppRunner::leave() {
    send(app::Leaving{});
    serve_all();
    is_over_ = true;
}

screen::Time AppRunner::now() const {
    return milliseconds_on<std::chrono::steady_clock>() - started_;
}

void AppRunner::update(const app::Input& input) {
    take(app_.update(input, now()));
}

void AppRunner::reload() {
    app::Reloaded saved;
    if (watches_map_) {
        LoadedMap loaded = read_map(watched_.front());
        saved = {loaded.pack, std::make_shared<const Map>(std::move(loaded.map)), std::move(loaded.problems)};
    } else {
        LoadedPack loaded = read_pack(watched_);
        saved = {loaded.pack, nullptr, std::move(loaded.problems)};
    }
    take(app_.reload(std::move(saved), now()));
}

void AppRunner::take(app::Frame frame) {
    if (frame.screen != nullptr) {
        screen_ = *frame.screen;
        changes_.screen = &screen_;
    }
    if (frame.artwork) {
        changes_.artwork = std::move(frame.artwork);
    }
    if (frame.words) {
        changes_.words.push_back(std::move(*frame.words));
    }
    std::ranges::move(frame.sounds, std::back_inserter(changes_.sounds));
    std::ranges::move(frame.requests, std::back_inserter(requests_));
    wake_at_ = frame.wake_at;
    wants_text_ = frame.wants_text;
}

void AppRunner::serve(const app::Storage& request) {
    app::Stored answer = store_.serve(request);
    if (is_write(&request)) {
        last_write_ = {};
        if (answer.result != app::Stored::Result::done) {
            const std::string path = store_.path_of(request.name);
            last_write_ = std::unexpected(
                fmt::format("could not save {}: {}", path.empty() ? request.name : path, answer.bytes));
        }
    }
    update(std::move(answer));
}

void AppRunner::serve(const app::Download& request) {
    update(store_.serve(request));
}

void AppRunner::serve(const app::ShareLink& request) {
    update(app::Stored{request.id, app::Stored::Result::failed, "only the browser game makes links"});
}

void AppRunner::serve(const app::CopyText& request) {
    changes_.copied = request.text;
}

void AppRunner::serve(app::ForgetLink /*request*/) {}

void AppRunner::serve(app::OpenWorkshop /*request*/) {}

void AppRunner::serve(const app::ChooseFiles& request) {
    if (request.path.empty()) {
        changes_.choose_files = true;
    } else {
        update(read_dropped({request.path}));
    }
}

void AppRunner::serve(app::Display request) {
    changes_.display = request;
}

void AppRunner::serve(app::Quit /*request*/) {
    is_over_ = true;
}

void AppRunner::serve_next() {
    const app::Request request = std::move(requests_.front());
    requests_.pop_front();
    std::visit([this](const auto& asked) { serve(asked); }, request);
}

void AppRunner::serve_all() {
    while (!requests_.empty()) {
        serve_next();
    }
}

}  // namespace wickdelve::platform
