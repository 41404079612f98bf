// The app's own small files: a struct's fields and a version, as JSON.
#pragma once

#include "run/snapshot/snapshot_reader.hpp"
#include "run/snapshot/snapshot_writer.hpp"

namespace wickdelve::app {

inline constexpr int record_version = 1;

template <HasFields T>
std::string record_text(const T& record) {
    SnapshotWriter writer;
    writer.text = fmt::format(R"({{"version":{})", record_version);
    writer.write_members(record);
    return writer.text + "}\n";
}

/// None if the file is damaged, or of another version.
template <HasFields T>
std::optional<T> record_from(std::string_view bytes) {
    const auto json = parse_json("", bytes);
    const Json* version = json ? json->find("version") : nullptr;
    if (version == nullptr || version->integer() == nullptr || *version->integer() != record_version) {
        return std::nullopt;
    }
    SnapshotReader reader;
    T record;
    reader.read(*json, record);
    return reader.problem().empty() ? std::optional{std::move(record)} : std::nullopt;
}

}  // namespace wickdelve::app
