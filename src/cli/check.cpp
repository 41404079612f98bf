#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "content/field_names.hpp"
#include "content/json.hpp"
#include "content/wording.hpp"
#include "loading/advice.hpp"
#include "platform/window/paint/glyphs.hpp"

namespace wickdelve::cli {
namespace {

void print_check_json(const Problems& problems, const DefinitionCounts& counts, std::optional<int> edition) {
    std::vector<std::string> count_fields;
    for_each_field(counts, [&](const std::string& name, int count) {
        count_fields.push_back(fmt::format(R"("{}":{})", name, count));
    });
    std::vector<std::string> problem_objects;
    for (const Problem& problem : problems) {
        problem_objects.push_back(problem_json(problem));
    }
    fmt::print(R"({{"ok":{},"counts":{{{}}},"problems":[{}],"edition":{},"latestEdition":{}}})"
               "\n",
               !has_errors(problems), fmt::join(count_fields, ","), fmt::join(problem_objects, ","),
               edition ? std::to_string(*edition) : "null", latest_edition);
}

/// `edition` is that of a pack which loads.
int report_check(const CheckOptions& options, const std::string& subject, const platform::Sources& files,
                 Problems problems, const DefinitionCounts& counts, std::optional<int> edition = {}) {
    if (files) {
        const platform::Glyphs font;
        std::ranges::move(check_font(*files, [&](char32_t glyph) { return font.has(glyph); }),
                          std::back_inserter(problems));
    }
    const auto errors = static_cast<int>(std::ranges::count(problems, Severity::error, &Problem::severity));
    if (options.json) {
        print_check_json(problems, counts, edition);
    } else {
        print_problems(problems);
        if (edition && *edition < latest_edition) {
            fmt::println(
                R"(This pack plays in edition {0}, and always will. To move it up to edition {1}, set "formatVersion": {1} and check again.)",
                *edition, latest_edition);
        }
        fmt::print("{}: {}, {}\n", harmless(subject), counted(errors, "error"),
                   counted(static_cast<int>(problems.size()) - errors, "warning"));
    }
    return errors > 0 ? exit_bad_input : exit_done;
}

}  // namespace

int run_check(const CheckOptions& options) {
    std::vector<std::string> paths = options.packs;
    paths.insert(paths.end(), options.paths.begin(), options.paths.end());
    const std::string subject = fmt::format("{}", fmt::join(paths, " + "));
    if (paths.size() > 1 || !options.packs.empty() || platform::names_a_pack(subject)) {
        const auto stack = platform::read_stack_files(paths);
        const LoadedPack pack = stack ? check_stack(*stack) : LoadedPack{.problems = {stack.error()}};
        std::vector<SourceFile> files;
        for (const std::vector<SourceFile>& layer : stack.value_or(PackStack{})) {
            files.insert(files.end(), layer.begin(), layer.end());
        }
        return report_check(options, subject, files, pack.problems, pack.counts,
                            pack.pack ? std::optional{pack.pack->edition} : std::nullopt);
    }
    // What is not a file may be the id of a map, and if it is neither, `read_map` says so best.
    const platform::Sources files = platform::read_map_files(subject);
    const LoadedMap map =
        files ? check_map(files->front(), std::span{*files}.subspan(1)) : platform::read_map(subject);
    return report_check(options, subject, files, map.problems, map.counts);
}

}  // namespace wickdelve::cli
