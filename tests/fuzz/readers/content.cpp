// Maps in each format, and packs. A REXPaint image is unzipped, as the reader gets it.
#include <ranges>
#include <set>

#include "describe/describe.hpp"
#include "fuzz/readers/readers.hpp"
#include "loading/load.hpp"
#include "rules/floors/generate.hpp"

namespace wickdelve::fuzz {
namespace {

/// Each file's name, and then its bytes.
std::string packed_folder(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        files.insert(entry.path().lexically_relative(folder));
    }
    Inputs parts;
    for (const std::filesystem::path& file : files) {
        if (is_pack_file(file.generic_string())) {
            parts.insert(parts.end(), {file.generic_string(), bytes_of(folder / file)});
        }
    }
    return joined(parts);
}

void check_problems(const Problems& problems, bool did_load) {
    promise(has_errors(problems) != did_load, "a file is refused with no error, or opens with one");
    for (const Problem& problem : problems) {
        const std::string line = format_problem(problem);
        promise(problem.line >= 1 && problem.column >= 1 && !line.contains('\x1b'), line);
    }
}

bool roam_and_convert(const LoadedMap& loaded) {
    check_problems(loaded.problems, loaded.pack != nullptr);
    if (!loaded.pack) {
        return false;
    }
    Run run = Run::roam(loaded.pack, loaded.map);
    dabble(run, 3);
    const LoadedMap converted = load_map({"map.json", map_as_json(*loaded.pack, loaded.map)});
    promise(converted.pack != nullptr,
            converted.pack ? ""
                           : "a converted map does not open: " + format_problem(converted.problems.at(0)));
    promise(converted.map.start == loaded.map.start, "converting moves the start");
    return true;
}

void describe_last(const Pack& pack, const auto& table) {
    // What a pack adds comes after what it extends.
    for (const auto& entry : table.entries | std::views::reverse | std::views::take(3)) {
        describe(pack, entry);
    }
}

std::string xp_image(std::initializer_list<int> heading, std::initializer_list<std::string_view> layers) {
    std::string bytes;
    const auto add = [&](int number) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            bytes += static_cast<char>(static_cast<unsigned>(number) >> shift);
        }
    };
    std::ranges::for_each(heading, add);
    for (const std::string_view cells : layers) {
        add(static_cast<int>(cells.size() / 3));
        add(3);
        for (const char glyph : cells) {
            add(glyph);
            bytes += glyph == '?' ? std::string_view{"abc\xFF\0\xFF", 6} : "abcdef";
        }
    }
    return bytes;
}

}  // namespace

bool read_map(std::string_view bytes) {
    const Inputs parts = parts_of(bytes);
    const SourceFile map{parts.front().contains('{') ? "map.json" : "map.txt", parts.front()};
    const SourceFile terrain{std::string{terrain_file_name}, parts.back()};
    return roam_and_convert(load_map(map, {&terrain, parts.size() > 1 ? 1U : 0U}));
}

Inputs map_seeds() {
    const std::filesystem::path maps = "tests/fixtures/maps";
    Inputs seeds{bytes_of(maps / "every-field.json"),
                 joined({bytes_of(maps / "valley/map.json"), bytes_of(maps / "valley/terrainTypes.json")})};
    for (const char* name : {"clean.json", "notepad.json", "markup.json", "unknown-glyph.json",
                             "wide-bytes.json", "ragged.txt", "ragged-pasted.txt"}) {
        seeds.push_back(bytes_of(maps / "awkward" / name));
    }
    return seeds;
}

bool read_xp(std::string_view bytes) {
    return roam_and_convert(load_map({"map.xp", std::string{bytes}}));
}

Inputs xp_seeds() {
    return {xp_image({1}, {"#### ##@####"}), xp_image({-1, 2}, {"####.####", "???+>Q???"})};
}

bool read_tiled(std::string_view bytes) {
    const Inputs parts = parts_of(bytes);
    const std::array<SourceFile, 2> tilesets{{{"stone.tsx", parts.back()}, {"stone.tsj", parts.back()}}};
    return roam_and_convert(
        load_map({bytes.starts_with('<') ? "map.tmx" : "map.tmj", parts.front()}, tilesets));
}

Inputs tiled_seeds() {
    const std::filesystem::path maps = "tests/fixtures/maps/tiled";
    Inputs seeds{bytes_of(maps / "yard-embedded.json"),
                 joined({bytes_of(maps / "yard-zlib.tmj"), bytes_of(maps / "tiles/stone.tsj")})};
    for (const char* name :
         {"yard-csv.tmx", "yard-xml.tmx", "yard-base64.tmx", "yard-gzip.tmx", "yard.tmj"}) {
        seeds.push_back(joined({bytes_of(maps / name), bytes_of(maps / "tiles/stone.tsx")}));
    }
    return seeds;
}

bool read_csv(std::string_view bytes) {
    return roam_and_convert(load_map({"map.csv", std::string{bytes}}));
}

Inputs csv_seeds() {
    return {"#,#,#\n#,@,\"\"\"\"\n#,rat,\",\"\n", "sep=;\r\n1;1;-1\r\n0;0;12\r\n", "wall\tstart\t\toil\n"};
}

bool read_pack(std::string_view bytes) {
    const Inputs parts = parts_of(bytes);
    std::vector<SourceFile> files;
    for (std::size_t index = 1; index < parts.size(); index += 2) {
        files.push_back({parts[index - 1], parts[index]});
    }
    const LoadedPack loaded = load_pack(files);
    check_problems(loaded.problems, loaded.pack != nullptr);
    if (!loaded.pack) {
        return false;
    }
    const Pack& pack = *loaded.pack;
    describe_last(pack, pack.monsters);
    describe_last(pack, pack.items);
    describe_last(pack, pack.boons);
    describe_last(pack, pack.callings);
    describe_last(pack, pack.statuses);
    describe_last(pack, pack.terrain);
    Run run = Run::begin(loaded.pack, {.seed = "1", .with_prologue = true}).value();
    dabble(run, 12);
    save_and_reload(run);

    const int depth = Random{pack.hash}.between(1, pack.last_depth());
    const Map floor = generate_floor(pack, pack.hash, depth);
    run = Run::take_up({}, Game::begin_on(loaded.pack, {pack.hash}, floor, depth));
    dabble(run, 12);
    save_and_reload(run);
    return true;
}

Inputs pack_seeds() {
    Inputs seeds{joined({"pack.json", R"({"formatVersion": 1, "extends": "core",
                                          "vaults": [{"id": "den", "depths": [1, 12], "weight": 100}]})",
                         "vaults/den.txt", "#####\n#.r.#\n##+##\n", "maps/yard.xp", xp_seeds().front()})};
    for (const char* shelf : {"tests/fixtures/packs", "packs"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{shelf}) {
            const std::filesystem::path folder = entry.path().parent_path();
            if (entry.path().filename() == manifest_name && folder != "packs/core") {
                seeds.push_back(packed_folder(folder));
            }
        }
    }
    return seeds;
}

}  // namespace wickdelve::fuzz
