#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"

namespace wickdelve::cli {

int run_convert(const ConvertOptions& options) {
    const std::optional<LoadedMap> loaded = open_map(options.map);
    if (!loaded) {
        return exit_bad_input;
    }
    fmt::print("{}", map_as_json(*loaded->pack, loaded->map));
    return exit_done;
}

}  // namespace wickdelve::cli
