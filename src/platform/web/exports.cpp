// What the page may call: one function for each kind of input.
#include <cstdint>
#include <utility>

#include "platform/web/bridge.hpp"
#include "platform/web/frame.hpp"

namespace wickdelve::web {
namespace {

void update(const app::Input& input) {
    send_frame(page().app->update(input, page().now));
}

}  // namespace

WICKDELVE_EXPORT(set_time)(double now, double unix_ms) {
    page().unix_ms = static_cast<std::int64_t>(unix_ms);
    page().now = static_cast<screen::Time>(now);
}

/// The seed.
WICKDELVE_EXPORT(launch_seed)() {
    page().launch.seed = take_string();
}

/// The edition, as the link gives it.
WICKDELVE_EXPORT(launch_edition)() {
    page().launch.edition = take_string();
}

/// The winter, as the link gives it.
WICKDELVE_EXPORT(launch_winter)() {
    page().launch.winter = take_string();
}

WICKDELVE_EXPORT(launch_daily)() {
    page().launch.daily = true;
}

/// A map's id, or an empty string for a new dungeon.
WICKDELVE_EXPORT(launch_roam)() {
    page().launch.mode = app::Launch::Mode::roam;
    if (std::string id = take_string(); !id.empty()) {
        page().launch.map_id = std::move(id);
    }
}

/// What a link's fragment held.
WICKDELVE_EXPORT(launch_replay)() {
    page().launch.mode = app::Launch::Mode::replay;
    page().launch.shared_replay = take_string();
}

/// The files of an exported game.
WICKDELVE_EXPORT(launch_files)() {
    page().launch.files = take_files();
}

WICKDELVE_EXPORT(start)(std::uint64_t entropy, bool prefers_reduced_motion, app::Host::Workshop workshop) {
    const app::Host host{.kind = app::Host::Kind::web,
                         .entropy = entropy,
                         .unix_ms = [] { return page().unix_ms; },
                         .prefers_reduced_motion = prefers_reduced_motion,
                         .workshop = workshop};
    page().app = std::make_unique<app::App>(std::move(page().launch), host);
}

/// The key's code.
WICKDELVE_EXPORT(key_down)(char32_t character, bool shift, bool control, bool will_release) {
    update(screen::KeyDown{take_string(), character, shift, control, will_release});
}

/// The key's code.
WICKDELVE_EXPORT(key_up)() {
    update(screen::KeyUp{take_string()});
}

/// For each key, its code and then its label's code point in decimal.
WICKDELVE_EXPORT(key_labels)() {
    const std::vector<std::string> strings = take_strings();
    screen::KeyLabels labels;
    for (std::size_t i = 0; i + 1 < strings.size(); i += 2) {
        labels.by_code[strings[i]] = static_cast<char32_t>(std::stoi(strings[i + 1]));
    }
    update(std::move(labels));
}

/// The text.
WICKDELVE_EXPORT(text_typed)() {
    update(screen::TextTyped{take_string()});
}

/// The line.
WICKDELVE_EXPORT(line_typed)() {
    update(screen::LineTyped{take_string()});
}

/// The button's id.
WICKDELVE_EXPORT(button_pressed)() {
    update(screen::ButtonPressed{take_string()});
}

WICKDELVE_EXPORT(pointer)(screen::Pointer::Phase phase, screen::Pointer::Kind kind, int finger, float x,
                          float y) {
    update(screen::Pointer{phase, kind, finger, x, y});
}

WICKDELVE_EXPORT(wheel)(int notches) {
    update(screen::Wheel{.notches = notches});
}

WICKDELVE_EXPORT(pad_button)(screen::PadButton::Name name, bool is_down) {
    update(screen::PadButton{name, is_down});
}

WICKDELVE_EXPORT(resized)(int columns, int rows, bool is_touch, int cell_pixels, float density) {
    update(screen::Resized{.columns = columns,
                           .rows = rows,
                           .is_touch = is_touch,
                           .cell_pixels = cell_pixels,
                           .density = density});
}

/// Not an input: the page calls it once for each frame that it shows, however many inputs came before.
WICKDELVE_EXPORT(paint)() {
    send_artwork();
}

WICKDELVE_EXPORT(focus_lost)() {
    update(screen::FocusLost{});
}

WICKDELVE_EXPORT(woken)() {
    update(screen::Woken{});
}

/// What was read, or the cause of a failure.
WICKDELVE_EXPORT(stored)(int id, app::Stored::Result result) {
    update(app::Stored{id, result, take_string()});
}

/// The files.
WICKDELVE_EXPORT(files_dropped)() {
    update(app::FilesDropped{take_files()});
}

/// A page never knows that it will not be shown again.
WICKDELVE_EXPORT(hidden)() {
    update(app::Leaving{.for_good = false});
}

/// A run file. Plays its log and sends back the last hash, or what went wrong: this is how tests show that
/// the module which ships plays the same game as the native program.
WICKDELVE_EXPORT(verify)() {
    send_bytes(app::verified_hash(take_string()));
}

}  // namespace wickdelve::web
