// The program's commands. main.cpp fills in the options, and each `run_` function returns the exit status.
//
// Each command is the file of its name. Those that show the game hand an `app::Launch` to a front end
// (launch.hpp), and the others use the lower layers directly. Flags, exit statuses and the fields of JSON
// are promised to other programs: see docs/compatibility.md before changing one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wickdelve::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_bad_input = 1;  ///< also a failed check
inline constexpr int exit_wrong_usage = 2;

/// `automatic` is a window if there is a display, and otherwise the terminal.
enum class Interface : std::uint8_t { automatic, window, terminal, text };

// Text that was not given is empty. A seed has been through `seed_from_text`.

struct PlayOptions {
    std::optional<std::uint64_t> seed;
    bool daily = false;
    std::string calling;
    std::string load;
    std::vector<std::string> packs;
    std::string edition;
    std::string winter;
    bool watch = false;  ///< only with `packs`
    Interface ui = Interface::automatic;
};

struct RoamOptions {
    std::string map;
    bool watch = false;  ///< only with `map`
    std::optional<std::uint64_t> seed;
    Interface ui = Interface::automatic;
};

struct GenerateOptions {
    std::uint64_t seed = 0;
    int depth = 1;
    int count = 1;  ///< at least 1
    std::string generator;
    std::string region;
    std::string stair = "lit";
    std::string prospect;
    std::vector<std::string> packs;
    std::string edition;
    std::string winter;
    bool json = false;
};

struct ConvertOptions {
    std::string map;
};

struct CheckOptions {
    std::vector<std::string> packs;
    std::vector<std::string> paths;  ///< after `packs`. One of the two has something
    bool json = false;
};

struct NewOptions {
    std::string folder;
    bool standalone = false;
};

struct ExportOptions {
    std::string path;
    std::string output;
};

struct ReplayOptions {
    std::string file;
    bool verify = false;
    std::vector<std::string> packs;
    Interface ui = Interface::automatic;
};

struct BotOptions {
    std::optional<std::uint64_t> seed;
    std::string calling;
    std::string load;
    std::vector<std::string> packs;
    std::string edition;
    std::string winter;
    std::string map;
};

struct SimulateOptions {
    std::string policy;  ///< given, unless `report` or `from` is
    std::uint64_t first_seed = 0;
    std::uint64_t last_seed = 0;  ///< included, and not before the first
    std::string calling;
    int jobs = 0;  ///< 0 when not given
    std::vector<std::string> packs;
    std::string edition;
    std::string winter;
    bool json = false;
    std::string report;
    std::vector<std::string> from;  ///< results to read instead of playing; the seeds are then not given
    std::string keep;
};

int run_play(const PlayOptions& options);
int run_roam(const RoamOptions& options);
int run_generate(const GenerateOptions& options);
int run_convert(const ConvertOptions& options);
int run_check(const CheckOptions& options);
int run_new(const NewOptions& options);
int run_export(const ExportOptions& options);
int run_replay(const ReplayOptions& options);
int run_bot(const BotOptions& options);
int run_simulate(const SimulateOptions& options);

}  // namespace wickdelve::cli
