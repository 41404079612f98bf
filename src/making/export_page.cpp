#include "making/export_page.hpp"

#include <fmt/format.h>

#include "loading/codecs/base64.hpp"
#include "loading/codecs/codecs.hpp"
#include "loading/packs/pack_files.hpp"
#include "making/html.hpp"

namespace wickdelve::making {
namespace {

/// A stretch of web/index.html, with the comments that mark it.
struct PagePart {
    std::string_view opening;
    std::string_view closing;

    [[nodiscard]] bool is_in(std::string_view html) const {
        return html.find(closing, html.find(opening)) != std::string_view::npos;
    }

    void replace(std::string& html, std::string_view text) const {
        const std::size_t start = html.find(opening);
        html.replace(start, html.find(closing, start) + closing.size() - start, text);
    }
};

constexpr PagePart site_part{"<!--site-->", "<!--/site-->"};
constexpr PagePart licenses_part{"<!--licenses-->", "<!--/licenses-->"};

/// The empty icon keeps a browser from asking the host for one.
std::string head_of(const ExportedGame& game) {
    std::string head =
        fmt::format(R"(<title>{}</title>
<meta name="description" content="{}">
<link rel="icon" href="data:,">
<meta name="wickdelve-game" content="{}" data-kind="{}"{}>)",
                    html_text(harmless(game.title)), html_text(harmless(game.description)),
                    html_text(harmless(game.name)), game.is_map ? "map" : "pack",
                    game.workshop ? fmt::format(R"( data-workshop="{}")", html_text(*game.workshop)) : "");
    for (const SourceFile& file : game.files) {
        head += fmt::format("\n<script type=\"application/octet-stream\" data-file=\"{}\">{}</script>",
                            html_text(file.name), to_base64url(deflated(file.bytes)));
    }
    return head;
}

}  // namespace

bool is_site_page(std::string_view html) {
    return site_part.is_in(html) && licenses_part.is_in(html);
}

ExportedGame exported_pack(const Pack& pack, std::span<const SourceFile> files) {
    ExportedGame game{.name = pack.name.empty() ? "core" : pack.name,
                      .title = pack.laws.title,
                      .description = pack.laws.tagline};
    // A page must not tell where its maker keeps things. The folder's name matters only to a pack with no id.
    const std::string folder = pack.laws.id.empty() ? game.name : "pack";
    for (const auto& [path, file] : files_by_path(files)) {
        game.files.push_back({fmt::format("{}/{}", folder, path), file->bytes});
    }
    return game;
}

std::string page_with(const SitePage& page, const ExportedGame& game) {
    std::string html = page.html;
    licenses_part.replace(html, fmt::format("<details><summary>Licences</summary><pre>{}</pre></details>",
                                            html_text(page.licenses)));
    site_part.replace(html, head_of(game));
    return html;
}

}  // namespace wickdelve::making
