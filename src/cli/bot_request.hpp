// The requests of the bot protocol, read from a line of JSON and written back as one. A command's name and
// fields come from its struct, so a new command needs nothing here.
#pragma once

#include <expected>

#include "cli/bot_json.hpp"
#include "content/model/pack.hpp"
#include "view/command.hpp"

namespace wickdelve::cli {
namespace request {

struct Explore {
    static constexpr std::string_view name = "explore";
    WICKDELVE_FIELDS()
};

/// One of the numbered actions in bot_actions.hpp.
struct Act {
    static constexpr std::string_view name = "act";
    int action = 0;
    WICKDELVE_FIELDS(action)
};

/// A request that comes to a command.
using Play = std::variant<Command, Explore, Act>;

struct Forecast {
    static constexpr std::string_view name = "forecast";
    Play of;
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
    CallingId calling;
    std::optional<int> depth;
    std::optional<int> winter;
    WICKDELVE_FIELDS(seed, calling, depth, winter)
};

/// What later replies hold.
struct Observe {
    static constexpr std::string_view name = "observe";
    std::optional<std::vector<std::size_t>>
        fields_;  ///< by place in `reply_fields`; the macro takes the plain name
    std::optional<Bounded<0, 100>> radius;
    WICKDELVE_FIELDS(fields_, radius)
};

struct Snapshot {
    static constexpr std::string_view name = "snapshot";
    WICKDELVE_FIELDS()
};

struct Restore {
    static constexpr std::string_view name = "restore";
    std::int64_t id = 0;
    WICKDELVE_FIELDS(id)
};

}  // namespace request

using Request = std::variant<Command, request::Explore, request::Act, request::Forecast, request::Save,
                             request::Reset, request::Observe, request::Snapshot, request::Restore>;

/// The request, or a sentence on what is wrong with the line.
std::expected<Request, std::string> parse_request(const Pack& pack, std::string_view line);

/// JSON that `parse_request` reads as the same command.
void write_request(JsonWriter& out, const Pack& pack, const Command& command);

/// "n" or "se", for one of the eight directions.
const std::string& direction_word(Point direction);

}  // namespace wickdelve::cli
