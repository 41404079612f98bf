// Lays what a pack says over the pack that it extends.
#include <set>
#include <utility>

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

/// The entries of a list, keyed by their ids. One that has none gets a key that no id can be.
Json::Object keyed_by_id(Json::Array list) {
    Json::Object entries;
    for (Json& entry : list) {
        const Json* id = entry.find("id");
        const bool has_id = id != nullptr && id->string() != nullptr;
        entries.push_back(
            {has_id ? *id->string() : fmt::format(" {}", entries.size()), has_id ? id->at : entry.at, {}});
        entries.back().value = std::move(entry);
    }
    return entries;
}

Json::Array* floors_in(Json& region) {
    auto* members = std::get_if<Json::Object>(&region.value);
    if (members == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(*members, "floors", &JsonMember::key);
    return found != members->end() ? std::get_if<Json::Array>(&found->value.value) : nullptr;
}

std::set<std::string> change_section(Reading& reading, Section section, Json::Object& entries,
                                     Json::Object changes);

/// Floors that all have ids are laid over a region's own as entries are. Any other list replaces them.
void merge_floors(Reading& reading, Json& region, Json& change) {
    Json::Array* floors = floors_in(region);
    Json::Array* changes = floors_in(change);
    if (floors == nullptr || changes == nullptr || !all_have_ids(*changes)) {
        return;
    }
    Json::Object merged = keyed_by_id(std::move(*floors));
    change_section(reading, Section::features, merged, keyed_by_id(std::exchange(*changes, {})));
    for (JsonMember& floor : merged) {
        changes->push_back(std::move(floor.value));
    }
}

bool names_any(const Json& entry, std::string_view field, const std::set<std::string>& ids) {
    const Json* id = entry.find(field);
    return id != nullptr && id->string() != nullptr && ids.contains(*id->string());
}

/// What belongs only to a region or a prospect goes with it.
void remove_dependants(PackText& text, std::string_view field, const std::set<std::string>& removed) {
    for (const Section section :
         {Section::prospects, Section::features, Section::encounters, Section::loot, Section::vaults}) {
        std::erase_if(text[section],
                      [&](const JsonMember& entry) { return names_any(entry.value, field, removed); });
    }
}

/// The first region that stands beside one that is about to go takes its place, and the others stand beside
/// that.
void hand_place_on(Json::Object& regions, const std::string& leaving) {
    const auto stands_beside = [&](const JsonMember& region) {
        return names_any(region.value, "beside", {leaving});
    };
    const auto gone = std::ranges::find(regions, leaving, &JsonMember::key);
    const auto heir = std::ranges::find_if(regions, stands_beside);
    if (gone == regions.end() || heir == regions.end() || gone->value.object() == nullptr) {
        return;
    }
    Json::Object place{{"beside", heir->at, {}}};
    for (const JsonMember& field : gone->value.members()) {
        if (field.key == "beside") {
            place.front() = field;
        } else if (field.key == "after" || field.key == "before" ||
                   (field.key == "countsAs" && heir->value.find(field.key) == nullptr)) {
            place.push_back(field);
        }
    }
    merge_json(heir->value, {std::move(place), heir->value.at});
    for (JsonMember& region : regions) {
        if (stands_beside(region)) {
            merge_json(region.value,
                       {Json::Object{{"beside", region.at, {heir->key, region.at}}}, region.value.at});
        }
    }
    std::iter_swap(gone, heir);
}

/// Gives the ids of the entries that it removed.
std::set<std::string> change_section(Reading& reading, Section section, Json::Object& entries,
                                     Json::Object changes) {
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
            if (section == Section::regions) {
                merge_floors(reading, entries[found->second].value, change.value);
            }
            merge_json(entries[found->second].value, std::move(change.value));
        }
    }
    for (const std::string& id : section == Section::regions ? removed : std::set<std::string>{}) {
        hand_place_on(entries, id);
    }
    std::erase_if(entries, [&](const JsonMember& entry) { return removed.contains(entry.key); });
    return removed;
}

}  // namespace

bool all_have_ids(const Json::Array& list) {
    return !list.empty() && std::ranges::all_of(list, [](const Json& entry) {
        return entry.find("id") != nullptr && entry.find("id")->string() != nullptr;
    });
}

void extend_pack(Reading& reading, PackText& base, PackText changes) {
    base.folder = std::move(changes.folder);
    base.edition = changes.edition;
    merge_json(base.laws, std::move(changes.laws));
    merge_json(base.descent, std::move(changes.descent));
    std::map<Section, std::set<std::string>> removed;
    for (auto& [section, entries] : changes.sections) {
        for (const JsonMember& entry : entries) {
            if (section == Section::maps || entry.value.find("rows") != nullptr) {
                base.drawings.erase({section, entry.key});
            }
        }
        removed[section] = change_section(reading, section, base[section], std::move(entries));
    }
    remove_dependants(base, "region", removed[Section::regions]);
    remove_dependants(base, "prospect", removed[Section::prospects]);
    extend_art(base.art, std::move(changes.art));
    changes.drawings.merge(base.drawings);
    base.drawings = std::move(changes.drawings);
}

}  // namespace wickdelve
