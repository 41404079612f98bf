// What is known while one pack or map is read: its files, the ids that it may use, and its problems so far.
// Reading goes on after a problem, so that one run reports them all.
#pragma once

#include <array>
#include <map>
#include <set>

#include "content/json.hpp"
#include "content/model/town.hpp"
#include "content/model/values.hpp"
#include "loading/reading/presentation.hpp"
#include "loading/reading/unknown_fields.hpp"
#include "loading/reading/uses.hpp"

namespace wickdelve {

/// The ids of one table.
struct Names {
    std::vector<std::string> all;
    std::map<std::string, std::uint16_t, std::less<>> indices;
    const Names* in_front = nullptr;  ///< a map's own terrain hides the pack's while that map is read
    bool is_incomplete = false;       ///< one could not be read, and may be any that is not found

    void add(const std::string& id, std::size_t index);
    [[nodiscard]] std::optional<std::uint16_t> find(std::string_view id) const;
};

/// How messages speak of an entry of each table that ids refer to.
template <class T>
inline constexpr std::string_view noun_of;
template <>
inline constexpr std::string_view noun_of<Boon> = "boon";
template <>
inline constexpr std::string_view noun_of<Calling> = "calling";
template <>
inline constexpr std::string_view noun_of<StartingLantern> = "starting lantern";
template <>
inline constexpr std::string_view noun_of<LaterStart> = "later start";
template <>
inline constexpr std::string_view noun_of<Counter> = "counter";
template <>
inline constexpr std::string_view noun_of<DrawnMap> = "map";
template <>
inline constexpr std::string_view noun_of<Element> = "element";
template <>
inline constexpr std::string_view noun_of<Ending> = "ending";
template <>
inline constexpr std::string_view noun_of<Family> = "family";
template <>
inline constexpr std::string_view noun_of<Item> = "item";
template <>
inline constexpr std::string_view noun_of<Loot> = "loot";
template <>
inline constexpr std::string_view noun_of<Monster> = "monster";
template <>
inline constexpr std::string_view noun_of<LanternSetting> = "lantern setting";
template <>
inline constexpr std::string_view noun_of<Question> = "question";
template <>
inline constexpr std::string_view noun_of<Status> = "status";
template <>
inline constexpr std::string_view noun_of<Terrain> = "terrain";

inline constexpr std::string_view slot_noun = "slot";

inline constexpr std::size_t max_table_size = Id<Tag>::none - 1;

class Reading {
public:
    /// Gives the position of the file's start.
    Position add_file(const std::string& name);
    std::optional<Json> parse(const SourceFile& file);
    /// The files that follow are those of the pack that is extended. Their warnings are not the maker's.
    void begin_inherited_files();

    /// All the files share one limit on JSON values. This counts those that were made without `parse`.
    void count_values(Position at, std::size_t count);
    [[nodiscard]] bool is_past_most_values() const { return values_ > max_json_values; }

    /// An error in reading what stands at `at`.
    void error(Position at, std::string message);
    /// The error for an id that its table lacks. Where the id may be misspelt in its own entry, all the
    /// places that name it share one.
    void unknown_id(Position at, std::string_view noun, const std::string& id);

    /// `"label" must be <wanted>, not <what it is>`.
    void wrong_type(const Json& json, std::string_view label, std::string_view wanted);
    void warn(Position at, std::string message);
    /// A problem that leaves what stands at `at` fit for further checks. Each is kept once.
    void report(Position at, std::string message, Severity severity);

    /// As `suggestion`, until so many names have been compared that more would make reading slow.
    std::string suggest(std::string_view word, std::span<const std::string> names);
    std::string suggest(std::string_view word, const Names& names);

    [[nodiscard]] std::string place_name(Position at) const;
    [[nodiscard]] int error_count() const { return counts_[0]; }
    [[nodiscard]] bool is_misread_at(Position at) const;
    [[nodiscard]] bool has_problem_at(Position at) const {
        return problems_.contains({at.file, at.line, at.column});
    }
    /// Whether there are so many of these that no more will be shown.
    [[nodiscard]] bool is_full(Severity severity) const;
    [[nodiscard]] bool has_given_up() const { return is_full(Severity::error); }
    /// In the order of their files and lines.
    Problems take_problems();

    Names& names(std::string_view noun) { return names_[noun]; }

    /// The tag of this name, which is new the first time.
    TagId tag(const std::string& name, Position at, bool defines);
    /// Warns of each tag that is asked for but that nothing has.
    Table<Tag> finish_tags();

    /// Notes the text of a file that could not be read, which may define what the others seem to lack.
    void lose(std::string_view text);
    [[nodiscard]] bool has_lost_text() const { return lacks_structure || !lost_.empty(); }
    /// Whether `id`, which is named at `at` and not found, may be in such a file. It then counts as misread.
    bool excuses(Position at, std::string_view id);

    /// To end a message about an `id` that nothing has, if a file of that name was skipped. Otherwise empty.
    [[nodiscard]] std::string skipped_note(std::string_view id) const;

    /// The path of each, by its bare name in lower case.
    std::map<std::string, std::string> skipped_files;

    /// The objects that are being read, from the outermost in.
    std::vector<std::pair<std::string_view, std::span<const FieldShape>>> open_objects;

    Presentation presentation;
    Uses uses;

    /// Terrain, floors or callings may have been lost, so the parts of the pack cannot be checked together.
    bool lacks_structure = false;
    bool lacks_legend = false;  ///< the one that vaults share could not be read
    std::set<std::string> sections_that_lack_an_id;

private:
    using Place = std::array<int, 3>;  ///< file, line and column

    std::vector<std::string> files_;
    std::optional<int> first_inherited_;
    std::multimap<Place, Problem> problems_;
    std::set<Place> misread_;
    struct NearMiss {
        std::multimap<Place, Problem>::iterator problem;
        int repeats = 0;
    };
    std::map<std::pair<std::string_view, std::string>, NearMiss> near_misses_;  ///< by noun and id
    std::array<int, 2> counts_{};                                               ///< by severity
    std::size_t names_compared_ = 0;
    std::size_t values_ = 0;
    std::string lost_;
    int searches_of_lost_ = 0;
    std::map<std::string_view, Names> names_;
    Names tags_;
    std::vector<std::optional<Position>> undefined_tags_;  ///< by tag, where it was first asked for
};

}  // namespace wickdelve
