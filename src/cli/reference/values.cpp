#include "cli/reference/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/atlas/atlas.hpp"
#include "loading/load.hpp"
#include "loading/reading/colors.hpp"
#include "loading/reading/reading.hpp"

namespace wickdelve::reference {
namespace {

/// The names come first for an editor to offer. JSON Schema has no flag for letter case.
Tree color_schema() {
    std::vector<std::string> in_any_case;
    for (const std::string& name : color_names()) {
        std::string& pattern = in_any_case.emplace_back();
        for (const char letter : name) {
            pattern += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
        }
    }
    const std::vector<std::string> names{color_names().begin(), color_names().end()};
    return {{"type", "string"},
            {"anyOf", Tree::array({Tree{{"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}}, Tree{{"enum", names}},
                                   Tree{{"pattern", fmt::format("^({})$", fmt::join(in_any_case, "|"))}}})}};
}

Tree amount_schema(int least, int most) {
    const Tree number{{"type", "integer"}, {"minimum", least}, {"maximum", most}};
    const Tree range{{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}};
    return {{"anyOf", Tree::array({number, range})}};
}

/// Any id may be the pack's own, so the core pack's are only offered.
template <class T>
Tree id_schema(const Table<T>& core) {
    Tree ids = Tree::array();
    for (const T& entry : core.entries) {
        ids.push_back(entry.id);
    }
    return {{"type", "string"}, {"examples", ids}};
}

}  // namespace

std::string id_schema_name(std::string_view noun) {
    return fmt::format("{}Id", noun.substr(noun.rfind(' ') + 1));
}

Tree value_schemas() {
    const Tree whole{{"type", "integer"}};
    const Pack& core = *core_pack();

    Tree values;
    values["glyph"] = {{"type", "string"},
                       {"minLength", 1},
                       {"maxLength", 1},
                       {"pattern", R"(^[^\u0000-\u001f\u007f-\u009f]+$)"}};
    values["amount"] = amount_schema(Count::least, Count::most);
    values["signedAmount"] = amount_schema(CounterNumber::least, CounterNumber::most);
    values["color"] = color_schema();
    values["point"] = {{"type", "object"},
                       {"properties", {{"x", whole}, {"y", whole}}},
                       {"required", Tree::array({"x", "y"})},
                       {"additionalProperties", false}};
    values["tag"] = id_schema(core.tags);
    const auto add_ids = [&]<class... T>(const Table<T>&... tables) {
        ((values[id_schema_name(noun_of<T>)] = id_schema(tables)), ...);
    };
    add_ids(core.boons, core.callings, core.elements, core.families, core.items, core.monsters, core.settings,
            core.statuses, core.terrain);
    add_ids(core.starting_lanterns, core.later_starts);
    add_ids(core.counters, core.questions, core.endings, core.atlas->loot, core.atlas->maps);
    return values;
}

}  // namespace wickdelve::reference
