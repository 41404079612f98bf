#include "app/storage/pending_requests.hpp"

#include <algorithm>
#include <memory>

namespace wickdelve::app {

int PendingRequests::expect(std::optional<Storage::Verb> verb, OnStored then) {
    waiting_[++last_id_] = {verb, std::move(then)};
    return last_id_;
}

void PendingRequests::store(Storage::Verb verb, std::string name, OnStored then, std::string bytes) {
    send(Storage{expect(verb, std::move(then)), verb, std::move(name), std::move(bytes)});
}

void PendingRequests::read_all(const std::vector<std::string>& names,
                               std::function<void(std::vector<Stored>)> then) {
    if (names.empty()) {
        then({});
        return;
    }
    const auto answers = std::make_shared<std::vector<Stored>>();
    const OnStored collect = [answers, count = names.size(), then = std::move(then)](const Stored& stored) {
        answers->push_back(stored);
        if (answers->size() == count) {
            then(std::move(*answers));
        }
    };
    for (const std::string& name : names) {
        read(name, collect);
    }
}

void PendingRequests::download(std::string name, std::string bytes, OnStored then) {
    send(Download{expect({}, std::move(then)), std::move(name), std::move(bytes)});
}

void PendingRequests::share(std::string fragment, OnStored then) {
    send(ShareLink{expect({}, std::move(then)), std::move(fragment)});
}

void PendingRequests::answer(const Stored& stored) {
    if (const auto pending = waiting_.extract(stored.id); pending && pending.mapped().then) {
        pending.mapped().then(stored);
    }
}

bool PendingRequests::is_reading() const {
    return std::ranges::any_of(waiting_, [](const auto& entry) {
        const std::optional<Storage::Verb> verb = entry.second.verb;
        return verb == Storage::Verb::read || verb == Storage::Verb::list;
    });
}

bool PendingRequests::is_done() const {
    return std::ranges::none_of(waiting_, [](const auto& entry) { return entry.second.verb.has_value(); });
}

}  // namespace wickdelve::app
