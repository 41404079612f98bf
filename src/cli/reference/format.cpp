#include "cli/reference/format.hpp"

#include <set>
#include <source_location>

#include <fmt/format.h>

#include "cli/reference/values.hpp"
#include "content/figures/outline.hpp"
#include "content/model/effect.hpp"
#include "content/text.hpp"
#include "loading/art/figures.hpp"
#include "loading/load.hpp"
#include "loading/maps/map_file.hpp"
#include "loading/maps/rows.hpp"
#include "loading/packs/definitions.hpp"

namespace wickdelve::reference {
namespace {

/// "Monster", or "Damage" for effect::Damage: the last word of the type in this function's own signature.
template <class T>
std::string type_name() {
    std::string_view name = std::source_location::current().function_name();
    name.remove_prefix(name.find("T = "));
    name = name.substr(0, name.find_first_of(";]"));
    return std::string{name.substr(name.rfind(':') + 1)};
}

std::string link_to(const std::string& title) {
    std::string anchor = lower_case(title);
    std::ranges::replace(anchor, ' ', '-');
    return fmt::format("[{}](#{})", lower_case(title), anchor);
}

Form plain_value(const std::string& name) {
    return {reference_to(name), fmt::format("[{}](#values)", name == "color" ? "colour" : name)};
}

Form list_of(const Form& item, std::size_t longest) {
    const bool is_short = longest < max_json_values;
    Tree schema{{"type", "array"}, {"items", item.schema}};
    if (is_short) {
        schema["maxItems"] = longest;
    }
    return {schema, "list of " + item.words + (is_short ? fmt::format(" (up to {})", longest) : "")};
}

Form rows_of(std::size_t most) {
    const Tree row{{"type", "string"}, {"pattern", R"(^[^\u0000-\u001f\u007f-\u009f]*$)"}};
    return list_of({row, "text"}, most);
}

Form by_character(const Form& item) {
    return {
        {{"type", "object"}, {"propertyNames", reference_to("glyph")}, {"additionalProperties", item.schema}},
        "for each character, " + item.words};
}

template <class T>
Tree fallback_of(const T& value) {
    if constexpr (std::same_as<T, bool>) {
        return value;
    } else if constexpr (std::same_as<T, char32_t>) {
        return value != 0 ? Tree(utf8_of(value)) : Tree();
    } else if constexpr (std::same_as<T, std::string>) {
        return value.empty() ? Tree() : Tree(value);
    } else if constexpr (std::same_as<T, Color>) {
        return value == white ? "white" : fmt::format("#{:02x}{:02x}{:02x}", value.r, value.g, value.b);
    } else if constexpr (std::same_as<T, Amount> || std::same_as<T, SignedAmount>) {
        return value.least == value.most ? Tree(value.least) : Tree::array({value.least, value.most});
    } else if constexpr (NamedEnum<T>) {
        return enum_name(value);
    } else if constexpr (requires { value.value + T::most; }) {
        return value.value;
    } else {
        return Tree();
    }
}

class FormatBuilder {
public:
    explicit FormatBuilder(const Tree& descriptions) {
        format_.values = value_schemas();
        for (const auto& [title, types] : descriptions.items()) {
            Chapter chapter{title};
            for (const auto& [type, fields] : types.items()) {
                chapter.definitions.push_back(type);
                for (const auto& [field, text] : fields.items()) {
                    texts_[{type, field}] = text;
                }
            }
            if (title != shared) {
                format_.chapters.push_back(std::move(chapter));
            }
        }
    }

    Format build() && {
        form(Laws{});
        form(MapFile{});
        define_heading();
        define_sections();
        for (const auto& [key, text] : texts_) {
            if (!used_.contains(key)) {
                format_.faults.push_back(
                    fmt::format("{}.{} is described, but does not exist", key.first, key.second));
            }
        }
        return std::move(format_);
    }

private:
    using Key = std::pair<std::string, std::string>;

    /// In the place of a chapter and a type, it describes each field of that name that has no words of its
    /// own.
    static constexpr const char* shared = "*";

    Tree text_for(const std::string& type, const std::string& field) {
        for (const Key& key : {Key{type, field}, Key{shared, field}}) {
            if (const auto found = texts_.find(key); found != texts_.end()) {
                used_.insert(key);
                return found->second;
            }
        }
        format_.faults.push_back(fmt::format("{}.{} has no description", type, field));
        return "";
    }

