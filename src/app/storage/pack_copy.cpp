#include "app/storage/pack_copy.hpp"

#include <charconv>
#include <memory>

#include <fmt/format.h>

#include "content/seed.hpp"
#include "loading/load.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view pack_copy_heading = "wickdelve-pack 1\n";

/// Takes a number, and the mark after it, off the front of `text`.
std::optional<std::size_t> take_size(std::string_view& text, char mark) {
    std::size_t size = 0;
    const auto [stop, error] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), size);
    text.remove_prefix(static_cast<std::size_t>(stop - std::to_address(text.begin())));
    if (error != std::errc{} || !text.starts_with(mark)) {
        return std::nullopt;
    }
    text.remove_prefix(1);
    return size;
}

}  // namespace

std::string pack_copy_file(std::string_view pack_name) {
    return fmt::format("packs/{:016x}.pack", hash_text(pack_name));
}

std::string write_pack_copy(std::span<const File> files) {
    std::string copy{pack_copy_heading};
    for (const File& file : files) {
        copy += fmt::format("{} {}\n", file.name.size(), file.bytes.size()) + file.name + file.bytes;
    }
    return copy;
}

std::optional<std::vector<File>> read_pack_copy(std::string_view bytes) {
    if (!bytes.starts_with(pack_copy_heading)) {
        return std::nullopt;
    }
    bytes.remove_prefix(pack_copy_heading.size());
    std::vector<File> files;
    while (!bytes.empty()) {
        const auto name = take_size(bytes, ' ');
        const auto size = take_size(bytes, '\n');
        if (!name || !size || *name > bytes.size() || *size > bytes.size() - *name ||
            files.size() > max_pack_files) {
            return std::nullopt;
        }
        files.push_back({std::string{bytes.substr(0, *name)}, std::string{bytes.substr(*name, *size)}});
        bytes.remove_prefix(*name + *size);
    }
    return files;
}

}  // namespace wickdelve::app
