#include "loading/art/icon_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "loading/art/art_text.hpp"
#include "loading/art/icons.hpp"
#include "loading/packs/pack_files.hpp"

namespace wickdelve {
namespace {

constexpr int most_slips_looked_up = 20;

/// Each icon of the set is one `<path fill="currentColor" d="..."/>`.
std::string_view outline_in(const Json& icon) {
    constexpr std::string_view opening = " d=\"";
    const Json* body = icon.find("body");
    if (body == nullptr || body->string() == nullptr || !body->string()->contains(opening)) {
        return {};
    }
    const std::string_view rest =
        std::string_view{*body->string()}.substr(body->string()->find(opening) + opening.size());
    return rest.substr(0, rest.find('"'));
}

/// Whatever is wrong with it is reported when the pack is loaded.
ArtText art_in(std::span<const SourceFile> files) {
    Reading reading;
    ArtText art;
    for (const auto& [path, file] : files_by_path(files)) {
        const std::optional<Json> json =
            file->bytes.contains("\"art\"") ? reading.parse(*file) : std::nullopt;
        if (const Json* section = json ? json->find("art") : nullptr) {
            gather_art(reading, *section, art);
        }
    }
    return art;
}

std::string unused_name(std::span<const SourceFile> files) {
    const auto by_path = files_by_path(files);
    const auto& [path, file] = *by_path.begin();
    std::string stem = "game-icons";
    while (by_path.contains(stem + ".json")) {
        stem += '_';
    }
    return file->name.substr(0, file->name.size() - path.size()) + stem + ".json";
}

}  // namespace

IconNames icons_wanted_by(std::span<const SourceFile> files) {
    ArtText art = art_in(files);
    const ArtText::mapped_type own = std::move(art[ArtGroup::icons]);
    art.erase(ArtGroup::icons);
    art.erase(ArtGroup::regions);
    art.erase(ArtGroup::sounds);
    IconNames wanted;
    for (const auto& [group, entries] : art) {
        for (const auto& [key, entry] : entries) {
            const Json* icon = entry.value.find("icon");
            const std::string* name = (icon != nullptr ? *icon : entry.value).string();
            if (name != nullptr && !own.contains(*name) && !built_in_icons().contains(*name)) {
                wanted.insert(*name);
            }
        }
    }
    return wanted;
}

std::optional<SourceFile> file_of_icons(const IconNames& wanted, std::string_view icon_set,
                                        std::span<const SourceFile> files) {
    const auto parsed = parse_json("icons.json", icon_set);
    const Json* icons = parsed ? parsed->find("icons") : nullptr;
    if (icons == nullptr || wanted.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> names(icons->members().size());
    std::ranges::transform(icons->members(), names.begin(), &JsonMember::key);
    const IconNames known{names.begin(), names.end()};
    // What a slip most likely meant comes along too, so that the loader's warning can suggest it.
    IconNames carried = wanted;
    for (int slips = 0; const std::string& name : wanted) {
        if (!known.contains(name) && ++slips <= most_slips_looked_up) {
            carried.insert(nearest_name(bare_icon_name(name), names));
        }
    }
    const ArtText::mapped_type own = std::move(art_in(files)[ArtGroup::icons]);
    std::vector<std::string> lines;
    for (const JsonMember& icon : icons->members()) {
        if (carried.contains(icon.key) && !own.contains(icon.key)) {
            lines.push_back(json_string(icon.key) + ": " + json_string(outline_in(icon.value)));
        }
    }
    return SourceFile{unused_name(files),
                      fmt::format("// Icons from https://game-icons.net, under CC BY 3.0.\n"
                                  "{{\"art\": {{\"icons\": {{\n{}\n}}}}}}\n",
                                  fmt::join(lines, ",\n"))};
}

}  // namespace wickdelve
