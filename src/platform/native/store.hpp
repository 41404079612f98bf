// The player's folders: answers the app's requests to read, write, list and lock.
#pragma once

#include <string>

#include "app/protocol.hpp"
#include "platform/native/descriptor.hpp"
#include "platform/native/folders.hpp"

namespace wickdelve::platform {

class Store {
public:
    explicit Store(Folders folders) : folders_(std::move(folders)) {}

    app::Stored serve(const app::Storage& request);

    /// Never replaces a file: a name that is taken gets a number.
    app::Stored serve(const app::Download& request);

    /// Whether another game has locked the file. Asking leaves nothing in the player's folders.
    [[nodiscard]] bool is_open_elsewhere(const std::string& path) const;

    /// Empty if it belongs in a folder that there is not.
    [[nodiscard]] std::string path_of(const std::string& name) const;

private:
    std::error_code set_lock(const std::string& path, short kind);

    Folders folders_;
    Descriptor locks_;
};

}  // namespace wickdelve::platform