    /// A description is a line, or else a pair of that and words for the default.
    Field field(const std::string& type, const std::string& name, Form form = {},
                const Tree& fallback = Tree()) {
        const Tree text = text_for(type, name);
        Field field{name, (text.is_array() ? text[0] : text).get<std::string>(), std::move(form)};
        if (text.is_array()) {
            field.fallback_words = text[1].get<std::string>();
        } else {
            field.fallback = fallback;
        }
        return field;
    }

    Definition& begin(const std::string& type, const std::string& title = "") {
        Definition& definition = format_.definitions[type];
        definition.title = !title.empty()                      ? title
                           : texts_.contains({type, "$title"}) ? text_for(type, "$title").get<std::string>()
                                                               : type;
        definition.about = text_for(type, "$about").get<std::string>();
        return definition;
    }

    template <class T>
    void add_fields(const std::string& type, Definition& definition) {
        const T plain{};
        const std::vector<std::string> required = camel_case_names(required_fields<T>);
        for_each_field(plain, [&]<class Member>(const std::string& name, const Member& member) {
            if constexpr (std::same_as<Member, const Json*> && std::same_as<T, ArtEntry>) {
                definition.fields.push_back(field(type, name, shape_of_a_figure(name)));
            } else if constexpr (std::same_as<Member, const Json*>) {
                definition.fields.push_back(field(type, name, part_of_a_map(name)));
            } else if (std::same_as<T, Vault> && name == "rows") {
                definition.fields.push_back(field(type, name, rows_of(max_vault_side)));
                definition.fields.back().form.schema["items"]["maxLength"] = max_vault_side;
            } else {
                definition.fields.push_back(field(type, name, this->form(member), fallback_of(member)));
            }
            definition.fields.back().is_required = std::ranges::contains(required, name);
        });
    }

    template <class... Kinds>
    void add_kinds(Definition& whole, const std::variant<Kinds...>& /*any*/) {
        const auto add = [&]<class Kind>(const Kind& /*kind*/) {
            const std::string type = fmt::format("{}.{}", whole.kind_field, Kind::name);
            whole.kinds.push_back(type);
            add_fields<Kind>(type, begin(type, std::string{Kind::name}));
        };
        (add(Kinds{}), ...);
    }

    template <class T>
        requires HasFields<T> || NamedEnum<T>
    Form form(const T& value) {
        const std::string type = type_name<T>();
        if (!format_.definitions.contains(type)) {
            Definition& definition = begin(type);
            if constexpr (NamedEnum<T>) {
                definition.is_enum = true;
                for (const std::string& name : names_of<T>()) {
                    definition.fields.push_back(field(type, name));
                }
            } else {
                add_fields<T>(type, definition);
            }
            if constexpr (requires { T::kind_field; }) {
                definition.kind_field = T::kind_field;
                add_kinds(definition, value.kind);
            }
        }
        return {reference_to(type), link_to(format_.definitions[type].title)};
    }

    static Form form(bool /*value*/) { return {{{"type", "boolean"}}, "true or false"}; }
    static Form form(int /*value*/) { return {{{"type", "integer"}}, "whole number"}; }
    static Form form(char32_t /*value*/) { return plain_value("glyph"); }
    static Form form(Amount /*value*/) { return plain_value("amount"); }
    static Form form(SignedAmount /*value*/) {
        return {reference_to("signedAmount"), "[signed amount](#values)"};
    }
    static Form form(Color /*value*/) { return plain_value("color"); }
    static Form form(Point /*value*/) { return plain_value("point"); }
    static Form form(Slot /*value*/) { return {{{"type", "string"}, {"examples", built_in_slots}}, "text"}; }
    static Form form(TagId /*value*/) { return plain_value("tag"); }
    static Form form(const std::string& /*value*/) {
        return {{{"type", "string"}, {"maxLength", longest_text}}, "text"};
    }

    template <int Least, int Most>
    static Form form(Bounded<Least, Most> /*value*/) {
        return {{{"type", "integer"}, {"minimum", Least}, {"maximum", Most}},
                fmt::format("{} to {}", Least, Most)};
    }

    template <class T>
    static Form form(Id<T> /*value*/) {
        return {reference_to(id_schema_name(noun_of<T>)), fmt::format("{} id", noun_of<T>)};
    }

