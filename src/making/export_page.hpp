// The site's page, with somebody's game in place of all that belongs to the site.
#pragma once

#include <optional>
#include <span>

#include "content/model/pack.hpp"
#include "content/problem.hpp"

namespace wickdelve::making {

struct SitePage {
    std::string html;
    std::string licenses;
};

struct ExportedGame {
    std::string name;  ///< its players' saves are kept under it
    std::string title;
    std::string description;
    bool is_map = false;
    std::vector<SourceFile> files;
    std::optional<std::string> workshop;  ///< if it offers Remix: the workshop's address, or empty
};

/// Whether it has the marks that `page_with` needs.
bool is_site_page(std::string_view html);

/// `files` are those that `pack` was loaded from.
ExportedGame exported_pack(const Pack& pack, std::span<const SourceFile> files);

/// web/src/exported.ts reads what this writes.
std::string page_with(const SitePage& page, const ExportedGame& game);

}  // namespace wickdelve::making
