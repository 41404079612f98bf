// Collects the sections and laws of a pack's JSON files, in which nothing may be said twice.
#pragma once

#include "loading/packs/pack_text.hpp"

namespace wickdelve {

class SectionGatherer {
public:
    SectionGatherer(Reading& reading, PackText& text) : reading_{reading}, text_{text} {}

    /// `path` is the file's within the pack. Gives false if what it holds is not a pack's file at all.
    bool add_file(Json tree, std::string_view path);

private:
    bool is_first(std::optional<Section> section, const JsonMember& entry);
    void add_entry(Section section, Json entry);
    void add_section(Section section, JsonMember& given);
    void add_member(JsonMember& member, bool in_manifest);
    void read_heading(const Json& manifest);

    Reading& reading_;
    PackText& text_;
    std::map<std::pair<std::optional<Section>, std::string>, Position> defined_;
};

}  // namespace wickdelve
