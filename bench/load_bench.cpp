// Times the loading of packs and maps at two sizes, measures the memory that it takes, and prints Markdown.
// The peer is nlohmann's parser, which only builds a tree from the same bytes.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "heap.hpp"
#include "loading/advice.hpp"
#include "measure.hpp"

namespace wickdelve::bench {
namespace {

using Files = std::vector<SourceFile>;

constexpr int rounds = 7;

nlohmann::ordered_json tree_of(const SourceFile& file) {
    return nlohmann::ordered_json::parse(file.bytes, nullptr, /*allow_exceptions=*/true,
                                         /*ignore_comments=*/true);
}

/// Ten times the core pack's would be past a pack's limits.
bool is_limited(std::string_view section) {
    return section == "regions" || section == "deeds" || section == "winters";
}

/// The core pack with `copies` of its entries, each under another id.
Files core_times(int copies) {
    Files files;
    for (const SourceFile& file : core_files()) {
        files.push_back({file.name, tree_of(file).dump()});
        for (int copy = 1; copy < copies; ++copy) {
            const nlohmann::ordered_json original = tree_of(file);
            const bool is_map = original.contains("terrainRows");
            nlohmann::ordered_json renamed = is_map ? original : nlohmann::ordered_json::object();
            for (const auto& [section, entries] : original.items()) {
                for (const auto& [key, entry] : entries.items()) {
                    if (section == "terrainTypes" && !is_map) {
                        renamed[section][fmt::format("{}{}", key, copy)] = entry;
                    } else if (entries.is_array() && entry.contains("id") && !is_limited(section)) {
                        nlohmann::ordered_json& again = renamed[section].emplace_back(entry);
                        again["id"] = fmt::format("{}{}", entry["id"].get<std::string>(), copy);
                        if (again.contains("family")) {
                            again["family"] = fmt::format("{}{}", entry["family"].get<std::string>(), copy);
                        }
                    }
                }
            }
            const std::string stem = file.name.substr(0, file.name.rfind('.'));
            files.push_back({fmt::format("{}.{}.json", stem, copy), renamed.dump()});
        }
    }
    return files;
}

/// A field with pillars, ponds and grass, as text or as JSON.
Files field_map(int side, bool is_json) {
    nlohmann::ordered_json rows;
    std::string text;
    for (int y = 0; y < side; ++y) {
        std::string row;
        for (int x = 0; x < side; ++x) {
            row += std::string_view{".....,~#...;"}[static_cast<std::size_t>(((x * x) + (7 * y)) % 12)];
        }
        text += row + '\n';
        rows.push_back(row);
    }
    return {is_json ? SourceFile{"field.json", nlohmann::ordered_json{{"terrainRows", rows}}.dump()}
                    : SourceFile{"field.txt", text}};
}

double size_of(const Files& files) {
    double bytes = 0;
    for (const SourceFile& file : files) {
        bytes += static_cast<double>(file.bytes.size());
    }
    return bytes;
}

void compare(const std::string& name, const Files& small, const Files& large, bool (*load)(const Files&)) {
    const auto loading = [&](const Files& files) { return [&] { require(load(files), name); }; };
    const bool has_peer = large.front().name.ends_with(".json");
    const auto parsing = [&] {
        for (const SourceFile& file : has_peer ? std::span{large} : std::span<const SourceFile>{}) {
            require(nlohmann::json::parse(file.bytes).is_object(), file.name);
        }
    };
    const std::vector<double> times = race({loading(small), loading(large), parsing}, rounds);
    const double peak = peak_bytes(loading(large));
    print_row({name, fmt::format("{:.2f} MB", size_of(large) / 1e6), duration_text(times[1]),
               fmt::format("{:.1f} MB", peak / 1e6), fmt::format("{:.1f}×", size_of(large) / size_of(small)),
               fmt::format("**{:.1f}×**", times[1] / times[0]),
               fmt::format("**{:.1f}×**", peak / peak_bytes(loading(small))),
               has_peer ? fmt::format("{:.1f}×", times[1] / times[2]) : ""});
}

void print_loading() {
    const auto opens = [](const Files& files) { return load_map(files.front()).pack != nullptr; };
    require(core_pack() != nullptr, "the core pack");
    print_table_head({"Loading", "Size", "Time", "Peak heap", "Size grew", "Time grew", "Heap grew",
                      "Against parsing alone"});
    compare("ten times the core pack", core_times(1), core_times(10),
            [](const Files& files) { return load_pack(files).pack != nullptr; });
    compare("the same, by `check`", core_times(1), core_times(10),
            [](const Files& files) { return check_pack(files).pack != nullptr; });
    compare("a 1000×1000 map in JSON", field_map(316, true), field_map(1000, true), opens);
    compare("the same in text", field_map(316, false), field_map(1000, false), opens);
    compare("a 4096×4096 map in text", field_map(1295, false), field_map(4096, false), opens);
}

}  // namespace
}  // namespace wickdelve::bench

int main() {
    wickdelve::bench::print_loading();
}
