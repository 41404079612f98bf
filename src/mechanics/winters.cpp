#include "mechanics/winters.hpp"

#include <fmt/format.h>

#include "content/problem.hpp"

namespace wickdelve {

std::span<const Winter> winters_up_to(const Pack& pack, int winter) {
    return std::span{pack.winters.entries}.first(static_cast<std::size_t>(winter));
}

std::expected<int, std::string> winter_named(const Pack& pack, std::string_view text) {
    for (int winter = 0; winter <= pack.last_winter(); ++winter) {
        if (text == std::to_string(winter)) {
            return winter;
        }
    }
    return std::unexpected{fmt::format("there is no winter {}: {}", in_quotes(text),
                                       pack.last_winter() == 0
                                           ? "this game has none"
                                           : fmt::format("they go from 0 to {}", pack.last_winter()))};
}

void apply_winters(const Pack& pack, int winter, Grid<Tile>& tiles) {
    for (const Winter& each : winters_up_to(pack, winter)) {
        for (const auto& [from, to] : each.terrain) {
            for (Tile& tile : tiles.cells()) {
                if (tile[pack[from].layer] == from) {
                    tile[pack[to].layer] = to;
                }
            }
        }
    }
}

}  // namespace wickdelve
