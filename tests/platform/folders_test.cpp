#include "platform/native/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <map>

#include <catch2/catch_test_macros.hpp>

#include "platform/native/disk.hpp"
#include "platform/native/environment.hpp"
#include "platform/native/store.hpp"
#include "platform/scratch.hpp"

namespace wickdelve::platform {
namespace {

/// None of the variables that name a folder is set while it lasts.
class BareEnvironment {
public:
    BareEnvironment() {
        for (const char* name :
             {"HOME", "WICKDELVE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR"}) {
            before_[name] = variable(name);
            ::unsetenv(name);
        }
    }
    BareEnvironment(const BareEnvironment&) = delete;
    BareEnvironment& operator=(const BareEnvironment&) = delete;
    ~BareEnvironment() {
        for (const auto& [name, value] : before_) {
            value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
        }
    }

private:
    std::map<std::string, std::string> before_;
};

TEST_CASE("with no HOME the account's home is used") {
    const BareEnvironment bare;
    const passwd* account = ::getpwuid(::getuid());
    CHECK(home_folder() == (account != nullptr ? account->pw_dir : ""));
}

TEST_CASE("with no home at all nothing is written, and the cause is named") {
    const BareEnvironment bare;
    const Scratch scratch;
    Store store{players_folders("")};
    CHECK(store.serve(app::Storage{1, app::Storage::Verb::write, "runs/a.json"}).bytes.contains("set HOME"));
    CHECK(store.serve(app::Download{1, "a.json"}).bytes.contains("set HOME"));
    CHECK(store.serve(app::Storage{1, app::Storage::Verb::write, scratch / "mine.json"}).result ==
          app::Stored::Result::done);
}

TEST_CASE("exports go to the download folder that the desktop names") {
    const BareEnvironment bare;
    const Scratch scratch;
    const std::string home = scratch / "home";
    const std::string exports = home + "/.local/share/wickdelve/exports";
    CHECK(players_folders(home).downloads == exports);
    for (const char* folder : {"home/Downloads", "home/Mes Téléchargements", "disk/in"}) {
        std::filesystem::create_directories(scratch / folder);
    }
    CHECK(players_folders(home).downloads == home + "/Downloads");

    const std::pair<std::string, std::string> cases[] = {
        {"# mine\r\n\r\n XDG_DOWNLOAD_DIR=\"$HOME/Mes Téléchargements\"\r\n", home + "/Mes Téléchargements"},
        {"XDG_MUSIC_DIR=\"/\"\nXDG_DOWNLOAD_DIR=" + scratch / "disk/in", scratch / "disk/in"},
        {"#XDG_DOWNLOAD_DIR=\"/\"\n", home + "/Downloads"},
        {"XDG_DOWNLOAD_DIR=\"$HOME/\"\n", exports},
        {"XDG_DOWNLOAD_DIR=\"$HOME/gone\"\n", exports},
        {"XDG_DOWNLOAD_DIR=\"tests\"\n", exports},
    };
    for (const auto& [listing, folder] : cases) {
        REQUIRE(write_file(home + "/.config/user-dirs.dirs", listing));
        CHECK(players_folders(home).downloads == folder);
    }
    ::setenv("XDG_DOWNLOAD_DIR", (scratch / "chosen").c_str(), 1);
    CHECK(players_folders(home).downloads == scratch / "chosen");
}

}  // namespace
}  // namespace wickdelve::platform
