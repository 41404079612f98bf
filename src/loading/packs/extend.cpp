// Lays what a pack says over the pack that it extends.
#include <set>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/packs/pack_text.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

std::map<std::string, std::size_t> index_by_key(const Json::Object& members) {
    std::map<std::string, std::size_t> indices;
    for (std::size_t index = 0; index < members.size(); ++index) {
        indices.emplace(members[index].key, index);
    }
    return indices;
}

void merge_json(Json& base, Json change) {
    if (base.object() == nullptr || change.object() == nullptr) {
        base = std::move(change);
        return;
    }
    base.at = change.at;
    Json::Object& members = std::get<Json::Object>(base.value);
    const auto indices = index_by_key(members);
    for (JsonMember& member : std::get<Json::Object>(change.value)) {
        if (const auto found = indices.find(member.key); found != indices.end()) {
            merge_json(members[found->second].value, std::move(member.value));
        } else {
            members.push_back(std::move(member));
        }
    }
}

/// Takes the field "remove" out of an entry, and gives its value.
bool take_removal(Reading& reading, Json& entry) {
    bool is_removed = false;
    if (const Json* given = entry.find("remove")) {
        read(reading, *given, "remove", is_removed);
        std::erase_if(std::get<Json::Object>(entry.value),
                      [](const JsonMember& member) { return member.key == "remove"; });
    }
    for (const JsonMember& member : entry.members()) {
        if (is_removed && member.key != "id") {
            reading.error(member.at, "an entry that is removed has no use for " + in_quotes(member.key));
        }
    }
    return is_removed;
}

/// A change to an entry whose id is misspelt is read as a new entry that lacks nearly everything.
void warn_of_near_miss(Reading& reading, Section section, const JsonMember& entry,
                       std::span<const std::string> ids) {
    const bool needs_glyph = section == Section::monsters || section == Section::items ||
                             (section == Section::terrain_types && count_characters(entry.key) > 1);
    if (needs_glyph && entry.value.find("glyph") == nullptr && entry.value.find("family") == nullptr) {
        if (const std::string hint = reading.suggest(entry.key, ids); hint.ends_with('?')) {
            reading.warn(entry.at,
                         fmt::format("there is no {} to change, so it is new{}", in_quotes(entry.key), hint));
        }
    }
}

void change_section(Reading& reading, Section section, Json::Object& entries, Json::Object changes) {
    const auto indices = index_by_key(entries);
    std::vector<std::string> ids(entries.size());
    std::ranges::transform(entries, ids.begin(), &JsonMember::key);
    std::set<std::string> removed;
    for (JsonMember& change : changes) {
        const auto found = indices.find(change.key);
        if (take_removal(reading, change.value)) {
            removed.insert(change.key);
            if (found == indices.end()) {
                reading.error(change.at, fmt::format("there is no {} to remove{}", in_quotes(change.key),
                                                     reading.suggest(change.key, ids)));
            }
        } else if (found == indices.end()) {
            warn_of_near_miss(reading, section, change, ids);
            entries.push_back(std::move(change));
        } else if (section == Section::maps) {
            entries[found->second] = std::move(change);  // what was placed on the old rows would not fit
        } else {
            merge_json(entries[found->second].value, std::move(change.value));
        }
    }
    std::erase_if(entries, [&](const JsonMember& entry) { return removed.contains(entry.key); });
}

}  // namespace

void extend_pack(Reading& reading, PackText& base, PackText changes) {
    base.folder = std::move(changes.folder);
    base.edition = changes.edition;
    merge_json(base.laws, std::move(changes.laws));
    merge_json(base.descent, std::move(changes.descent));
    for (auto& [section, entries] : changes.sections) {
        for (const JsonMember& entry : entries) {
            if (section == Section::maps || entry.value.find("rows") != nullptr) {
                base.drawings.erase({section, entry.key});
            }
        }
        change_section(reading, section, base[section], std::move(entries));
    }
    extend_art(base.art, std::move(changes.art));
    changes.drawings.merge(base.drawings);
    base.drawings = std::move(changes.drawings);
}

}  // namespace wickdelve
