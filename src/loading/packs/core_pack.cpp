// The core pack of each edition. The latest is packs/core, and the others are frozen in packs/editions.
#include <mutex>
#include <stdexcept>

#include <fmt/format.h>

#include "loading/load.hpp"

namespace wickdelve {

/// Written by cmake/embed.cmake.
std::span<const SourceFile> built_in_files();

namespace {

std::shared_ptr<const Pack> pack_or_throw(const LoadedPack& loaded) {
    if (loaded.pack) {
        return loaded.pack;
    }
    std::string message = "the pack has errors";
    for (const Problem& problem : loaded.problems) {
        message += '\n' + format_problem(problem);
    }
    throw std::invalid_argument{message};
}

}  // namespace

std::vector<SourceFile> core_files(int edition) {
    const std::string folder = edition == latest_edition ? "" : fmt::format("editions/{}/", edition);
    std::vector<SourceFile> files;
    for (const SourceFile& file : built_in_files()) {
        if (file.name.starts_with(folder + "core/")) {
            files.push_back({file.name.substr(folder.size()), file.bytes});
        } else if (file.name.starts_with("core/art/")) {
            files.push_back(file);  // art is outside the hash, so every edition has the latest
        }
    }
    return files;
}

std::shared_ptr<const Pack> core_pack(int edition) {
    static std::mutex mutex;
    static std::array<std::shared_ptr<const Pack>, latest_edition> packs;
    const std::scoped_lock lock{mutex};
    std::shared_ptr<const Pack>& pack = packs.at(static_cast<std::size_t>(edition - first_edition));
    if (!pack) {
        pack = pack_or_throw(load_pack(core_files(edition)));
    }
    return pack;
}

std::expected<int, std::string> edition_named(std::string_view text) {
    for (int edition = first_edition; edition <= latest_edition; ++edition) {
        if (text == std::to_string(edition)) {
            return edition;
        }
    }
    return std::unexpected{
        fmt::format("there is no edition {} in this version of the game, which has those from {} to {}",
                    in_quotes(text), first_edition, latest_edition)};
}

std::shared_ptr<const Pack> core_pack_with(std::string_view json, int edition) {
    const std::size_t brace = std::min(json.find('{'), json.size());
    const std::string_view fields = json.substr(std::min(brace + 1, json.size()));
    std::string manifest = fmt::format(R"({{"formatVersion": {}, "extends": "core")", edition);
    manifest.append(fields.contains('"') ? "," : "").append(fields);
    return pack_or_throw(load_pack(std::array{SourceFile{"core/pack.json", manifest}}));
}

}  // namespace wickdelve
