// The requests of the bot protocol, read from a line of JSON and written back as one. A command's name and
// fields come from its struct, so a new command needs nothing here.
#pragma once

#include <expected>

#include "content/model/pack.hpp"
#include "view/command.hpp"

namespace wickdelve::cli {
namespace request {

struct Explore {
    static constexpr std::string_view name = "explore";
    WICKDELVE_FIELDS()
};

struct Forecast {
    static constexpr std::string_view name = "forecast";
    std::variant<Command, Explore> of;
    WICKDELVE_FIELDS(of)
};

struct Save {
    static constexpr std::string_view name = "save";
    std::string path;
    WICKDELVE_FIELDS(path)
};

struct Reset {
    static constexpr std::string_view name = "reset";
    std::optional<std::uint64_t> seed;
    std::optional<int> winter;
    WICKDELVE_FIELDS(seed, winter)
};

}  // namespace request

using Request = std::variant<Command, request::Explore, request::Forecast, request::Save, request::Reset>;

/// The request, or a sentence on what is wrong with the line.
std::expected<Request, std::string> parse_request(const Pack& pack, std::string_view line);

/// JSON that `parse_request` reads as the same command.
std::string request_text(const Pack& pack, const Command& command);

}  // namespace wickdelve::cli
