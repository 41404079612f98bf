#include "content/problems.hpp"

namespace wickdelve {
namespace {

/// The first block of JSON on a page of the manual.
std::string first_example(const std::string& page) {
    constexpr std::string_view fence = "```json\n";
    const std::string text = file_at(page).bytes;
    const std::size_t start = text.find(fence) + fence.size();
    return text.substr(start, text.find("```", start) - start);
}

}  // namespace

TEST_CASE("the manual's examples load") {
    require_none(load_map({"map.json", first_example("docs/maps.md")}).problems);
    require_none(load_pack(std::array{SourceFile{"pack.json", first_example("docs/packs.md")}}).problems);
    CHECK(core_pack_with(first_example("docs/words.md"))->laws.words.nouns.has_value());
}

}  // namespace wickdelve
