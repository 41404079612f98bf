// Turns the files of a pack into a `Pack`. It reads no disk: callers bring the bytes.
#pragma once

#include <expected>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "content/model/pack.hpp"

namespace wickdelve {

struct SourceFile {
    std::string name;  ///< within its pack, with forward slashes
    std::string bytes;
};

/// The game's own pack, which is built into the program.
std::shared_ptr<const Pack> core_pack();

}  // namespace wickdelve
