// A folder that lasts for one test.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace wickdelve::platform {

class Scratch {
public:
    Scratch() : path_(std::filesystem::temp_directory_path() / "wickdelve-XXXXXX") {
        if (::mkdtemp(path_.data()) == nullptr) {
            throw std::runtime_error{"cannot make " + path_};
        }
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(path_); }

    std::string operator/(const std::string& name) const { return path_ + "/" + name; }

private:
    std::string path_;
};

}  // namespace wickdelve::platform
