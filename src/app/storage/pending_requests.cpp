#include "app/storage/pending_requests.hpp"

#include <algorithm>
#include <memory>

namespace wickdelve::app {

int PendingRequests::expect(Holds holds, OnStored then) {
    waiting_[++last_id_] = {holds, std::move(then)};
    return last_id_;
}

void PendingRequests::store(Storage::Verb verb, std::string name, OnStored then, std::string bytes) {
    const bool is_read = verb == Storage::Verb::read || verb == Storage::Verb::list;
    const int id = expect(is_read ? Holds::screen : Holds::quitting, std::move(then));
    send(Storage{id, verb, std::move(name), std::move(bytes)});
}

void PendingRequests::read_in_background(std::string name, OnStored then) {
    send(Storage{expect(Holds::quitting, std::move(then)), Storage::Verb::read, std::move(name)});
}

void PendingRequests::for_each_file(Storage::Verb verb, const std::vector<std::string>& names,
                                    std::function<void(const std::string&, const Stored&)> each,
                                    std::function<void()> then) {
    if (names.empty()) {
        then();
        return;
    }
    // The requests share one callback. With a copy each, memory would grow as the square of their number.
    const auto shared = std::make_shared<OnStored>([names, each = std::move(each), then = std::move(then),
                                                    next = std::size_t{0}](const Stored& stored) mutable {
        each(names[next], stored);
        if (++next == names.size()) {
            then();
        }
    });
    for (const std::string& name : names) {
        send(Storage{expect(Holds::screen, [shared](const Stored& stored) { (*shared)(stored); }), verb,
                     name});
    }
}

void PendingRequests::read_all(const std::vector<std::string>& names,
                               std::function<void(std::vector<Stored>)> then) {
    const auto answers = std::make_shared<std::vector<Stored>>();
    for_each_file(
        Storage::Verb::read, names,
        [answers](const std::string&, const Stored& file) { answers->push_back(file); },
        [answers, then = std::move(then)] { then(std::move(*answers)); });
}

void PendingRequests::download(std::string name, std::string bytes, OnStored then) {
    send(Download{expect(Holds::nothing, std::move(then)), std::move(name), std::move(bytes)});
}

void PendingRequests::share(std::string fragment, OnStored then) {
    send(ShareLink{expect(Holds::nothing, std::move(then)), std::move(fragment)});
}

void PendingRequests::answer(const Stored& stored) {
    if (const auto pending = waiting_.extract(stored.id); pending && pending.mapped().then) {
        pending.mapped().then(stored);
    }
}

bool PendingRequests::holds_screen() const {
    return std::ranges::any_of(waiting_,
                               [](const auto& entry) { return entry.second.holds == Holds::screen; });
}

bool PendingRequests::is_done() const {
    return std::ranges::all_of(waiting_,
                               [](const auto& entry) { return entry.second.holds == Holds::nothing; });
}

}  // namespace wickdelve::app
