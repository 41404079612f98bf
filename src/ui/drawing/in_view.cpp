#include "ui/drawing/in_view.hpp"

#include <fmt/format.h>

#include "content/model/art.hpp"
#include "ui/palette.hpp"
#include "ui/words/places.hpp"
#include "ui/words/scene.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

constexpr std::string_view look_verb = "look ";

void add_listing(std::vector<Listing>& listings, Listing listing) {
    const auto same = std::ranges::find_if(listings, [&](const Listing& each) {
        return each.name == listing.name && each.state.text == listing.state.text;
    });
    if (same == listings.end()) {
        listings.push_back(std::move(listing));
    } else {
        ++same->count;
    }
}

}  // namespace

std::string Listing::label() const {
    return count > 1 ? fmt::format("{} ×{}", name, count) : name;
}

void draw_figure(screen::Canvas& canvas, Rect box, const Listing& listing) {
    const bool has_own_color = listing.figure != nullptr && listing.figure->color;
    canvas.put_icon(box, shape_of(screen::glyphs_of(listing.icon.text).at(0), listing.figure),
                    has_own_color ? rgb(*listing.figure->color) : listing.icon.color);
}

Listing listing_of(const Pack& pack, const MonsterView& monster) {
    return {icon_of(pack[monster.kind]), pack[monster.kind].name, state_of(pack, monster), monster.position,
            figure_of(pack, monster.kind)};
}

const MonsterView* foremost(const View& view) {
    const auto found =
        std::ranges::find_if(view.monsters, [](const MonsterView& each) { return each.threat.has_value(); });
    return found != view.monsters.end() ? &*found : view.monsters.empty() ? nullptr : &view.monsters.front();
}

std::vector<Listing> other_listings(const View& view) {
    const Pack& pack = *view.pack;
    std::vector<Listing> listings;
    for (const MonsterView& monster : view.monsters) {
        if (&monster != foremost(view)) {
            Listing listing = listing_of(pack, monster);
            if (!monster.statuses.empty() && !monster.threat) {
                const Status& status = pack[monster.statuses.front().status];
                listing.state = {status.name, rgb(status.color)};
            }
            add_listing(listings, listing);
        }
    }
    std::vector<Listing> things;
    for (const MonsterView& other : view.others) {
        Listing listing = listing_of(pack, other);
        if (other.side == Side::friend_ && other.health < other.max_health) {
            // There is room for one or the other, and being in tow goes without saying.
            listing.state.text =
                other.is_in_tow ? fmt::format("{}/{}", other.health, other.max_health) : listing.state.text;
        }
        if (!other.is_remembered) {
            add_listing(other.side == Side::friend_ ? listings : things, listing);
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (view.sees(lying.position)) {
            add_listing(things, {icon_of(pack, lying.item),
                                 label_of(pack, lying.item),
                                 {},
                                 lying.position,
                                 figure_of(pack, lying.item)});
        }
    }
    for (const auto& [id, at] :
         terrain_in_view(view, [](const Terrain& each) { return each.is_notable || each.is_harmful; })) {
        const Stair* stair = pack[id].role == Role::exit ? stair_at(view, at) : nullptr;
        const Prospect* below = stair != nullptr ? pack.prospect_of(stair->to) : nullptr;
        things.push_back({icon_of(pack[id]), pack[id].name,
                          below != nullptr
                              ? screen::Phrase{below->name, palette::gold}
                              : screen::Phrase{pack[id].is_harmful ? "harmful" : "", palette::danger},
                          at, figure_of(pack, id)});
    }
    std::ranges::stable_sort(
        things, {}, [&](const Listing& each) { return squared_distance(each.at, view.player.position); });
    listings.insert(listings.end(), things.begin(), things.end());
    return listings;
}

std::string look_button(const View& view, Point at) {
    return std::string{look_verb} + bearing(view.player.position, at);
}

std::optional<Point> tile_of_button(const View& view, std::string_view button) {
    const auto offset =
        button.starts_with(look_verb) ? read_offset(button.substr(look_verb.size())) : std::nullopt;
    return offset ? std::optional{view.player.position + *offset} : std::nullopt;
}

}  // namespace wickdelve::ui
