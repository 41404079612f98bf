#include "platform/native/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "platform/native/disk.hpp"
#include "platform/native/environment.hpp"

namespace wickdelve::platform {
namespace {

using Path = std::filesystem::path;

Path inside(const Path& folder, const Path& name) {
    return folder.empty() ? folder : folder / name;
}

/// By the conventions, a relative path counts as none.
Path xdg_folder(const char* name, const Path& usual) {
    const Path chosen = variable(name);
    return chosen.is_absolute() ? chosen : usual;
}

/// The desktop lists it in user-dirs.dirs, as `XDG_DOWNLOAD_DIR="$HOME/name"` or with an absolute path.
/// Naming the home folder itself turns it off.
Path listed_downloads(const Path& config, const Path& home) {
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=";
    constexpr std::string_view in_home = "$HOME/";
    Path found = inside(home, "Downloads");
    std::istringstream file{read_file(inside(config, "user-dirs.dirs")).value_or("")};
    for (std::string line; std::getline(file >> std::ws, line);) {
        if (line.starts_with(key)) {
            std::string value;
            std::istringstream{line.substr(key.size())} >> std::quoted(value);
            found = value.starts_with(in_home) ? inside(home, value.substr(in_home.size())) : Path{value};
        }
    }
    std::error_code ignored;
    const bool is_usable =
        found.is_absolute() && is_directory(found, ignored) && !equivalent(found, home, ignored);
    return is_usable ? found : Path{};
}

}  // namespace

std::string home_folder() {
    if (const std::string home = variable("HOME"); !home.empty()) {
        return real_path(home);
    }
    const passwd* account = ::getpwuid(::getuid());
    return account != nullptr && Path{account->pw_dir}.is_absolute() ? account->pw_dir : "";
}

Folders players_folders(const std::string& home) {
    if (const std::string chosen = variable("WICKDELVE_HOME"); !chosen.empty()) {
        const Path root = real_path(chosen);
        return {root, root, root / "exports"};
    }
    const Path config = xdg_folder("XDG_CONFIG_HOME", inside(home, ".config"));
    const Path data = inside(xdg_folder("XDG_DATA_HOME", inside(home, ".local/share")), "wickdelve");
    const Path downloads = xdg_folder("XDG_DOWNLOAD_DIR", listed_downloads(config, home));
    return {inside(config, "wickdelve"), data, downloads.empty() ? inside(data, "exports") : downloads};
}

}  // namespace wickdelve::platform
