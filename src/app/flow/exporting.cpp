// Runs that go out, as files and as links.
#include <fmt/format.h>

#include "app/flow/session.hpp"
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

void export_file(Session& session, const Origin& origin, std::string bytes) {
    session.requests.download(export_name(origin), std::move(bytes), [&session](const Stored& stored) {
        if (stored.result == Stored::Result::done) {
            tell_lines(session, "Exported",
                       {stored.bytes, "", "Import that file anywhere, to go on with it or to watch it."});
        } else {
            tell_lines(session, "The export failed", {capitalised(stored.bytes) + "."});
        }
    });
}

ui::Callback exporting(Session& session, const Open& playing) {
    return [&session, playing](ui::Ui&) {
        const Run& run = playing->save->run;
        export_file(session, run.origin(), save_run(run).value());
    };
}

void share_link(Session& session, const Recording& recording) {
    session.requests.share(write_recording(recording), [&session](const Stored& stored) {
        if (stored.result != Stored::Result::done) {
            tell_lines(session, "No link could be made", {capitalised(stored.bytes) + "."});
        }
    });
}

}  // namespace wickdelve::app
