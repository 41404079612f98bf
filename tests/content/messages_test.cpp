// A maker's usual mistakes, and what each is told.
#include <set>

#include "content/shed.hpp"
#include "content/wording.hpp"

namespace wickdelve {
namespace {

std::string refusal_of_hen(const std::string& fields) {
    return shed_refusal(R"({"monsters": [{"id": "hen", "glyph": "h", )" + fields + "}]}");
}

/// Each way of spoiling one field of a file: its name misspelt, and a value of the wrong type.
std::vector<std::string> slips_in(const std::string& text) {
    std::vector<std::string> slips;
    std::set<std::string> seen;
    for (std::size_t end = text.find("\": "); end != std::string::npos; end = text.find("\": ", end + 1)) {
        const std::size_t start = text.rfind('"', end - 1) + 1;
        const std::size_t value = end + 3;
        if (end - start < 2 || !seen.insert(text.substr(start, end - start)).second) {
            continue;
        }
        slips.push_back(std::string{text}.insert(end, 1, text[end - 1]));
        if (text[value] != '{' && text[value] != '[') {
            const std::size_t past =
                text[value] == '"' ? text.find('"', value + 1) + 1 : text.find_first_of(", ", value);
            slips.push_back(std::string{text}.replace(value, past - value, "[[]]"));
        }
    }
    return slips;
}

}  // namespace

TEST_CASE("one mistake gives one error") {
    std::vector<SourceFile> files;
    for (const std::string name : {"pack", "growth", "items", "monsters", "floors"}) {
        files.push_back(file_at("packs/tombs/" + name + ".json"));
    }
    for (SourceFile& file : files) {
        const std::string sound = file.bytes;
        for (const std::string& slip : slips_in(sound)) {
            file.bytes = slip;
            const Problems problems = load_pack(files).problems;
            CAPTURE(lines_of(problems));
            CHECK(std::ranges::count(problems, Severity::error, &Problem::severity) <= 1);
        }
        file.bytes = sound;
    }
}

TEST_CASE("an unknown effect, behaviour, flag or field is told the valid ones") {
    CHECK_THAT(refusal_of_hen(R"("attack": {"onHit": [{"effect": "explode"}]})"),
               StartsWith(R"("effect" cannot be "explode"; expected add, ask, )") &&
                   ContainsSubstring("teleport"));
    CHECK_THAT(refusal_of_hen(R"("behaviours": [{"behaviour": "patrol"}])"),
               ContainsSubstring("expected ambush, cast, "));
    CHECK_THAT(refusal_of_hen(R"("traits": {"flags": ["undead"]})"), ContainsSubstring("blind, "));
    CHECK_THAT(refusal_of_hen(R"("xp": 3)"),
               StartsWith(R"(unknown field "xp"; expected attack, behaviours, )"));
    CHECK_THAT(refusal_of_hen(R"("behaviours": ["flank"])"),
               ContainsSubstring(R"({ "behaviour": "flank" })"));
}

TEST_CASE("a field in the wrong place is told where it belongs") {
    CHECK(refusal_of_hen(R"("armour": 2)") ==
          R"(unknown field "armour"; it belongs in "traits": { "stats": { "armour": ... } })");
    CHECK_THAT(refusal_of_hen(R"("armor": 2)"), ContainsSubstring(R"({ "stats": { "armour": ... } })"));
    CHECK_THAT(refusal_of_hen(R"("damage": 2)"), ContainsSubstring(R"(in "attack": { "damage": ... })"));
    CHECK_THAT(refusal_of_hen(R"("flies": true)"),
               ContainsSubstring(R"(in "traits": { "flags": ["flies"] })"));
    CHECK(refusal_of_hen(R"("traits": {"behaviours": []})") ==
          R"(unknown field "behaviours"; it belongs beside "traits", not inside it)");
    CHECK_THAT(shed_refusal(R"({"unarmed": {}})"), ContainsSubstring(R"(in "player": { "unarmed": ... })"));
}

TEST_CASE("a range needs two numbers, the lower first") {
    CHECK_THAT(
        shed_refusal(
            R"({"loot": [{"id": "l", "depths": [3], "items": ["egg"]}], "items": [{"id": "egg", "glyph": "0"}]})"),
        ContainsSubstring("a range needs two numbers"));
    CHECK(refusal_of_hen(R"("attack": {"damage": [4, 2]})") ==
          "a range begins with its lower number: write [2, 4]");
}

TEST_CASE("a verb in the third person is told its plain form") {
    CHECK_THAT(only_problem(load_shed_with(
                                R"({"monsters": [{"id": "hen", "glyph": "h", "attack": {"verb": "pecks"}}]})")
                                .problems),
               ContainsSubstring(R"(warning: a verb is written as it follows "you": "peck", not "pecks")"));
    for (const std::string verb :
         {"bite", "lash at", "pass through", "fry", "hex", "buzz", "tie", "gaze at", "focus on", "gas"}) {
        CHECK(second_person(verb) == verb);
    }
    for (const std::string verb : {"bite", "lash at", "pass through", "fry", "hex", "buzz", "tie"}) {
        CHECK(second_person(third_person(verb)) == verb);
    }
}

TEST_CASE("dread and boons that need a lantern say how to do without one") {
    const auto warning = [](const std::string& law) {
        std::vector<SourceFile> files = shed_files({});
        std::string& manifest = files.front().bytes;
        manifest.insert(manifest.find('{') + 1, law + ",");
        return only_problem(load_pack(files).problems);
    };
    CHECK_THAT(warning(R"("dread": {"levels": [{"at": 0}, {"at": 9}]})"),
               ContainsSubstring(R"("needsLantern": false)"));
    CHECK_THAT(warning(R"("brazier": {"boonCost": 5})"), ContainsSubstring(R"("paidIn")"));
}

TEST_CASE("a file of another kind is told which kinds open") {
    for (const SourceFile& file : {SourceFile{"a.png", "\x89PNG\r\n"}, SourceFile{"a.PDF", "%PDF-1.4"},
                                   SourceFile{"a.md", "# Notes\n# More"}, SourceFile{"a", "###\n#@#\n###"}}) {
        CHECK_THAT(only_problem(load_map(file).problems),
                   ContainsSubstring("this kind of file does not open") && ContainsSubstring(".txt"));
    }
    CHECK_THAT(only_problem(load_map({"a.json", "###\n#@#\n###"}).problems),
               ContainsSubstring("ends in .txt"));
    require_none(load_map({"pipe", R"({"terrainRows": ["@."]})"}).problems);
}

TEST_CASE("a skipped file is mentioned when something names it") {
    const auto refusal = [](const std::string& json, const std::string& skipped) {
        return only_problem(load_pack(shed_files({{"a.json", json}, {skipped, ""}})).problems);
    };
    const std::string floor = R"({"regions": [{"id": "more", "floors": [{"map": "yard"}]}]})";
    CHECK_THAT(refusal(floor, "maps/Yard.png"), ContainsSubstring(R"("maps/Yard.png" was skipped)"));
    CHECK_THAT(refusal(floor, "yard.txt"), ContainsSubstring(R"("yard.txt" was skipped)"));
    CHECK_THAT(refusal(R"({"vaults": [{"id": "pond", "depths": 1}]})", "vaults/pond"),
               ContainsSubstring(R"("vaults/pond" was skipped)"));
    CHECK_THAT(refusal(R"({"loot": [{"id": "l", "depths": 1, "items": ["egg"]}]})", "egg.yaml"),
               ContainsSubstring(R"("egg.yaml" was skipped)"));
}

}  // namespace wickdelve
