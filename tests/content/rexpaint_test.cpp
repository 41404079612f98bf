#include "loading/maps/rexpaint.hpp"

#include "content/problems.hpp"

namespace wickdelve {
namespace {

constexpr Color see_through{255, 0, 255};
constexpr Color rex_ink{1, 2, 3};
constexpr Color rex_paper{4, 5, 6};

std::string rex_numbers(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            bytes += static_cast<char>(static_cast<unsigned>(number) >> shift);
        }
    }
    return bytes;
}

std::string rex_cell(int code, Color bg = rex_paper) {
    std::string bytes = rex_numbers({code});
    for (const std::uint8_t channel : {rex_ink.r, rex_ink.g, rex_ink.b, bg.r, bg.g, bg.b}) {
        bytes += static_cast<char>(channel);
    }
    return bytes;
}

}  // namespace

TEST_CASE("REXPaint cells run down columns, in code page 437, with or without a version") {
    const std::string image =
        rex_numbers({1, 2, 2}) + rex_cell('#') + rex_cell(1) + rex_cell(247) + rex_cell(254);
    for (const std::string& bytes : {image, rex_numbers({-1}) + image}) {
        const auto read = read_rexpaint(bytes);
        REQUIRE(read);
        CHECK(std::ranges::equal(read->glyphs.cells(), std::u32string_view{U"#≈☺■"}));
        CHECK(read->colors[{1, 1}] == CellColors{rex_ink, rex_paper});
    }
}

TEST_CASE("REXPaint layers are flattened, and blanks are floor") {
    const std::string bottom = rex_numbers({3, 1}) + rex_cell('#') + rex_cell('#') + rex_cell(0, see_through);
    const std::string top =
        rex_numbers({3, 1}) + rex_cell('x', see_through) + rex_cell(' ', white) + rex_cell(0, see_through);
    const LoadedMap loaded = load_map({"M.XP", rex_numbers({-1, 2}) + bottom + top});
    REQUIRE(loaded.pack != nullptr);
    CHECK_THAT(map_as_json(*loaded.pack, loaded.map), ContainsSubstring("\"#..\""));
    CHECK(loaded.map.cell_colors[{1, 0}] == CellColors{rex_ink, white});
    CHECK(!loaded.map.cell_colors[{2, 0}]);
}

TEST_CASE("a REXPaint header is not believed") {
    const auto refusal = [](const std::string& bytes) { return read_rexpaint(bytes).error_or("accepted"); };
    CHECK_THAT(refusal(rex_numbers({-1, 10})), ContainsSubstring("1 to 9 layers"));
    CHECK_THAT(refusal(rex_numbers({-1, 1, 4097, 1})), ContainsSubstring("limit of 4096"));
    CHECK_THAT(refusal(rex_numbers({-1, 1, -5, -5})), ContainsSubstring("impossible size"));
    const std::string whole =
        rex_numbers({-1, 2, 1, 1}) + rex_cell('.') + rex_numbers({1, 1}) + rex_cell('.');
    for (std::size_t length = 0; length < whole.size(); ++length) {
        CHECK_THAT(refusal(whole.substr(0, length)), ContainsSubstring("cut short"));
    }
}

}  // namespace wickdelve
