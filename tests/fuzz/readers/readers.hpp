// Each reader of the files that people hand the game, as a function that must survive any bytes. libFuzzer
// calls them with what it invents, and the unit tests with their seeds and with all that it has found.
#pragma once

#include <filesystem>
#include <source_location>
#include <span>
#include <string>
#include <vector>

#include "run/run.hpp"

namespace wickdelve::fuzz {

using Inputs = std::vector<std::string>;

struct Reader {
    std::string_view name;

    /// Uses what it reads a little, and says whether it read. Throws if a promise is broken.
    bool (*read)(std::string_view bytes);

    /// Inputs that it reads. Fixtures are found from the project's root.
    Inputs (*seeds)();
};

std::span<const Reader> readers();

bool read_map(std::string_view bytes);
bool read_xp(std::string_view bytes);
bool read_tiled(std::string_view bytes);
bool read_csv(std::string_view bytes);
bool read_pack(std::string_view bytes);
bool read_run(std::string_view bytes);
bool read_link(std::string_view bytes);
bool read_settings(std::string_view bytes);
bool read_progress(std::string_view bytes);
bool read_requests(std::string_view bytes);

Inputs map_seeds();
Inputs xp_seeds();
Inputs tiled_seeds();
Inputs csv_seeds();
Inputs pack_seeds();
Inputs run_seeds();
Inputs link_seeds();
Inputs settings_seeds();
Inputs progress_seeds();
Inputs request_seeds();

/// One input may hold several files, with a form feed between them. There is always a first part.
Inputs parts_of(std::string_view input);
std::string joined(const Inputs& parts);

void promise(bool is_kept, std::string_view what,
             std::source_location where = std::source_location::current());

std::string bytes_of(const std::filesystem::path& file);

/// Plays legal commands, by chance but always the same for one world.
void dabble(Run& run, int commands);

/// The run must open again, as it was.
void save_and_reload(const Run& run);

/// The arenas, a few turns in.
std::vector<Run> runs_under_way();

}  // namespace wickdelve::fuzz
