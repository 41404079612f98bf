#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "content/atlas/atlas.hpp"
#include "run/snapshot/snapshot_reader.hpp"

#include "mechanics/mended_rules.hpp"

namespace wickdelve {
namespace {

/// The most tiles and memory that play can leave behind. The console can put any map in any floor's place.
std::int64_t most_kept_cells(const Pack& pack) {
    if (!pack.laws.keeps_floors) {
        return 0;
    }
    std::int64_t largest = std::int64_t{decltype(Layout::width)::most} * decltype(Layout::height)::most;
    for (const DrawnMap& drawn : pack.atlas->maps.entries) {
        largest = std::max<std::int64_t>(largest, std::ssize(drawn.map.tiles.cells()));
    }
    return 2 * largest * pack.last_depth();
}

}  // namespace

void SnapshotReader::refuse(const Json& json, std::string_view wanted) {
    if (problem_.empty()) {
        problem_ = fmt::format("at line {}, column {}, {} is {}, not {}", json.at.line, json.at.column,
                               field_.empty() ? "the value" : in_quotes(field_), json.summary(), wanted);
    }
}

std::string_view SnapshotReader::text_of(const Json& json) {
    if (const std::string* text = json.string()) {
        return *text;
    }
    refuse(json, "text");
    return {};
}

std::span<const Json> SnapshotReader::list_of(const Json& json) {
    if (const Json::Array* list = json.array()) {
        return *list;
    }
    refuse(json, "a list");
    return {};
}

void SnapshotReader::read(const Json& json, bool& flag) {
    if (const bool* found = json.boolean()) {
        flag = *found;
    } else {
        refuse(json, "true or false");
    }
}

void SnapshotReader::read(const Json& json, int& number, int least, int most) {
    const std::int64_t* found = json.integer();
    if (found != nullptr && *found >= least && *found <= most) {
        number = static_cast<int>(*found);
    } else {
        refuse(json, fmt::format("a whole number from {} to {}", least, most));
    }
}

void SnapshotReader::read(const Json& json, ActorId& id) {
    int number = 0;
    read(json, number, 0);
    id = static_cast<ActorId>(number);
}

void SnapshotReader::read(const Json& json, std::string& words) {
    words = text_of(json);
}

void SnapshotReader::read(const Json& json, std::uint64_t& number) {
    const std::string_view digits = text_of(json);
    const char* const end = std::to_address(digits.end());
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, number);
    if (error != std::errc{} || stop != end) {
        refuse(json, "the digits of a 64-bit number");
    }
}

void SnapshotReader::read(const Json& json, Random& random) {
    std::uint64_t state = 0;
    read(json, state);
    random = Random::from_state(state);
}

void SnapshotReader::read(const Json& json, Point& point) {
    const std::span<const Json> pair = list_of(json);
    if (pair.size() != 2) {
        refuse(json, "two numbers");
        return;
    }
    read(pair[0], point.x, -max_map_side, max_map_side);
    read(pair[1], point.y, -max_map_side, max_map_side);
}

void SnapshotReader::read(const Json& json, Color& color) {
    const std::span<const Json> parts = list_of(json);
    if (parts.size() != 3) {
        refuse(json, "three numbers");
        return;
    }
    const auto channel = [this](const Json& part) {
        int level = 0;
        read(part, level, 0, UINT8_MAX);
        return static_cast<std::uint8_t>(level);
    };
    color = {channel(parts[0]), channel(parts[1]), channel(parts[2])};
}

void SnapshotReader::read(const Json& json, PaletteEntry& entry) {
    read_members(json, entry);
    if (!entry.ground && json.find("ground") != nullptr) {
        entry.ground = stand_in_ground(*pack_, entry.role.value_or(Role::none), entry.blocks);
    }
    lost_an_id_ = false;  // the runs count on every entry keeping its place
}

void SnapshotReader::read(const Json& json, Grid<Tile>& tiles) {
    SavedTiles saved;
    read(json, saved);
    const bool has_fair_sides =
        std::min(saved.width, saved.height) >= 1 && std::max(saved.width, saved.height) <= max_map_side;
    allowance.cells -= has_fair_sides ? saved.width * saved.height : 0;
    if (!has_fair_sides || allowance.cells < 0) {
        refuse(json, fmt::format("a floor within the limit of {0}×{0} cells", max_map_side));
    }
    if (!problem_.empty()) {
        return;
    }
    TileRuns runs{.cells = std::move(saved.cells)};
    for (const PaletteEntry& entry : saved.palette) {
        runs.palette.push_back({entry.ground, entry.cover, entry.air});
    }
    tiles = Grid<Tile>(saved.width, saved.height);
    if (!fill_from_runs(runs, tiles)) {
        refuse(json, "runs that fill the floor");
    }
}

std::expected<World, std::string> read_world(const Pack& pack, const Json& json, PackIs pack_is,
                                             ReadLimits& allowance) {
    SnapshotReader reader{&pack, pack_is};
    World world;
    if (!std::exchange(allowance.covers_kept_floors, true)) {
        allowance.cells += most_kept_cells(pack);
    }
    reader.allowance = allowance;
    reader.read(json, world);
    world.hashes_presentation = !mended::presentation_is_no_rule(pack);
    allowance = reader.allowance;
    if (!reader.problem().empty()) {
        return std::unexpected{reader.problem()};
    }
    if (pack_is == PackIs::changed) {
        adapt_world(pack, world);
    }
    if (auto why = impossibility(pack, world)) {
        return std::unexpected{std::move(*why)};
    }
    return world;
}

}  // namespace wickdelve
