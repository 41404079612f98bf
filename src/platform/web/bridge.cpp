#include "platform/web/bridge.hpp"

#include <cstddef>
#include <utility>

WICKDELVE_IMPORT(bytes)(const char* start, std::size_t size);

namespace wickdelve::web {

Page& page() {
    static Page only;
    return only;
}

/// Queues a string, and says where the page should write it.
WICKDELVE_EXPORT_GIVING(char*, reserve)(std::size_t size) {
    return page().strings.emplace_back(size, '\0').data();
}

std::vector<std::string> take_strings() {
    return std::exchange(page().strings, {});
}

std::string take_string() {
    std::string first = std::move(page().strings.at(0));
    page().strings.erase(page().strings.begin());
    return first;
}

std::vector<app::File> take_files() {
    std::vector<std::string> strings = take_strings();
    std::vector<app::File> files;
    for (std::size_t i = 0; i + 1 < strings.size(); i += 2) {
        files.push_back({std::move(strings[i]), std::move(strings[i + 1])});
    }
    return files;
}

void send_bytes(std::string_view bytes) {
    page_bytes(bytes.data(), bytes.size());
}

}  // namespace wickdelve::web
