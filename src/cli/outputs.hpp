// Writes the files that a command is asked for, but never over one of its inputs or a run that is being
// played.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "platform/native/store.hpp"

namespace wickdelve::cli {

class Outputs {
public:
    /// Each input is a file, a map or a pack, or empty if it was not given.
    explicit Outputs(const std::vector<std::string>& inputs);

    // Each of these fails with a cause, to follow a colon.

    /// For refusing before the work is done. An input is known by any of its names and links.
    [[nodiscard]] std::expected<void, std::string> check(const std::string& path) const;
    [[nodiscard]] std::expected<void, std::string> write(const std::string& path,
                                                         std::string_view bytes) const;

private:
    std::vector<std::string> inputs_;
    platform::Store store_;  ///< which knows the locks
};

}  // namespace wickdelve::cli
