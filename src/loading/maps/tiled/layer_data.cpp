#include "loading/maps/tiled/layer_data.hpp"

#include <charconv>

#include <fmt/format.h>

#include "loading/codecs/base64.hpp"
#include "loading/codecs/codecs.hpp"
#include "loading/maps/tiled/files.hpp"

namespace wickdelve {
namespace {

using TileNumbers = std::vector<std::uint32_t>;

/// Each of these stops at the first thing that is no number, and so gives too few.
TileNumbers numbers_in_list(std::span<const Json> list) {
    TileNumbers numbers;
    for (const Json& item : list) {
        if (item.integer() == nullptr) {
            break;
        }
        numbers.push_back(static_cast<std::uint32_t>(*item.integer()));
    }
    return numbers;
}

TileNumbers numbers_in_text(std::string_view text) {
    TileNumbers numbers;
    for (std::uint32_t number = 0;; numbers.push_back(number)) {
        text.remove_prefix(std::min(text.find_first_not_of(", \t\r\n"), text.size()));
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{}) {
            return numbers;
        }
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
}

TileNumbers numbers_in_bytes(std::string_view bytes) {
    TileNumbers numbers(bytes.size() / 4);
    for (std::size_t index = 0; index < numbers.size() * 4; ++index) {
        numbers[index / 4] |= std::uint32_t{static_cast<std::uint8_t>(bytes[index])} << (index % 4 * 8);
    }
    return numbers;
}

}  // namespace

std::expected<std::vector<std::uint32_t>, std::string> tiles_of_layer(const Json& layer, std::size_t count) {
    const std::string compression = text_in(layer, "compression");
    if (!compression.empty() && compression != "zlib" && compression != "gzip") {
        return std::unexpected{fmt::format("layers compressed with {} cannot be read; in Tiled's Map "
                                           "Properties, set Tile Layer Format to CSV",
                                           in_quotes(compression))};
    }
    TileNumbers numbers;
    if (text_in(layer, "encoding") == "base64") {
        std::optional<std::string> bytes = from_base64(text_in(layer, "data"));
        if (bytes && !compression.empty()) {
            bytes = inflated(*bytes, count * 4);
        }
        numbers = numbers_in_bytes(bytes.value_or(""));
    } else {
        const std::span<const Json> list = list_in(layer, "data");
        numbers = list.empty() ? numbers_in_text(text_in(layer, "data")) : numbers_in_list(list);
    }
    if (numbers.size() != count) {
        return std::unexpected{fmt::format("the layer {} is damaged: it does not hold the map's {} tiles",
                                           in_quotes(text_in(layer, "name")), count)};
    }
    std::ranges::transform(numbers, numbers.begin(), unflipped);
    return numbers;
}

}  // namespace wickdelve
