#include "loading/art/figures.hpp"

#include <fmt/format.h>

#include "content/figures/outline.hpp"
#include "content/seed.hpp"
#include "content/text.hpp"
#include "loading/art/icons.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view where_icons_are =
    "; the desktop game and its exports take any name from game-icons.net, but a browser has only those of "
    "the packs that come with the game";

Figure figure_with(std::string_view outline) {
    return {.outline = std::make_shared<const std::string>(outline),
            .key = static_cast<std::uint32_t>(hash_text(outline))};
}

/// A rectangle for each run of dots.
std::string outline_of_row(std::u32string_view row, std::size_t y) {
    constexpr std::u32string_view blanks = U". ";
    std::string outline;
    for (std::size_t x = row.find_first_not_of(blanks); x < row.size();) {
        const std::size_t end = std::min(row.find_first_of(blanks, x), row.size());
        outline += fmt::format("M{} {}H{}v1H{}", x, y, end, x);
        x = row.find_first_not_of(blanks, end);
    }
    return outline;
}

}  // namespace

ArtEntry read_art_entry(Reading& reading, const JsonMember& member) {
    ArtEntry entry;
    if (member.value.string() != nullptr) {
        entry.icon = &member.value;
    } else if (member.value.object() != nullptr) {
        read(reading, member.value, member.key, entry);
    } else if (!member.value.is_null()) {
        reading.wrong_type(member.value, member.key, "an icon's name in quotes, or an object in { }");
    }
    return entry;
}

FigureReader::FigureReader(Reading& reading, const ArtText::mapped_type& icons) : reading_{reading} {
    for (const auto& [name, icon] : icons) {
        icons_.emplace(name,
                       icon.value.array() != nullptr ? from_dots(icon.value) : from_outline(icon.value));
        names_.push_back(name);
    }
    for (const auto& [name, outline] : built_in_icons()) {
        names_.emplace_back(name);
    }
}

std::optional<Figure> FigureReader::figure(const ArtEntry& entry) {
    std::vector<const Json*> shapes{entry.icon, entry.outline, entry.dots};
    std::erase(shapes, nullptr);
    if (shapes.size() > 1) {
        reading_.error(shapes[1]->at, R"(a figure takes only one of "icon", "outline" and "dots")");
    }
    if (shapes.size() != 1) {
        return std::nullopt;
    }
    Figure figure = entry.icon != nullptr      ? from_icon(*entry.icon)
                    : entry.outline != nullptr ? from_outline(*entry.outline)
                                               : from_dots(*entry.dots);
    if (!figure.outline) {
        return std::nullopt;
    }
    figure.size = entry.size;
    figure.is_mirrored = entry.is_mirrored;
    figure.color = entry.color;
    figure.key =
        std::max(1U, figure.key + static_cast<std::uint32_t>(2 * figure.size + (entry.is_mirrored ? 1 : 0)));
    return figure;
}

Figure FigureReader::from_icon(const Json& name) {
    if (name.string() == nullptr) {
        reading_.wrong_type(name, "icon", "a name in quotes");
        return {};
    }
    const std::string& wanted = *name.string();
    if (const auto known = icons_.find(wanted); known != icons_.end()) {
        return known->second;
    }
    if (const auto built_in = built_in_icons().find(wanted); built_in != built_in_icons().end()) {
        return icons_.emplace(wanted, figure_with(built_in->second)).first->second;
    }
    // Only a warning, since a pack must open wherever it is taken, and the page has few of the icons.
    const std::string hint = reading_.suggest(bare_icon_name(wanted), names_);
    reading_.warn(name.at, fmt::format("there is no icon {}, so the glyph is drawn{}", in_quotes(wanted),
                                       hint.empty() ? where_icons_are : hint));
    return {};
}

Figure FigureReader::from_outline(const Json& outline) {
    if (outline.string() == nullptr) {
        reading_.wrong_type(outline, "outline", "SVG path data in quotes");
        return {};
    }
    const auto polygons = polygons_of(*outline.string());
    if (!polygons) {
        reading_.error(outline.at, "this outline is broken: " + polygons.error());
        return {};
    }
    if (std::ranges::all_of(*polygons, [](const Polygon& polygon) { return polygon.size() < 3; })) {
        reading_.error(outline.at,
                       "this outline encloses nothing; shapes are filled, and lines are not drawn");
        return {};
    }
    return figure_with(*outline.string());
}

Figure FigureReader::from_dots(const Json& rows) {
    const int errors = reading_.error_count();
    std::string outline;
    std::size_t width = 0;
    std::size_t height = 0;
    for (const Json& given : read_items(reading_, rows, "dots", max_dots_side)) {
        std::string text;
        read(reading_, given, "dots", text);
        std::u32string row = characters_of(text);
        std::ranges::transform(row, row.begin(), plain_space);
        if (row.size() > max_dots_side) {
            reading_.error(given.at, fmt::format("this row is past the limit of {} dots", max_dots_side));
        }
        width = std::max(width, row.size());
        outline += outline_of_row(row, height++);
    }
    if (reading_.error_count() > errors) {
        return {};
    }
    if (outline.empty()) {
        reading_.error(rows.at, R"(these rows have no dots; draw with "#", and leave "." or a space blank)");
        return {};
    }
    return figure_with(outline + fmt::format("M0 0M{} {}", width, height));  // the corners keep blank edges
}

}  // namespace wickdelve
