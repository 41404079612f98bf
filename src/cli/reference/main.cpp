// A developer's tool that writes what is generated: three pages of the manual, and the schemas.
//   wickdelve_reference DOCS          rewrites them in the folder DOCS, and in schemas/ beside it
//   wickdelve_reference --check DOCS  fails if they are stale
// Both fail if DOCS/descriptions.json lacks a field, or describes one that is gone.
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "cli/reference/pages.hpp"
#include "loading/load.hpp"

namespace wickdelve::reference {
namespace {

bool is_current(const std::string& path, const std::string& page) {
    std::ostringstream text;
    text << std::ifstream{path}.rdbuf();
    if (text.str() != page) {
        fmt::print(stderr, "{} is stale. To update it, run: {}\n", path, how_to_regenerate);
    }
    return text.str() == page;
}

bool write_page(const std::string& path, const std::string& page) {
    std::ofstream file{path};
    if (!(file << page).flush()) {
        fmt::print(stderr, "{} could not be written\n", path);
    }
    return file.good();
}

bool generate(const std::string& docs, bool only_checks) {
    const Format format = describe_format(Tree::parse(std::ifstream{docs + "/descriptions.json"}, nullptr,
                                                      /*allow_exceptions=*/true, /*ignore_comments=*/true));
    for (const std::string& fault : format.faults) {
        fmt::print(stderr, "{}/descriptions.json: {}\n", docs, fault);
    }
    std::map<std::string, std::string> files{{"bestiary.md", bestiary(*core_pack())},
                                             {"items.md", item_list(*core_pack())},
                                             {"reference.md", reference_page(format)}};
    for (auto& [name, text] : schemas(format)) {
        files["../schemas/" + name] = std::move(text);
    }
    bool is_well = format.faults.empty();
    for (const auto& [name, text] : files) {
        is_well = (only_checks ? is_current : write_page)(fmt::format("{}/{}", docs, name), text) && is_well;
    }
    return is_well;
}

}  // namespace
}  // namespace wickdelve::reference

int main(int argc, char** argv) try {
    const std::vector<std::string> words{argv, argv + argc};
    const bool only_checks = words.size() == 3 && words[1] == "--check";
    if (words.size() != 2 && !only_checks) {
        fmt::print(stderr, "usage: wickdelve_reference [--check] DOCS\n");
        return 2;
    }
    return wickdelve::reference::generate(words.back(), only_checks) ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 1;
}
