#include "cli/files.hpp"

#include <cstdio>
#include <random>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "mechanics/winters.hpp"

namespace wickdelve::cli {

std::shared_ptr<const Pack> open_pack(const std::vector<std::string>& folders, const std::string& edition) {
    const auto wanted = edition.empty() ? latest_edition : edition_named(edition);
    if (!wanted) {
        fail(wanted.error());
        return nullptr;
    }
    if (folders.empty()) {
        return core_pack(*wanted);
    }
    const LoadedPack loaded = platform::read_pack(folders);
    print_problems(loaded.problems);
    if (loaded.pack && !edition.empty() && loaded.pack->edition != *wanted) {
        fail(fmt::format(R"({} is a pack of edition {}, as its "formatVersion" says; leave out --edition)",
                         folders.back(), loaded.pack->edition));
        return nullptr;
    }
    return loaded.pack;
}

std::optional<LoadedMap> open_map(const std::string& map, const std::shared_ptr<const Pack>& pack) {
    LoadedMap loaded = platform::read_map(map, pack);
    print_problems(loaded.problems);
    return loaded.pack ? std::optional{std::move(loaded)} : std::nullopt;
}

CallingId choose_calling(const Pack& pack, const std::string& id) {
    const CallingId calling = id.empty() ? CallingId{0} : pack.callings.find(id);
    if (!calling) {
        std::vector<std::string> ids(pack.callings.entries.size());
        std::ranges::transform(pack.callings.entries, ids.begin(), &Calling::id);
        fail(fmt::format("there is no calling {}{}", in_quotes(id), suggestion(id, ids)));
    }
    return calling;
}

std::optional<int> choose_winter(const Pack& pack, const std::string& text) {
    const auto winter = text.empty() ? 0 : winter_named(pack, text);
    if (!winter) {
        fail(winter.error());
        return std::nullopt;
    }
    return *winter;
}

std::uint64_t choose_seed(std::optional<std::uint64_t> seed) {
    // Short enough to read out to a friend.
    return seed ? *seed : std::random_device{}();
}

void print_problems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) {
        fmt::print(stderr, "{}\n", format_problem(problem));
    }
}

int fail(std::string_view message) {
    fmt::print(stderr, "wickdelve: {}\n", harmless(message));
    return exit_bad_input;
}

}  // namespace wickdelve::cli
