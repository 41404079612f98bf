// What the workshop's module offers beside the game's own functions. Its frame steers the game with the
// first group, and its workers call the second, each of which sends back JSON.
#include <fmt/format.h>

#include "loading/art/icon_set.hpp"
#include "making/export_page.hpp"
#include "making/json_lists.hpp"
#include "making/making.hpp"
#include "platform/web/bridge.hpp"
#include "platform/web/frame.hpp"

namespace wickdelve::web {
namespace {

struct Workshop {
    std::shared_ptr<const Pack> last_good;
    Inspection last_read;  ///< the last in which enough could be read to list its things
};

Workshop& workshop() {
    static Workshop only;
    return only;
}

void steer(const app::Steering& order) {
    send_frame(page().app->steer(order, page().now));
}

}  // namespace

/// The files. Gives whether they are a pack with no errors.
WICKDELVE_EXPORT_GIVING(bool, load_edit)() {
    const LoadedPack loaded = load_pack(take_files());
    workshop().last_good = loaded.pack ? loaded.pack : workshop().last_good;
    return loaded.pack != nullptr;
}

WICKDELVE_EXPORT(show_edit)() {
    send_frame(page().app->reload({.pack = workshop().last_good}, page().now));
}

WICKDELVE_EXPORT(restart)(int seed, int floor) {
    steer(app::steer::Restart{workshop().last_good, seed, floor});
}

/// The drawing's id.
WICKDELVE_EXPORT(play_from)(bool is_vault, int x, int y) {
    steer(app::steer::PlayFrom{take_string(), is_vault, {x, y}});
}

WICKDELVE_EXPORT(rewind)(int moment) {
    steer(app::steer::Rewind{moment});
}

WICKDELVE_EXPORT(position)() {
    send_bytes(page().app->position());
}

/// The files.
WICKDELVE_EXPORT(icons_wanted)() {
    send_bytes(making::json_list(icons_wanted_by(take_files()), json_string));
}

/// The part of the icon set that is wanted, and then the files. Sends the new file's name, and its bytes.
WICKDELVE_EXPORT(file_of_icons)() {
    const std::string set = take_string();
    const std::vector<SourceFile> files = take_files();
    const SourceFile icons = file_of_icons(icons_wanted_by(files), set, files).value();
    send_bytes(json_string(icons.name));
    send_bytes(icons.bytes);
}

/// The drawing whose key is wanted, and then the files.
WICKDELVE_EXPORT(inspect)() {
    const std::string drawing = take_string();
    Inspection inspection = inspect_pack(take_files(), drawing);
    send_bytes(making::inspection_json(inspection));
    workshop().last_good = inspection.checked.pack;
    if (inspection.as_read) {
        workshop().last_read = std::move(inspection);
    }
}

WICKDELVE_EXPORT(things)() {
    send_bytes(making::things_json(workshop().last_read));
}

WICKDELVE_EXPORT(floor_cells)(int floor, unsigned seed) {
    send_bytes(workshop().last_good ? making::floor_json(*workshop().last_good, floor, seed) : "null");
}

/// The map's id.
WICKDELVE_EXPORT(map_cells)() {
    const std::string id = take_string();
    send_bytes(workshop().last_good ? making::map_json(*workshop().last_good, id) : "null");
}

/// Sends the run's file too.
WICKDELVE_EXPORT(let_bot_play)(unsigned seed) {
    const making::Trial trial = making::let_bot_play(workshop().last_good, seed);
    send_bytes(trial.json);
    send_bytes(trial.run);
}

/// The site's page, its licences, the workshop's address and the files. If they have no errors, it sends
/// true and then the game's page.
WICKDELVE_EXPORT(export_page)(bool offers_remix) {
    making::SitePage site{.html = take_string()};
    site.licenses = take_string();
    const std::string address = take_string();
    const std::vector<SourceFile> files = take_files();
    const LoadedPack loaded = load_pack(files);
    send_bytes(loaded.pack ? "true" : "false");
    if (loaded.pack) {
        making::ExportedGame game = making::exported_pack(*loaded.pack, files);
        game.workshop = offers_remix ? std::optional{address} : std::nullopt;
        send_bytes(making::page_with(site, game));
    }
}

}  // namespace wickdelve::web
