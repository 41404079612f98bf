#include "cli/outputs.hpp"

#include <algorithm>
#include <filesystem>

#include "platform/native/disk.hpp"
#include "platform/native/sources.hpp"

namespace wickdelve::cli {

Outputs::Outputs(const std::vector<std::string>& inputs) : store_{platform::players_folders()} {
    for (const std::string& input : inputs) {
        if (!input.empty()) {
            std::ranges::move(platform::source_paths(input), std::back_inserter(inputs_));
        }
    }
}

std::expected<void, std::string> Outputs::check(const std::string& path) const {
    const std::string target = platform::real_path(path);
    const auto is_target = [&target](const std::string& input) {
        std::error_code missing;
        return std::filesystem::equivalent(target, input, missing);
    };
    if (std::ranges::any_of(inputs_, is_target)) {
        return std::unexpected{"it is one of this command's inputs"};
    }
    if (store_.is_open_elsewhere(target)) {
        return std::unexpected{"it is a run that is open in a game"};
    }
    return {};
}

std::expected<void, std::string> Outputs::write(const std::string& path, std::string_view bytes) const {
    return check(path).and_then([&] {
        return platform::write_file(path, bytes).transform_error([](std::error_code error) {
            return error.message();
        });
    });
}

}  // namespace wickdelve::cli
