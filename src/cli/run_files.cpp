#include "cli/run_files.hpp"

#include "app/storage/run_editions.hpp"
#include "cli/files.hpp"
#include "platform/native/disk.hpp"
#include "run/recording.hpp"

namespace wickdelve::cli {
namespace {

bool is_whole_run(const std::string& path, const std::shared_ptr<const Pack>& pack) {
    const auto file = platform::read_source(path);
    return file && app::load_in_its_edition(pack, file->bytes);
}

}  // namespace

std::optional<SourceFile> read_run(const std::string& path, const Pack& pack) {
    auto file = platform::read_source(path);
    if (!file) {
        print_problems({&file.error(), 1});
        return std::nullopt;
    }
    const auto recording = read_recording(file->bytes);
    if (const auto other = recording ? other_pack_needed(*recording, pack) : std::nullopt) {
        const char* const remedy = other->pack.contains('+')
                                       ? "; give each of their folders with --pack, in that order"
                                       : "; give its folder with --pack";
        fail(path + " " + other->message + (other->pack.empty() ? "; leave out --pack" : remedy));
        return std::nullopt;
    }
    return std::move(*file);
}

std::optional<SourceFile> open_run(const std::string& path, const std::shared_ptr<const Pack>& pack) {
    auto file = read_run(path, *pack);
    if (!file) {
        return std::nullopt;
    }
    file->name = platform::real_path(path);
    const auto run = app::load_in_its_edition(pack, file->bytes);
    if (run) {
        return file;
    }
    const std::string previous = file->name + ".previous";
    fail(path + " " + run.error().message);
    if (is_whole_run(previous, pack)) {
        fail("the save before it is whole: " + previous);
    }
    return std::nullopt;
}

}  // namespace wickdelve::cli
