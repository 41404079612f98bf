#include "platform/terminal/terminfo.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/format.h>

#include "platform/native/disk.hpp"
#include "platform/native/environment.hpp"
#include "platform/terminal/ncurses.hpp"

namespace wickdelve::platform {
namespace {

bool start_as(const std::string& type) {
    return newterm(type.c_str(), stdout, stdin) != nullptr;
}

std::vector<std::string> terminfo_folders() {
    const std::string list = fmt::format("{}:{}/.terminfo:{}:/etc/terminfo:/lib/terminfo:/usr/share/terminfo",
                                         variable("TERMINFO"), variable("HOME"), variable("TERMINFO_DIRS"));
    std::vector<std::string> folders;
    for (const auto folder : std::views::split(list, ':')) {
        folders.emplace_back(folder.begin(), folder.end());
    }
    std::erase(folders, "");
    return folders;
}

/// conda-forge's ncurses looks for "xterm" only in a folder named "78", and a system keeps it in "x". So
/// no search path leads it there, but it does take a whole entry in the TERMINFO variable.
bool start_from_system_entry(const std::string& type) {
    for (const std::string& folder : terminfo_folders()) {
        if (const auto entry = read_file(fmt::format("{}/{}/{}", folder, type.front(), type))) {
            std::string hex = "hex:";
            for (const char byte : *entry) {
                hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
            }
            ::setenv("TERMINFO", hex.c_str(), 1);
            return start_as(type);
        }
    }
    return false;
}

/// ncurses has true colour only through a "-direct" type, and terminals announce it in COLORTERM instead.
/// A type that is not xterm's own, such as "xterm-kitty", has no such twin but understands xterm's.
std::vector<std::string> types_to_try(const std::string& type) {
    const std::string colors = variable("COLORTERM");
    if ((colors == "truecolor" || colors == "24bit") && !type.contains("direct")) {
        return {type.substr(0, type.find('-')) + "-direct", type};
    }
    return {type};
}

/// The "-direct" types part a colour's numbers with colons, as the standard asks. Some terminals misread
/// those, and all take semicolons. ncurses has no call to change an entry, but lends out its own strings.
void part_colors_with_semicolons() {
    for (const char* name : {"setaf", "setab"}) {
        if (char* const kept = tigetstr(name); kept != nullptr) {
            std::string text = kept;
            if (const std::size_t gap = text.find(":2::"); gap != std::string::npos) {
                text.erase(gap + 2, 1);
                std::ranges::replace(text, ':', ';');
                std::copy_n(text.c_str(), text.size() + 1, kept);
            }
        }
    }
}

}  // namespace

std::expected<void, std::string> start_curses() {
    const std::string type = variable("TERM");
    if (type.empty()) {
        return std::unexpected("TERM is not set; try TERM=xterm-256color, or use --ui text");
    }
    const auto starts = [](const std::string& as) { return start_as(as) || start_from_system_entry(as); };
    if (!std::ranges::any_of(types_to_try(type), starts)) {
        return std::unexpected(fmt::format(
            R"(this machine has no description of the terminal "{}"; try TERM=xterm-256color)", type));
    }
    if (tigetstr("cup") == nullptr) {
        endwin();
        return std::unexpected(fmt::format(R"(a "{}" terminal cannot move its cursor; use --ui text)", type));
    }
    part_colors_with_semicolons();
    return {};
}

}  // namespace wickdelve::platform
