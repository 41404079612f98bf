#include "fuzz/readers/readers.hpp"

#include <fstream>
#include <ranges>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wickdelve::fuzz {

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"run", read_run, run_seeds},
        Reader{"link", read_link, link_seeds},
        Reader{"settings", read_settings, settings_seeds},
        Reader{"progress", read_progress, progress_seeds},
        Reader{"requests", read_requests, request_seeds},
        Reader{"map", read_map, map_seeds},
        Reader{"xp", read_xp, xp_seeds},
        Reader{"tiled", read_tiled, tiled_seeds},
        Reader{"csv", read_csv, csv_seeds},
        Reader{"pack", read_pack, pack_seeds},
    };
    return all;
}

Inputs parts_of(std::string_view input) {
    return input.empty() ? Inputs{""} : input | std::views::split('\f') | std::ranges::to<Inputs>();
}

std::string joined(const Inputs& parts) {
    return fmt::format("{}", fmt::join(parts, "\f"));
}

void promise(bool is_kept, std::string_view what, std::source_location where) {
    if (!is_kept) {
        throw std::logic_error{fmt::format("{}:{}: {}", where.file_name(), where.line(), what)};
    }
}

std::string bytes_of(const std::filesystem::path& file) {
    const std::ifstream in{file, std::ios::binary};
    promise(in.good(), file.string() + " cannot be read");
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return bytes.str();
}

}  // namespace wickdelve::fuzz
