#include <filesystem>
#include <map>
#include <set>

#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"

#include "content/model/effect.hpp"
#include "content/problems.hpp"

namespace wickdelve {
namespace {

/// The words of a struct's format: its fields, its kinds and the values of its enums, all the way down.
template <class T>
void add_vocabulary(std::set<std::string>& words, const T& value) {
    if constexpr (NamedEnum<T> || HasFields<T>) {
        words.insert(names_of<T>().begin(), names_of<T>().end());
    }
    if constexpr (HasFields<T>) {
        for_each_field(
            value, [&](const std::string& /*name*/, const auto& member) { add_vocabulary(words, member); });
    } else if constexpr (requires { typename T::value_type; }) {
        add_vocabulary(words, typename T::value_type{});
    }
}

std::set<std::string> core_ids() {
    std::set<std::string> ids;
    const auto add = [&](const auto&... tables) {
        const auto add_one = [&](const auto& table) {
            for (const auto& entry : table.entries) {
                ids.insert(entry.id);
            }
        };
        (add_one(tables), ...);
    };
    const Pack& pack = *core_pack();
    add(pack.tags, pack.elements, pack.terrain, pack.reactions, pack.statuses, pack.monsters, pack.families,
        pack.items, pack.boons, pack.callings, pack.settings);
    add(pack.atlas->regions, pack.atlas->features, pack.atlas->encounters, pack.atlas->loot,
        pack.atlas->vaults, pack.atlas->maps);
    return ids;
}

/// The string literals of a line of C++ that is not a comment.
Lines literals_in(std::string_view line) {
    Lines literals;
    bool is_inside = false;
    for (std::size_t at = 0; at < line.size() && (is_inside || !line.substr(at).starts_with("//")); ++at) {
        if (!is_inside && line.substr(at).starts_with("'\"'")) {
            at += 2;
        } else if (line[at] == '"') {
            is_inside = !is_inside;
            literals.resize(literals.size() + (is_inside ? 1 : 0));
        } else if (is_inside) {
            at += line[at] == '\\' ? 1 : 0;
            literals.back() += line.substr(at, 1);
        }
    }
    return literals;
}

void add_effect_kinds(std::set<std::string>& parts, const Effects& effects) {
    for (const Effect& effect : effects) {
        const std::string_view name = std::visit([](const auto& kind) { return kind.name; }, effect.kind);
        if (name != effect::Say::name) {
            parts.insert("effect " + std::string{name});
        }
    }
}

/// Kinds alone count: other numbers, or another status or element, do not make another monster.
std::set<std::string> makeup_of(const Monster& monster) {
    std::set<std::string> parts;
    add_effect_kinds(parts, monster.attack.on_hit);
    for (const Trigger& trigger : monster.traits.triggers) {
        add_effect_kinds(parts, trigger.effects);
    }
    const auto add_effects_in = [&]<class T>(const std::string& /*name*/, const T& member) {
        if constexpr (std::same_as<T, Effects>) {
            add_effect_kinds(parts, member);
        } else if constexpr (std::same_as<T, Ability>) {
            add_effect_kinds(parts, member.effects);
        }
    };
    for (const Behaviour& behaviour : monster.behaviours) {
        std::visit(
            [&](const auto& kind) {
                parts.emplace(kind.name);
                for_each_field(kind, add_effects_in);
            },
            behaviour.kind);
    }
    const Senses& senses = monster.senses;
    for (const auto& [has, sense] :
         {std::pair{senses.sight, "sight"}, std::pair{senses.hearing > 0, "keen hearing"},
          std::pair{senses.scent, "scent"}, std::pair{senses.dread, "dread"},
          std::pair{monster.traits.stats.night_sight > 0, "darkvision"}}) {
        if (has) {
            parts.emplace(sense);
        }
    }
    return parts;
}

}  // namespace

TEST_CASE("beams, and the states of wax, can be told apart without colour") {
    const Pack& pack = *core_pack();
    for (const std::vector<const char*>& alike :
         {std::vector{"whiteBeam", "redBeam", "blueBeam", "rubyPane", "cobaltPane"},
          std::vector{"boilingWax", "meltedWax", "settingWax", "waxSheet", "waxPlug", "slumpingWax",
                      "saltpetre", "fizzingSaltpetre", "greatCandle", "litGreatCandle"}}) {
        std::set<char32_t> glyphs;
        for (const char* id : alike) {
            CAPTURE(id);
            const Terrain& terrain = pack[pack.terrain.find(id)];
            CHECK(glyphs.insert(terrain.drawn_as.value_or(terrain.glyph)).second);
        }
    }
}

TEST_CASE("the core pack loads without so much as a warning") {
    const LoadedPack loaded = load_pack(core_files());
    for (const Problem& problem : loaded.problems) {
        FAIL_CHECK(format_problem(problem));
    }
    CHECK(loaded.pack != nullptr);
}

TEST_CASE("the pack built into the program is the one in packs/core") {
    for (const SourceFile& file : core_files()) {
        CHECK((file.bytes == file_at("packs/" + file.name).bytes));
    }
}

TEST_CASE("no two monsters have the same behaviours, senses and effects") {
    std::map<std::set<std::string>, std::string> first_with;
    for (const Monster& monster : core_pack()->monsters.entries) {
        const auto [first, is_new] = first_with.emplace(makeup_of(monster), monster.id);
        CAPTURE(monster.id, first->second, first->first);
        CHECK(is_new);
    }
}

TEST_CASE("the C++ names no id of the core pack") {
    REQUIRE(literals_in(R"(find("rat", '"', "a\"b");  // "moth")") == Lines{"rat", "a\"b"});

    // An id may also be a word of the file formats, such as the field "oil" or the material "wall".
    std::set<std::string> vocabulary;
    add_vocabulary(vocabulary, std::optional<Terrain>{});
    add_vocabulary(vocabulary, Item{});
    add_vocabulary(vocabulary, Laws{});
    add_vocabulary(vocabulary, Recipe{});
    vocabulary.insert(names_of<Descent>().begin(), names_of<Descent>().end());
    for (const std::string_view slot : built_in_slots) {
        vocabulary.emplace(slot);
    }
    // The interface has names of its own for keys and tips, and these happen to be ids as well.
    const std::set<std::string> interface_words{"inventory", "fire", "gas", "tiles"};
    const std::set<std::string> ids = core_ids();

    int sources = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"src"}) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
            continue;
        }
        ++sources;
        std::istringstream text{file_at(entry.path().string()).bytes};
        for (std::string line; std::getline(text, line);) {
            for (const std::string& literal : literals_in(line)) {
                const bool is_homonym = entry.path().generic_string().starts_with("src/ui/") &&
                                        interface_words.contains(literal) && !line.contains("find(");
                // The editor Tiled has a field of this name.
                const bool is_tileds = entry.path().parent_path().filename() == "tiled" && literal == "tiles";
                if (ids.contains(literal) && !vocabulary.contains(literal) && !is_homonym && !is_tileds) {
                    FAIL_CHECK(entry.path().string() << " names " << literal);
                }
            }
        }
    }
    CHECK(sources > 0);
}

}  // namespace wickdelve
