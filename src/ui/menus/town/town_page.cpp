#include "ui/menus/town/town_page.hpp"

#include <fmt/format.h>

#include "ui/menus/calling_summary.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/menus/sheet.hpp"
#include "ui/menus/town/skyline.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/column.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/options.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

constexpr int town_width = 108;
constexpr int town_item_width = 25;
constexpr float kindling_ms = 700;
constexpr int kindling_frame_ms = 40;

using SharedVisit = std::shared_ptr<const TownVisit>;

screen::Text about_window(const Pack& pack, const Deed& deed, bool is_lit) {
    screen::Text text{{deed.how + " ", is_lit ? palette::faint : palette::bright}};
    if (const std::string opens = names_of_reward(pack, deed.opens); !opens.empty()) {
        text.push_back({fmt::format("It {} {}.", is_lit ? "opened" : "opens", opens), palette::gold});
    }
    if (is_lit && !deed.flavour.empty()) {
        text.push_back({"\n" + deed.flavour, palette::story});
    }
    return text;
}

void open_window(Ui& ui, const SharedVisit& visit, const Deed& deed) {
    const Pack& pack = *visit->pack;
    const bool is_lit = visit->town.window_of(deed.id) != nullptr;
    const Reward opens = deed.opens;
    Menu menu{.title = capitalised(deed.name), .paragraphs = {about_window(pack, deed, is_lit)}, .width = 64};
    if (opens.calling) {
        menu.paragraphs.insert(menu.paragraphs.end(), {{}, detail_of(pack, pack[opens.calling])});
        menu.portrait = portrait_of(pack, opens.calling);
    }
    if (opens.lantern) {
        menu.paragraphs.insert(menu.paragraphs.end(), {{}, about(pack, pack[opens.lantern])});
    }
    if (opens.start) {
        menu.paragraphs.insert(menu.paragraphs.end(), {{}, about(pack, pack[opens.start])});
    }
    if ((is_lit || ui.settings().opens_everything) && !names_of_reward(pack, opens).empty()) {
        menu.offer("Begin a run with it", closing([visit, opens](Ui&) { visit->begin_with(opens); }));
    }
    ui.open<MenuPage>(std::move(menu));
}

Menu town_menu(const Ui& ui, const SharedVisit& visit) {
    const Pack& pack = *visit->pack;
    Menu menu{.title = capitalised(town_name(pack))};
    menu.abreast = ui.device.is_touch ? 1 : std::max(sheet_width_on(ui, town_width) / town_item_width, 1);
    std::optional<int> first_new;
    std::optional<int> first_dark;
    for (const Deed& deed : pack.deeds.entries) {
        const Town::Window* window = visit->town.window_of(deed.id);
        const bool is_new = window != nullptr && window->is_new;
        first_new = is_new ? first_new.value_or(menu.count()) : first_new;
        first_dark = window == nullptr ? first_dark.value_or(menu.count()) : first_dark;
        menu.items.push_back({.label = capitalised(deed.name),
                              .choose = [visit, &deed](Ui& on) { open_window(on, visit, deed); },
                              .value = is_new                                         ? "new"
                                       : window != nullptr && ui.device.takes_words() ? "lit"
                                                                                      : "",
                              .detail = about_window(pack, deed, window != nullptr),
                              .icon = window != nullptr ? screen::Phrase{"■", palette::warning}
                                                        : screen::Phrase{"□", palette::faint}});
    }
    menu.first_selected = first_new.value_or(first_dark.value_or(0));
    menu.items.push_back(
        {.label = "Export everything",
         .choose = visit->export_all,
         .detail = {{"One file, with the town and all your runs. Import it anywhere.", palette::faint}}});
    return menu;
}

std::string town_summary(const Pack& pack, const Town& town) {
    std::string text = fmt::format("{} of {} lit.", town.count_lit(pack),
                                   counted(static_cast<int>(pack.deeds.entries.size()), "window"));
    if (pack.last_winter() == 0) {
        return text;
    }
    if (town.winters > pack.last_winter()) {
        return text + " Every winter is won.";
    }
    return text + (town.winters > 0
                       ? fmt::format(" Winter {} of {} is open.", town.winters, pack.last_winter())
                       : " A win opens the first winter.");
}

/// New windows light one after another.
void draw_town(const Ui& ui, screen::Canvas& canvas, Rect box, const TownVisit& visit, int selected,
               screen::Time opened_at) {
    Skyline skyline{.pointed_at = selected};
    float due = ui.reduces_motion() ? 1000 : (static_cast<float>(ui.now() - opened_at) / kindling_ms) - 0.4F;
    for (const Deed& deed : visit.pack->deeds.entries) {
        const Town::Window* window = visit.town.window_of(deed.id);
        House& house = skyline.houses.emplace_back(window != nullptr ? 1.0F : 0.0F);
        if (window != nullptr && window->is_new) {
            house.light = std::clamp(due, 0.0F, 1.0F);
            due -= 0.4F;
            canvas.redraw_in = house.light < 1 ? kindling_frame_ms : canvas.redraw_in;
        }
        house.is_home = house.light >= 1 && !deed.homecoming.empty();
    }
    Sketch sketch{canvas, box};
    draw_skyline(sketch, skyline, box.height);
    std::move(sketch).put_on(canvas);
    for (int number = 1; const Oblong front : house_fronts(skyline.houses.size(), {box.width, box.height})) {
        canvas.hotspots.push_back({{static_cast<int>(front.x), static_cast<int>(front.y) / 2,
                                    static_cast<int>(front.width), (static_cast<int>(front.height) + 1) / 2},
                                   std::to_string(number++)});
    }
}

}  // namespace

void open_town(Ui& ui, TownVisit visit) {
    const auto shared = std::make_shared<const TownVisit>(std::move(visit));
    const std::string summary = town_summary(*shared->pack, shared->town);
    const screen::Text heading{{capitalised(town_name(*shared->pack)) + "  ", palette::gold, true},
                               {summary, palette::faint}};
    ui.open<SheetPage>(
        Sheet{.draw =
                  [heading](const Ui&, screen::Canvas& canvas, Point corner, int width) {
                      return canvas.write_wrapped({corner.x, corner.y, width, 3}, heading);
                  },
              .lines = {summary},
              .picture = [shared, opened_at = ui.now()](
                             const Ui& on, screen::Canvas& canvas, Rect box,
                             int selected) { draw_town(on, canvas, box, *shared, selected, opened_at); },
              .width = town_width,
              .light = screen::background},
        [shared](const Ui& on) { return town_menu(on, shared); });
}

std::string state_of(const Pack& pack, const Town& town) {
    const auto unseen = std::ranges::count_if(town.windows, [&](const Town::Window& window) {
        return window.is_new && pack.deeds.find(window.deed);
    });
    return unseen > 0 ? fmt::format("{} new", unseen)
                      : fmt::format("{} of {} lit", town.count_lit(pack), pack.deeds.entries.size());
}

}  // namespace wickdelve::ui
