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

/// Why one of the app's files cannot be used.
struct Unreadable {
    std::vector<std::string> lines;  ///< to show. Each names the file
    bool is_newer = false;
};

/// `name` is only for the message.
template <HasFields T>
std::expected<T, Unreadable> record_from(std::string_view name, std::string_view bytes) {
    const auto damaged = [name](std::string_view how) {
        return std::unexpected{Unreadable{{fmt::format("{} is damaged: {}.", name, how)}}};
    };
    const auto json = parse_json(name, bytes);
    if (!json) {
        return std::unexpected{Unreadable{{format_problem(json.error())}}};
    }
    const Json* version = json->find("version");
    if (version == nullptr || version->integer() == nullptr || *version->integer() < 1) {
        return damaged("it has no version number");
    }
    if (*version->integer() > record_version) {
        return std::unexpected{
            Unreadable{{fmt::format("{} is from a newer version of the game.", name)}, true}};
    }
    SnapshotReader reader;
    T record;
    reader.read(*json, record);
    if (!reader.problem().empty()) {
        return damaged(reader.problem());
    }
    return record;
}

}  // namespace wickdelve::app
