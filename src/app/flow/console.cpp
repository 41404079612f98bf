#include "app/flow/console.hpp"

#include <fmt/format.h>

#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/own_words.hpp"
#include "loading/load.hpp"
#include "ui/palette.hpp"
#include "ui/play/play.hpp"

namespace wickdelve::app {
namespace {

constexpr int console_width = 60;

/// One thing to ask for. `words` name it exactly: "monster rat".
struct ConsoleEntry {
    std::string group;
    ConsoleCommand order;
    std::string name;
    std::string words;
};

using ConsoleEntries = std::vector<ConsoleEntry>;

/// By `ConsoleVerb`. A search reads these too, so none names another kind.
constexpr std::string_view verb_descriptions[] = {
    "appears ahead of you",        "is set down beside you", "is yours at once",
    "is built ahead of you",       "takes you there",        "takes you there, or makes this one afresh",
    "makes you as good as new",    "shows all that is here", "leaves you alone here",
    "takes you to its first floor"};
static_assert(std::size(verb_descriptions) == static_cast<std::size_t>(ConsoleVerb::region) + 1);

/// A dropped map brings a pack of its own.
const Pack& pack_in_play(const Session& session) {
    return *(session.roaming ? session.roaming->run : session.playing->save->run).view().pack;
}

void run_in_roam(Session& session, Roaming& roaming, ConsoleCommand order) {
    const auto result = roaming.run.use_console(order);
    if (result && order.what == ConsoleVerb::map) {
        roaming.map_id = pack_in_play(session).atlas->maps.entries[static_cast<std::size_t>(order.which)].id;
    } else if (result && (order.what == ConsoleVerb::floor || order.what == ConsoleVerb::region)) {
        roaming.map_id.clear();
    }
    session.ui.pop_to(*roaming.page);
    roaming.page->witness(session.ui, console_news(result));
}

void carry_out(Session& session, ConsoleCommand order) {
    if (session.roaming) {
        run_in_roam(session, *session.roaming, order);
    } else {
        run_console_command(session, order);
    }
}

/// What the pack has added comes first, since that is what its maker wants to try.
template <class T>
void offer_table(ConsoleEntries& offers, std::string_view group, ConsoleVerb what, const Table<T>& table,
                 const Table<T>& core) {
    const std::string kind{enum_name(what)};
    for (const bool is_added : {true, false}) {
        for (int index = 0; const T& entry : table.entries) {
            ConsoleEntry offer{std::string{group}, {what, index++}, entry.id, kind + " " + entry.id};
            if constexpr (requires { entry.name; }) {
                offer.name = entry.name;
            }
            if (is_added == !core.find(entry.id)) {
                offers.push_back(std::move(offer));
            }
        }
    }
}

ConsoleEntries console_entries(const Pack& pack) {
    const Pack& core = *core_pack(pack.edition);
    ConsoleEntries offers{{"", {ConsoleVerb::heal}, "Heal and refill", "heal"},
                          {"", {ConsoleVerb::reveal}, "Reveal the floor", "reveal"},
                          {"", {ConsoleVerb::clear}, "Clear the floor of monsters", "clear"}};
    offer_table(offers, "Monsters", ConsoleVerb::monster, pack.monsters, core.monsters);
    offer_table(offers, "Items", ConsoleVerb::item, pack.items, core.items);
    offer_table(offers, reworded(pack, "Boons"), ConsoleVerb::boon, pack.boons, core.boons);
    offer_table(offers, "Vaults", ConsoleVerb::vault, pack.atlas->vaults, core.atlas->vaults);
    for (int depth = pack.has_prologue ? 0 : 1; depth <= pack.last_depth(); ++depth) {
        std::string region;
        for (const FloorHeading& floor :
             std::ranges::equal_range(pack.floors, depth, {}, &FloorHeading::depth)) {
            region += (region.empty() ? "" : " or ") + floor.region;
        }
        offers.push_back({"Floors",
                          {ConsoleVerb::floor, depth},
                          fmt::format("Floor {}: {}", depth, region),
                          fmt::format("floor {}", depth)});
    }
    offer_table(offers, "Regions", ConsoleVerb::region, pack.atlas->regions, core.atlas->regions);
    offer_table(offers, "Maps", ConsoleVerb::map, pack.atlas->maps, core.atlas->maps);
    return offers;
}

screen::Phrase console_icon(const Pack& pack, ConsoleCommand order) {
    const auto index = static_cast<std::size_t>(order.which);
    if (order.what == ConsoleVerb::monster) {
        const Monster& monster = pack.monsters.entries[index];
        return {screen::to_utf8(monster.glyph), ui::rgb(monster.color)};
    }
    if (order.what == ConsoleVerb::item) {
        const Item& item = pack.items.entries[index];
        return {screen::to_utf8(item.family ? pack[item.family].glyph : item.glyph), ui::rgb(item.color)};
    }
    return {};
}

ui::MenuItem console_item(Session& session, const ConsoleEntry& offer) {
    const bool is_thing = !offer.group.empty() && offer.order.what != ConsoleVerb::floor;
    const std::string_view effect = verb_descriptions[static_cast<std::size_t>(offer.order.what)];
    screen::Text detail;
    // Read out with every line of a list, it would be noise.
    if (!session.ui.device.is_text) {
        detail = {{offer.words, ui::palette::gold}, {fmt::format(" {}.", effect), ui::palette::faint}};
    }
    return {.label = offer.name,
            .choose = [&session, order = offer.order](ui::Ui&) { carry_out(session, order); },
            .value = is_thing ? std::string{enum_name(offer.order.what)} : "",
            .detail = detail,
            .icon = console_icon(pack_in_play(session), offer.order)};
}

void open_console_list(Session& session, const ConsoleEntries& offers) {
    ui::Menu menu{.title = "Console", .width = console_width, .is_searchable = true};
    for (std::string_view group; const ConsoleEntry& offer : offers) {
        if (std::exchange(group, offer.group) != offer.group) {
            menu.items.push_back({.label = std::string{group}, .is_heading = true});
        }
        menu.items.push_back(console_item(session, offer));
    }
    session.ui.open<ui::MenuPage>(std::move(menu));
}

/// For where hundreds of lines cannot be searched, or would all be read out.
void open_console_groups(Session& session, const ConsoleEntries& offers) {
    ui::Menu menu{.title = "Console", .width = console_width};
    if (session.ui.device.is_text) {
        menu.paragraphs.push_back(
            {{"On the map you can also type console and what you want: console floor 1."}});
    }
    for (auto first = offers.begin(), last = first; first != offers.end(); first = last) {
        if (first->group.empty()) {
            menu.items.push_back(console_item(session, *last++));
            continue;
        }
        last = std::find_if(first, offers.end(),
                            [&](const ConsoleEntry& offer) { return offer.group != first->group; });
        menu.items.push_back(
            {.label = first->group, .choose = [&session, group = ConsoleEntries(first, last)](ui::Ui&) {
                 open_console_list(session, group);
             }});
    }
    session.ui.open<ui::MenuPage>(std::move(menu));
}

/// Those that the words name outright or, if there are none, those that they are a part of.
ConsoleEntries offers_meant(const ConsoleEntries& offers, const std::string& typed) {
    ConsoleEntries named;
    ConsoleEntries near;
    for (const ConsoleEntry& offer : offers) {
        const std::string words = screen::lower_case(offer.words);
        const std::string name = screen::lower_case(offer.name);
        const std::string kind = words.substr(0, words.find(' ') + 1);
        if (typed == words || typed == name || kind + typed == words || typed == kind + name) {
            named.push_back(offer);
        } else if (words.contains(typed) || name.contains(typed)) {
            near.push_back(offer);
        }
    }
    return named.empty() ? near : named;
}

void open_console(Session& session, std::string_view typed) {
    ConsoleEntries offers = console_entries(pack_in_play(session));
    std::erase_if(offers, [&session](const ConsoleEntry& offer) {
        return session.roaming &&
               (offer.order.what == ConsoleVerb::heal || offer.order.what == ConsoleVerb::boon);
    });
    const ui::Ui& ui = session.ui;
    if (typed.empty()) {
        const bool can_search = !ui.answers_in_words() && !ui.device.is_touch && !ui.device.is_gamepad;
        (can_search ? open_console_list : open_console_groups)(session, offers);
        return;
    }
    const ConsoleEntries meant = offers_meant(offers, screen::lower_case(typed));
    if (meant.empty()) {
        session.ui.say("The console has nothing of that name.");
    } else if (meant.size() == 1) {
        carry_out(session, meant.front().order);
    } else {
        open_console_list(session, meant);
    }
}

}  // namespace

std::function<void(std::string_view)> console_for(Session& session) {
    return [&session](std::string_view typed) { open_console(session, typed); };
}

Events console_news(const std::expected<Events, std::string>& result) {
    return result ? *result : Events{event::Message{result.error(), Tone::warning}};
}

}  // namespace wickdelve::app
