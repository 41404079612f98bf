#include "ui/menus/town/finale.hpp"

#include "ui/menus/full_screen_menu.hpp"
#include "ui/menus/sheet.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/column.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

constexpr int epilogue_width = 76;

constexpr float catching_seconds = 3;
constexpr float seconds_per_floor = 0.85F;
constexpr float most_climbing_seconds = 11;
constexpr float thawing_seconds = 2.6F;

using SharedVictory = std::shared_ptr<const Victory>;

/// `thaw` lights the windows too, from the middle of the town outwards.
Skyline skyline_after(const Victory& victory, float thaw) {
    Skyline skyline{.thaw = thaw};
    const Table<Deed>& deeds = victory.pack->deeds;
    for (const DeedId id : deeds.ids()) {
        const bool is_done = std::ranges::contains(victory.deeds, id);
        const float out =
            std::abs((static_cast<float>(id.index) / static_cast<float>(deeds.entries.size())) - 0.5F);
        const bool is_lit = is_done || victory.town.window_of(deeds[id].id) != nullptr;
        const float light = is_lit ? std::clamp(4 * (thaw - out), 0.0F, 1.0F) : 0;
        skyline.houses.push_back({light, is_done && light >= 1 && !deeds[id].homecoming.empty()});
    }
    return skyline;
}

std::string remark_on_oil(const Finale& finale, int oil) {
    std::string remark;
    for (const OilRemark& each : finale.oil) {
        remark = oil >= each.at_least ? each.text : remark;
    }
    constexpr std::string_view blank = "{oil}";
    for (std::size_t at = 0; (at = remark.find(blank)) != std::string::npos;) {
        remark.replace(at, blank.size(), std::to_string(oil));
    }
    return remark;
}

Paragraphs epilogue_of(const Victory& victory) {
    const Finale& finale = *victory.pack->laws.finale;
    std::string home;
    for (const DeedId id : victory.deeds) {
        const std::string& line = (*victory.pack)[id].homecoming;
        home += (home.empty() || line.empty() ? "" : " ") + line;
    }
    Paragraphs paragraphs{{{victory.text, palette::bright}},
                          {{home.empty() ? finale.alone : home, palette::story}},
                          {{remark_on_oil(finale, victory.oil), palette::warning}}};
    std::erase_if(paragraphs, [](const screen::Text& text) { return text.front().text.empty(); });
    return paragraphs;
}

void open_epilogue(Ui& ui, const SharedVictory& victory) {
    const Paragraphs paragraphs = epilogue_of(*victory);
    const std::string heading = victory->pack->laws.words.lines.won;
    Sheet sheet{.width = epilogue_width, .light = lamp_color};
    sheet.draw = [heading, paragraphs](const Ui&, screen::Canvas& canvas, Point corner, int width) {
        Column column{canvas, {corner.x, corner.y, width, INT16_MAX}};
        column.row({{heading, palette::gold, true}});
        for (const screen::Text& paragraph : paragraphs) {
            column.gap();
            column.wrapped(paragraph);
        }
        return column.next().y - corner.y;
    };
    sheet.picture = [victory](const Ui&, screen::Canvas& canvas, Rect box, int) {
        Sketch sketch{canvas, box};
        draw_skyline(sketch, skyline_after(*victory, 1), box.height);
        std::move(sketch).put_on(canvas);
    };
    for (const screen::Text& paragraph : paragraphs) {
        sheet.lines.push_back(screen::plain(paragraph));
    }
    ui.open<SheetPage>(std::move(sheet), [heading](const Ui&) {
        return Menu{.title = heading, .items = {{.label = "Go on", .choose = closing()}}, .can_close = false};
    });
}

class ClimbPage : public Page {
public:
    ClimbPage(SharedVictory victory, screen::Time now) : victory_{std::move(victory)}, began_at_{now} {}

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        constexpr int frame_ms = 33;
        constexpr int terminal_frame_ms = 80;
        const Rect all = canvas.bounds();
        const float seconds = static_cast<float>(ui.now() - began_at_) / 1000;
        const float height = std::max(seconds - catching_seconds, 0.0F) / climbing_seconds() * rungs();
        const float thaw = std::clamp(
            (seconds - catching_seconds - climbing_seconds() + 0.3F) / (0.8F * thawing_seconds), 0.0F, 1.0F);
        draw_climb(canvas, {0, 0, all.width, all.height - 1},
                   {.floors = victory_->floors,
                    .town = skyline_after(*victory_, thaw),
                    .town_rows = picture_rows_on(ui),
                    .fire = std::clamp((seconds - 0.6F) / (0.5F * catching_seconds), 0.0F, 1.0F),
                    .height = height,
                    .seconds = seconds});
        const screen::Text caption{{caption_at(height), palette::gold, true}};
        canvas.write_centred({0, all.height - 1}, all.width, caption);
        const screen::Text hint{{ui.device.is_touch ? "tap to skip " : "any key skips ", palette::faint}};
        if (screen::width_of(caption) + (2 * screen::width_of(hint)) + 2 <= all.width) {
            canvas.write_right({0, all.height - 1}, all.width, hint);
        }
        canvas.redraw_in = ui.device.is_terminal ? terminal_frame_ms : frame_ms;
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        return {.title = victory_->pack->laws.words.lines.won,
                .lines = {victory_->pack->laws.finale->heading},
                .buttons = {{"skip", "Skip"}}};
    }

    bool interrupt(Ui& ui) override {
        on_time(ui);
        return true;
    }

    [[nodiscard]] std::optional<screen::Time> wake_at(const Ui& /*ui*/) const override {
        return began_at_ +
               static_cast<screen::Time>(1000 * (catching_seconds + climbing_seconds() + thawing_seconds));
    }

    void on_time(Ui& ui) override { ui.pop(); }

private:
    [[nodiscard]] float rungs() const { return static_cast<float>(victory_->floors.size() + 1); }
    [[nodiscard]] float climbing_seconds() const {
        return std::min(rungs() * seconds_per_floor, most_climbing_seconds);
    }

    [[nodiscard]] std::string caption_at(float height) const {
        const auto rung = static_cast<std::size_t>(std::lround(height));
        const Laws& laws = victory_->pack->laws;
        return rung == 0                        ? laws.finale->heading
               : rung > victory_->floors.size() ? laws.town
                                                : victory_->floors[rung - 1].caption();
    }

    SharedVictory victory_;
    screen::Time began_at_;
};

}  // namespace

void open_finale(Ui& ui, Victory victory) {
    const auto shared = std::make_shared<const Victory>(std::move(victory));
    open_epilogue(ui, shared);
    if (!shared->floors.empty()) {
        ui.open<ClimbPage>(shared, ui.now());
    }
}

}  // namespace wickdelve::ui
