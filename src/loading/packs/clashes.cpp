// Finds where two mods of a stack disagree. The later one wins, which its player may not expect.
#include <fmt/format.h>

#include "content/field_names.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {
namespace {

using JsonByKey = std::map<std::string_view, const Json*>;

JsonByKey json_by_key(std::span<const JsonMember> members) {
    JsonByKey found;
    for (const JsonMember& member : members) {
        found.emplace(member.key, &member.value);
    }
    return found;
}

JsonByKey json_by_id(const Json::Array& list) {
    JsonByKey found;
    for (const Json& entry : list) {
        found.emplace(*entry.find("id")->string(), &entry);
    }
    return found;
}

bool says_the_same(const Json& one, const Json& other) {
    if (one.object() != nullptr && other.object() != nullptr) {
        return std::ranges::equal(json_by_key(one.members()), json_by_key(other.members()),
                                  [](const auto& first, const auto& second) {
                                      return first.first == second.first &&
                                             says_the_same(*first.second, *second.second);
                                  });
    }
    if (one.array() != nullptr && other.array() != nullptr) {
        return std::ranges::equal(*one.array(), *other.array(), says_the_same);
    }
    if (one.string() != nullptr && other.string() != nullptr) {
        return *one.string() == *other.string();
    }
    return one.summary() == other.summary();
}

bool is_a_removal(const Json& entry) {
    const Json* removal = entry.find("remove");
    return removal != nullptr && removal->boolean() != nullptr && *removal->boolean();
}

struct ClashFinder {
    Reading& reading;

    void warn(const Json& earlier, const Json& later, const std::string& path, std::string_view how) const {
        reading.warn(later.at, fmt::format("two mods disagree on {}: this {} at {}", in_quotes(path), how,
                                           reading.place_name(earlier.at)));
    }

    void compare(const JsonByKey& earlier, const JsonByKey& later, const std::string& path) const {
        for (const auto& [key, value] : later) {
            if (const auto found = earlier.find(key); found != earlier.end() && key != "$schema") {
                compare(*found->second, *value, path + (path.empty() ? "" : "/") + std::string{key});
            }
        }
    }

    void compare(const Json& earlier, const Json& later, const std::string& path) const {
        const auto merges_by_id = [&](const Json& json) {
            return path.ends_with("/floors") && json.array() != nullptr && all_have_ids(*json.array());
        };
        if (is_a_removal(earlier) != is_a_removal(later)) {
            warn(earlier, later, path,
                 is_a_removal(later) ? "removes what is given" : "changes what is removed");
        } else if (earlier.object() != nullptr && later.object() != nullptr) {
            compare(json_by_key(earlier.members()), json_by_key(later.members()), path);
        } else if (merges_by_id(later) && earlier.array() != nullptr) {
            compare(merges_by_id(earlier) ? json_by_id(*earlier.array()) : JsonByKey{},
                    json_by_id(*later.array()), path);
        } else if (!says_the_same(earlier, later)) {
            warn(earlier, later, path, "takes the place of what is given");
        }
    }
};

}  // namespace

void warn_of_clashes(Reading& reading, const PackText& earlier, const PackText& later) {
    const ClashFinder finder{reading};
    JsonByKey laws = json_by_key(later.laws.members());
    for (const std::string_view own_name : {"id", "title", "tagline"}) {
        laws.erase(own_name);
    }
    finder.compare(json_by_key(earlier.laws.members()), laws, "");
    finder.compare(earlier.descent, later.descent, "descent");
    for (const auto& [section, entries] : later.sections) {
        if (earlier.sections.contains(section)) {
            finder.compare(json_by_key(earlier.sections.at(section)), json_by_key(entries),
                           enum_name(section));
        }
    }
}

}  // namespace wickdelve
