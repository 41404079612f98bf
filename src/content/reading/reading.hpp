// What is known while one pack or map is read: its files, the ids that it may use, and its problems so far.
// Reading goes on after a problem, so that one run reports them all.
#pragma once

#include <array>
#include <map>

#include "content/json.hpp"
#include "content/model/values.hpp"

namespace wickdelve {

/// The ids of one table.
struct Names {
    std::vector<std::string> all;
    std::map<std::string, std::uint16_t, std::less<>> indices;

    void add(const std::string& id, std::size_t index);
};

/// How messages speak of an entry of each table that ids refer to.
template <class T>
inline constexpr std::string_view noun_of;
template <>
inline constexpr std::string_view noun_of<Boon> = "boon";
template <>
inline constexpr std::string_view noun_of<Calling> = "calling";
template <>
inline constexpr std::string_view noun_of<Element> = "element";
template <>
inline constexpr std::string_view noun_of<Family> = "family";
template <>
inline constexpr std::string_view noun_of<Item> = "item";
template <>
inline constexpr std::string_view noun_of<Monster> = "monster";
template <>
inline constexpr std::string_view noun_of<LanternSetting> = "lantern setting";
template <>
inline constexpr std::string_view noun_of<Status> = "status";
template <>
inline constexpr std::string_view noun_of<Terrain> = "terrain";

inline constexpr std::size_t max_table_size = Id<Tag>::none - 1;

class Reading {
public:
    /// Gives the position of the file's start.
    Position add_file(const std::string& name);
    std::optional<Json> parse(const SourceFile& file);

    void error(Position at, std::string message);
    void warn(Position at, std::string message);
    /// `"label" must be <wanted>, not <what it is>`.
    void wrong_type(const Json& json, std::string_view label, std::string_view wanted);
    /// As `suggestion`, but it costs nothing once no more problems will be shown.
    [[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string> names) const;
    [[nodiscard]] std::string place_name(Position at) const;
    [[nodiscard]] int error_count() const { return counts_[0]; }
    /// In the order of their files and lines.
    Problems take_problems();

    Names& names(std::string_view noun) { return names_[noun]; }

    /// The tag of this name, which is new the first time.
    TagId tag(const std::string& name, Position at, bool defines);
    /// Warns of each tag that is asked for but that nothing has.
    Table<Tag> finish_tags();

private:
    void report(Position at, std::string message, Severity severity);

    std::vector<std::string> files_;
    std::multimap<std::array<int, 3>, Problem> problems_;
    std::array<int, 2> counts_{};  ///< by severity
    std::map<std::string_view, Names> names_;
    Names tags_;
    std::vector<std::optional<Position>> undefined_tags_;  ///< by tag, where it was first asked for
};

/// Where a JSON pointer such as "/rows/2" leads within `json`, or as near to it as exists.
Position position_within(const Json& json, std::string_view pointer);

}  // namespace wickdelve
