#include "loading/maps/named_grid.hpp"

#include <fmt/format.h>

#include "content/text.hpp"

namespace wickdelve {
namespace {

constexpr char32_t first_pile_glyph = 0xF0000;  // for private use
constexpr std::size_t most_piles = 20'000;
constexpr std::size_t tallest_pile = 32;

Json json_of_name(const Located<CellName>& name) {
    Json::Array candidates;
    for (const std::string& candidate : name.value.candidates) {
        candidates.push_back({candidate, name.at});
    }
    Json::Object members;
    members.push_back({"candidates", name.at, {std::move(candidates), name.at}});
    members.push_back({"isObject", name.at, {name.value.is_object, name.at}});
    return {std::move(members), name.at};
}

}  // namespace

std::size_t NamedGrid::add_name(Located<CellName> name) {
    names_.push_back(std::move(name));
    return names_.size() - 1;
}

void NamedGrid::lay(Point cell, std::size_t name) {
    char32_t& glyph = cells_[cell];
    if (const auto known = with_one_more_.find({glyph, name}); known != with_one_more_.end()) {
        glyph = known->second;
        return;
    }
    std::vector<std::size_t> pile =
        glyph == U' ' ? std::vector<std::size_t>{} : piles_[glyph - first_pile_glyph];
    is_past_limit_ = is_past_limit_ || piles_.size() == most_piles || pile.size() == tallest_pile;
    if (!is_past_limit_) {
        pile.push_back(name);
        glyph = with_one_more_[{glyph, name}] = first_pile_glyph + static_cast<char32_t>(piles_.size());
        piles_.push_back(std::move(pile));
    }
}

std::optional<Drawing> NamedGrid::finish(Reading& reading, MapFormat format, Position first_row,
                                         std::span<const int> lines) const {
    if (is_past_limit_) {
        reading.error(first_row,
                      fmt::format("the map is past the limit of {} different cells, or {} things on one",
                                  most_piles, tallest_pile));
        return std::nullopt;
    }
    Json::Array rows;
    std::set<char32_t> used;
    for (int y = 0; y < cells_.height(); ++y) {
        std::string row;
        for (int x = 0; x < cells_.width(); ++x) {
            row += utf8_of(cells_[{x, y}]);
            used.insert(cells_[{x, y}]);
        }
        Position at = first_row;
        at.line = lines.empty() ? at.line : lines[static_cast<std::size_t>(y)];
        rows.push_back({std::move(row), at});
    }
    Json::Object piles;
    for (char32_t glyph = first_pile_glyph; const std::vector<std::size_t>& pile : piles_) {
        if (used.contains(glyph)) {
            Json::Array names;
            for (const std::size_t name : pile) {
                names.push_back(json_of_name(names_[name]));
            }
            piles.push_back({utf8_of(glyph), first_row, {std::move(names), first_row}});
        }
        ++glyph;
    }
    reading.count_values(first_row, rows.size() + piles.size());
    Json::Object members;
    members.push_back({"terrainRows", first_row, {std::move(rows), first_row}});
    members.push_back({std::string{cell_names_field}, first_row, {std::move(piles), first_row}});
    return Drawing{{std::move(members), first_row}, format};
}

}  // namespace wickdelve
