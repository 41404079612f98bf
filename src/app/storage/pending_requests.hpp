// Requests to the platform, each with what to do when its answer comes back.
#pragma once

#include <functional>
#include <map>
#include <utility>

#include "app/protocol.hpp"

namespace wickdelve::app {

using OnStored = std::function<void(const Stored&)>;

class PendingRequests {
public:
    void store(Storage::Verb verb, std::string name, OnStored then = {}, std::string bytes = {});
    void read(std::string name, OnStored then) {
        store(Storage::Verb::read, std::move(name), std::move(then));
    }

    /// Play goes on meanwhile, which it does not for any other read.
    void read_in_background(std::string name, OnStored then);

    /// Asks the same of each name, and the screen waits for all of it. `each` gets a name and its answer, in
    /// the order of `names`.
    void for_each_file(Storage::Verb verb, const std::vector<std::string>& names,
                       std::function<void(const std::string&, const Stored&)> each,
                       std::function<void()> then);

    /// The answers are in the order of `names`.
    void read_all(const std::vector<std::string>& names, std::function<void(std::vector<Stored>)> then);

    void download(std::string name, std::string bytes, OnStored then);
    void share(std::string fragment, OnStored then);

    /// For a request that has no answer.
    void send(Request request) { outgoing_.push_back(std::move(request)); }

    void answer(const Stored& stored);
    std::vector<Request> take_requests() { return std::exchange(outgoing_, {}); }

    /// The next screen depends on an answer that has not come.
    [[nodiscard]] bool holds_screen() const;

    /// No storage request is unanswered.
    [[nodiscard]] bool is_done() const;

private:
    /// What waits for an answer. Whatever the screen waits for, quitting does too.
    enum class Holds : std::uint8_t { nothing, quitting, screen };

    struct PendingRequest {
        Holds holds = Holds::nothing;
        OnStored then;
    };

    int expect(Holds holds, OnStored then);

    int last_id_ = 0;
    std::map<int, PendingRequest> waiting_;
    std::vector<Request> outgoing_;
};

}  // namespace wickdelve::app
