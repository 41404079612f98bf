// From the second edition, words, colours and art strand no replay, and all that is a rule still counts.
#include <set>

#include <nlohmann/json.hpp>

#include "loading/packs/read_pack.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"

namespace wickdelve {
namespace {

using FieldValues = std::set<std::pair<std::string, std::string>>;

void list_presentation(const Presentation& presentation, const Json& json, FieldValues& found) {
    for (const JsonMember& member : json.members()) {
        if (member.value.string() != nullptr && presentation.is_noted(member.value)) {
            found.emplace(member.key, *member.value.string());
        }
        list_presentation(presentation, member.value, found);
    }
    for (const Json& item : json.array() != nullptr ? std::span{*json.array()} : std::span<const Json>{}) {
        list_presentation(presentation, item, found);
    }
}

/// Glyphs are left, as they place things in drawings.
void reword(nlohmann::ordered_json& json, const FieldValues& values) {
    for (const auto& [key, value] : json.items()) {
        if (value.is_structured()) {
            reword(value, values);
        } else if (value.is_string() && values.contains({key, value.get<std::string>()})) {
            const auto text = value.get<std::string>();
            value = text.starts_with('#') && text.size() > 1 ? "#123456"
                    : text.contains(' ')                     ? text + " Reworded."
                                                             : text;
            if (key == "name" || key == "verb") {
                value = text + "x";
            }
        }
    }
}

std::shared_ptr<const Pack> reworded_core() {
    std::vector<SourceFile> files = core_files();
    Reading reading;
    const ReadPack read = read_pack_from(reading, {files});
    FieldValues values;
    list_presentation(reading.presentation, read.text.laws, values);
    list_presentation(reading.presentation, read.text.descent, values);
    for (const auto& [section, entries] : read.text.sections) {
        for (const JsonMember& entry : entries) {
            list_presentation(reading.presentation, entry.value, values);
        }
    }
    for (SourceFile& file : files) {
        if (file.name.ends_with(".json")) {
            auto json = nlohmann::ordered_json::parse(file.bytes, nullptr, true, true);
            reword(json, values);
            file.bytes = json.dump();
        }
    }
    const LoadedPack loaded = load_pack(files);
    INFO((loaded.problems.empty() ? "" : format_problem(loaded.problems.front())));
    REQUIRE(loaded.pack);
    return loaded.pack;
}

TEST_CASE("with all its words and colours changed, the core game plays the same on every floor") {
    const auto reworded = reworded_core();
    CHECK(reworded->text_hash != core_pack()->text_hash);
    CHECK(reworded->hash == core_pack()->hash);
    Run run = new_run("reworded", RunMode::practice, core_pack());
    for (int depth = 1; depth <= core_pack()->last_depth() && !run.is_over(); ++depth) {
        REQUIRE(run.use_console({ConsoleVerb::floor, depth}));
        play_on(run, 8);
    }
    play_on(run, 200);
    CHECK(verify_run(reworded, save_run(run).value()).error_or("whole") == "whole");
    CHECK(reloaded(run, reworded).log().size() == 1);
}

constexpr std::string_view hut = R"({"formatVersion": VERSION, "title": "Hut", "player": {"health": 3},
    "callings": [{"id": "guest"}],
    "terrainTypes": {".": {"sky": "white"}, "&": {"role": "goal"}},
    "maps": [{"id": "a", "signs": [{"at": {"x": 3, "y": 0}, "text": "Mind"}], "terrainRows": ["@.d.&"]}],
    "regions": [{"id": "r", "floors": [{"map": "a"}]}],
    "monsters": [{"id": "cat", "glyph": "c"}, {"id": "dog", "name": "dog", "glyph": "d", "sleeps": 0, "behaviours": [
        {"behaviour": "cast", "warning": "growls", "ability": {"aim": "bolt", "range": 4, "effects": [
            {"effect": "light", "glow": {"radius": 1, "color": "red"}, "turns": 9}, {"effect": "damage", "amount": 9}]}}]}]})";

std::shared_ptr<const Pack> hut_with(std::string_view from, std::string_view to,
                                     int edition = latest_edition) {
    std::string json{hut};
    json.replace(json.find(from), from.size(), to);
    json.replace(json.find("VERSION"), std::string_view{"VERSION"}.size(), std::to_string(edition));
    const auto pack = load_pack(std::array{SourceFile{"hut/pack.json", json}}).pack;
    REQUIRE(pack);
    return pack;
}

TEST_CASE("a death, a sign and a flare replay under other words and colours, but not in the first edition") {
    for (const int edition : {first_edition, latest_edition}) {
        Run run = new_run("hut", RunMode::descent, hut_with("", "", edition));
        while (!run.is_over()) {
            REQUIRE(run.view().turn < 9);
            REQUIRE(run.act(command::Wait{}));
        }
        REQUIRE(run.view().cause == "killed by a dog");
        for (const auto& [from, to] : {std::pair{R"("name": "dog")", R"("name": "cur", "flavour": "Barks.")"},
                                       {"Mind", "Beware"},
                                       {R"("red")", R"("blue")"},
                                       {"white", "yellow"},
                                       {"growls", "snarls"},
                                       {R"("glyph": "c")", R"("glyph": "k")"}}) {
            CAPTURE(edition, to);
            CHECK(verify_run(hut_with(from, to, edition), save_run(run).value()).has_value() ==
                  (edition != first_edition));
        }
    }
}

TEST_CASE("a warning, a sky and a glyph that places something are rules") {
    const std::uint64_t hash = hut_with("", "")->hash;
    CHECK(hut_with("growls", "")->hash != hash);
    CHECK(hut_with("white", "black")->hash != hash);
    CHECK(hut_with(R"("c"}, {"id": "dog", "name": "dog", "glyph": "d")",
                   R"("d"}, {"id": "dog", "name": "dog", "glyph": "c")")
              ->hash != hash);
    CHECK(hut_with(R"("radius": 1)", R"("radius": 2)")->hash != hash);
}

}  // namespace
}  // namespace wickdelve