    template <class T>
    Form form(const std::optional<T>& /*value*/) {
        return form(T{});
    }

    template <class T>
    Form form(const Located<T>& /*value*/) {
        return form(T{});
    }

    template <class T>
    Form form(const std::vector<T>& /*value*/) {
        return list_of(form(T{}), longest_list<T>);
    }

    template <class T>
    Form form(const std::map<char32_t, T>& /*value*/) {
        return by_character(form(T{}));
    }

    /// The fields of `MapFile` that its reader takes apart by hand.
    Form part_of_a_map(const std::string& name) {
        if (name == "terrainTypes") {
            return {reference_to("terrainSet"), "for each key, " + form(Terrain{}).words};
        }
        if (name == "legend") {
            const Tree layers =
                Tree::array({form(TerrainId{}).schema, form(std::vector<TerrainId>{}).schema});
            return by_character({{{"anyOf", layers}}, "a terrain id or a list of them"});
        }
        return rows_of(max_map_side);
    }

    static Form shape_of_a_figure(const std::string& name) {
        if (name == "dots") {
            Form rows = rows_of(max_dots_side);
            rows.schema["items"]["maxLength"] = max_dots_side;
            return rows;
        }
        return {{{"type", "string"}, {"maxLength", max_outline_bytes}}, "text"};
    }

    Form art_section() {
        const auto any_of = [](const Form& one, const Form& other, std::string words) {
            const Tree choices = Tree::array({one.schema, other.schema, Tree{{"type", "null"}}});
            return Form{{{"anyOf", choices}}, std::move(words)};
        };
        const auto keyed = [](std::string_view key, const Form& item) {
            return Form{{{"type", "object"}, {"additionalProperties", item.schema}},
                        fmt::format("for each {}, {}", key, item.words)};
        };
        const Form entry = form(ArtEntry{});
        const Form figure = any_of(shape_of_a_figure("icon"), entry, "an icon's name or a " + entry.words);
        const Form shape =
            any_of(shape_of_a_figure("outline"), shape_of_a_figure("dots"), "an outline or dots");
        const Form sound = form(Soundscape{});
        Definition& art = begin("Art");
        for (const std::string& name : names_of<ArtGroup>()) {
            const std::optional<ArtGroup> group = enum_named<ArtGroup>(name);
            art.fields.push_back(field("Art", name,
                                       is_one_figure(*group)        ? figure
                                       : group == ArtGroup::icons   ? keyed("name", shape)
                                       : group == ArtGroup::regions ? keyed("id", form(Color{}))
                                       : group == ArtGroup::sounds  ? keyed("id", sound)
                                                                    : keyed("id", figure)));
        }
        return {reference_to("Art"), link_to(art.title)};
    }

    void define_heading() {
        const Form version{{{"type", "integer"}, {"minimum", 1}, {"maximum", latest_edition}},
                           fmt::format("{}", latest_edition)};
        Definition& heading = begin("Heading");
        heading.fields.push_back(field("Heading", "formatVersion", version));
        heading.fields.back().is_required = true;
        heading.fields.push_back(field("Heading", "extends", {{{"enum", Tree::array({"core"})}}, "`core`"}));
    }

    void define_sections() {
        Definition& sections = begin("Sections");
        const auto add = [&]<class T>(Section section, const Table<T>& /*table*/) {
            const Form entry{reference_to(type_name<T>() + "Entry"), form(T{}).words};
            const Form keyed{{{"type", "object"}, {"additionalProperties", entry.schema}},
                             "for each key, " + entry.words};
            format_.sections[enum_name(section)] = type_name<T>();
            sections.fields.push_back(
                field("Sections", enum_name(section),
                      section == Section::terrain_types ? keyed : list_of(entry, most_entries(section))));
        };
        Pack pack;
        Atlas atlas;
        for_each_table(pack, atlas, add);
        add(Section::maps, Table<MapFile>{});
        sections.fields.push_back(field("Sections", "descent", form(Descent{})));
        sections.fields.push_back(field("Sections", "art", art_section()));
    }

    Format format_;
    std::map<Key, Tree> texts_;
    std::set<Key> used_;
};

}  // namespace

Tree reference_to(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

Format describe_format(const Tree& descriptions) {
    return FormatBuilder{descriptions}.build();
}

}  // namespace wickdelve::reference
