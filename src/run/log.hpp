// The commands of a run, as compact text. Opening a run copies that text and does not decode it.
#pragma once

#include <expected>

#include "content/model/pack.hpp"
#include "rules/game.hpp"

namespace wickdelve {

/// The world's hash is recorded after every so many commands of a segment.
inline constexpr int commands_per_hash = 100;

/// A stretch of a run that was played with one pack, in one edition.
struct Segment {
    std::uint64_t pack_hash = 0;
    int rules = 0;      ///< the edition
    std::string start;  ///< a world as JSON; empty where the segment starts from the run's origin
    std::string commands;
    int count = 0;  ///< of commands
    std::vector<std::uint64_t> hashes;
    std::uint64_t end_hash = 0;  ///< worked out only when the segment ends or is saved
    WICKDELVE_FIELDS(pack_hash, rules, start, commands, count, hashes, end_hash)

    friend bool operator==(const Segment&, const Segment&) = default;
};

/// Never empty, but in a roam.
using Log = std::vector<Segment>;

/// Starts a segment from where `game` stands. The one before must have its `end_hash`.
void start_segment(Log& log, const Game& game);

/// A log counts console commands with the rest. Only a practice run has any.
using Logged = std::variant<Command, ConsoleCommand>;

/// Each console command in a log's text begins so, and nothing else does.
inline constexpr std::string_view console_prefix = "(wish ";

std::expected<Events, std::string> play_logged(Game& game, const Logged& logged);

void append_command(std::string& text, const Pack& pack, const Logged& logged);

std::expected<std::vector<Logged>, std::string> decode_commands(std::string_view text, const Pack& pack);

}  // namespace wickdelve
