#include "app/flow/exporting.hpp"

#include <fmt/format.h>

#include "app/flow/notices.hpp"
#include "content/wording.hpp"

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

void export_file(PendingRequests& requests, ui::Ui& ui, const Origin& origin,
                 std::expected<std::string, std::string> bytes) {
    if (!bytes) {
        tell_lines(ui, "The export failed", {bytes.error()});
        return;
    }
    requests.download(export_name(origin), std::move(*bytes), [&ui](const Stored& stored) {
        if (stored.result == Stored::Result::done) {
            tell_lines(ui, "Exported",
                       {stored.bytes, "", "Import that file anywhere, to go on with it or to watch it."});
        } else {
            tell_lines(ui, "The export failed", {capitalised(stored.bytes) + "."});
        }
    });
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

}  // namespace wickdelve::app
