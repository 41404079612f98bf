#include "app/flow/exporting.hpp"

#include <fmt/format.h>

#include "app/flow/notices.hpp"
#include "app/flow/session.hpp"
#include "content/wording.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

constexpr std::size_t longest_seed_in_name = 24;

/// Only letters and digits of the seed get into it.
std::string export_name(const Origin& origin) {
    std::string seed = origin.seed.substr(0, longest_seed_in_name);
    std::ranges::replace_if(
        seed, [](char c) { return (c < '0' || c > '9') && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z'); },
        '-');
    return fmt::format("wickdelve-{}.json", seed);
}

}  // namespace

void download_file(PendingRequests& requests, ui::Ui& ui, std::string name, std::string bytes,
                   std::string advice) {
    requests.download(std::move(name), std::move(bytes),
                      [&ui, advice = std::move(advice)](const Stored& stored) {
                          if (stored.result == Stored::Result::done) {
                              tell_lines(ui, "Exported", {stored.bytes, "", advice});
                          } else {
                              tell_lines(ui, "The export failed", {capitalised(stored.bytes) + "."});
                          }
                      });
}

void export_file(PendingRequests& requests, ui::Ui& ui, const Origin& origin,
                 std::expected<std::string, std::string> bytes) {
    if (!bytes) {
        tell_lines(ui, "The export failed", {bytes.error()});
        return;
    }
    download_file(requests, ui, export_name(origin), std::move(*bytes),
                  "Import that file anywhere, to go on with it or to watch it.");
}

ui::Callback exporting(PendingRequests& requests, const SharedRun& playing) {
    return [&requests, playing](ui::Ui& ui) {
        export_file(requests, ui, playing->save->run.origin(), playing->save->text());
    };
}

void share_link(PendingRequests& requests, ui::Ui& ui, const Recording& recording) {
    requests.share(write_recording(recording), [&ui](const Stored& stored) {
        if (stored.result != Stored::Result::done) {
            tell_lines(ui, "No link could be made", {capitalised(stored.bytes) + "."});
        }
    });
}

void copy_result(Session& session, const ui::RunCard& card) {
    const std::string line = harmless(ui::result_line(card, session.packs.current->laws.title));
    session.requests.send(CopyText{line});
    if (session.host.is_web()) {
        return;
    }
    const Host::Kind kind = session.host.kind;
    const std::string remark =
        kind == Host::Kind::window ? "It is on your clipboard."
        : kind == Host::Kind::terminal
            ? "It is on your clipboard, if the terminal allows that. If not, hold Shift and select it."
            : "";
    constexpr int border_columns = 4;
    constexpr int least_width = 56;
    session.ui.open<ui::MenuPage>(
        ui::Menu{.title = "The result",
                 .paragraphs = {{{line, ui::palette::gold}}, {}, {{remark, ui::palette::faint}}},
                 .items = {{.label = "OK", .choose = ui::closing()}},
                 .width = std::max(screen::width_of(line) + border_columns, least_width)});
}

}  // namespace wickdelve::app
