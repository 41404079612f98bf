#include "loading/art/art_text.hpp"

#include <fmt/format.h>

#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

void add_art_entry(Reading& reading, ArtText::mapped_type& group, const std::string& key, JsonMember entry) {
    if (const auto first = group.find(key); first != group.end()) {
        reading.error(entry.at, fmt::format("{} has art twice; the first is at {}", in_quotes(entry.key),
                                            reading.place_name(first->second.at)));
    } else {
        group.emplace(key, std::move(entry));
    }
}

}  // namespace

void gather_art(Reading& reading, Json art, ArtText& text) {
    if (art.object() == nullptr) {
        reading.wrong_type(art, "art", "an object in { }");
        return;
    }
    for (JsonMember& member : std::get<Json::Object>(art.value)) {
        const std::optional<ArtGroup> group = enum_named<ArtGroup>(member.key);
        if (!group) {
            report_unknown_field(reading, member, names_of<ArtGroup>());
        } else if (is_one_figure(*group)) {
            add_art_entry(reading, text[*group], "", std::move(member));
        } else if (member.value.object() == nullptr) {
            reading.wrong_type(member.value, member.key, R"(an object such as { "rat": "rat" })");
        } else {
            for (JsonMember& entry : std::get<Json::Object>(member.value.value)) {
                const std::string key = entry.key;
                add_art_entry(reading, text[*group], key, std::move(entry));
            }
        }
    }
}

void extend_art(ArtText& base, ArtText changes) {
    for (auto& [group, entries] : changes) {
        entries.merge(base[group]);
        base[group] = std::move(entries);
    }
}

}  // namespace wickdelve
