// `wickdelve export`: a pack or a map, and the game that plays it, as one web page.
#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <zlib.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/outputs.hpp"
#include "content/text.hpp"
#include "loading/advice.hpp"
#include "making/export_page.hpp"
#include "platform/native/disk.hpp"
#include "platform/native/program.hpp"
#include "platform/native/sources.hpp"

namespace wickdelve::cli {
namespace {

using making::ExportedGame;

struct FoundPage {
    std::string path;
    making::SitePage page;
};

/// The page that was installed with this program, or built beside it.
std::optional<FoundPage> find_site_page() {
    const std::filesystem::path prefix = platform::program_folder().parent_path();
    // An installation; build/bin; and another preset's folder, such as build/debug/bin.
    for (const auto& folder : {prefix / "share/wickdelve", prefix, prefix.parent_path()}) {
        const std::string path = (folder / "web/index.html").string();
        auto html = platform::read_file(path);
        auto licenses = platform::read_file((folder / "web/licenses.txt").string());
        if (html && licenses && making::is_site_page(*html)) {
            return FoundPage{path, {std::move(*html), std::move(*licenses)}};
        }
    }
    return std::nullopt;
}

std::optional<ExportedGame> pack_to_export(const std::string& path) {
    const platform::Sources files = platform::read_pack_files(path);
    const LoadedPack checked = files ? check_pack(*files) : LoadedPack{.problems = {files.error()}};
    print_problems(checked.problems);
    const std::shared_ptr<const Pack>& pack = checked.pack;
    if (!pack) {
        return std::nullopt;
    }
    ExportedGame game = making::exported_pack(*pack, *files);
    if (pack->laws.id.empty()) {
        fmt::print(
            stderr,
            "wickdelve: warning: pack.json has no \"id\", so players' saves are kept under the name {}. "
            "Any other game of that name on the same site would share them\n",
            harmless(in_quotes(game.name)));
    }
    return game;
}

/// Roaming saves nothing, so a map is known by its contents: many are called map.json.
std::optional<ExportedGame> map_to_export(const std::string& map) {
    const auto loaded = open_map(map);
    if (!loaded) {
        return std::nullopt;
    }
    const std::string title = std::filesystem::path{map}.stem().string();
    std::string json = map_as_json(*loaded->pack, loaded->map);
    if (json.size() > max_file_bytes) {
        const Problem problem = too_large(map + ", as JSON");
        print_problems({&problem, 1});
        return std::nullopt;
    }
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(json.data()), json.size());
    return ExportedGame{.name = fmt::format("map/{}/{:08x}", title, sum),
                        .title = title,
                        .description = "A map to walk.",
                        .is_map = true,
                        .files = {{"map.json", std::move(json)}}};
}

bool would_destroy_a_source(const std::string& output, const FoundPage& page) {
    const std::string ending = lower_case(std::filesystem::path{output}.extension().string());
    return is_pack_file("maps/any" + ending) || platform::real_path(output) == platform::real_path(page.path);
}

}  // namespace

int run_export(const ExportOptions& options) {
    const auto game =
        platform::names_a_pack(options.path) ? pack_to_export(options.path) : map_to_export(options.path);
    if (!game) {
        return fail("nothing was exported");
    }
    const auto page = find_site_page();
    if (!page) {
        return fail(
            "export needs the game's web page, which is not with this program. In a checkout, `make web` "
            "builds it; a package has it in share/wickdelve/web");
    }
    if (would_destroy_a_source(options.output, *page)) {
        return fail(fmt::format("{} is no name for the page; choose one such as game.html", options.output));
    }
    const std::string html = making::page_with(page->page, *game);
    if (const auto written = Outputs{{options.path}}.write(options.output, html); !written) {
        return fail(fmt::format("{} cannot be written: {}", options.output, lower_case(written.error())));
    }
    fmt::print("Wrote {} ({} KB). Open it in a browser, send it to a friend, or upload it.\n",
               harmless(options.output), html.size() / 1000);
    return exit_done;
}

}  // namespace wickdelve::cli
