#include "loading/reading/reading.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/text.hpp"
#include "loading/maps/drawing.hpp"

namespace wickdelve {
namespace {

/// Of each severity. More would help nobody, and would make a broken file slow to refuse.
constexpr int most_problems_shown = 1000;
constexpr std::size_t most_names_compared = 300'000;

}  // namespace

void Names::add(const std::string& id, std::size_t index) {
    if (indices.insert_or_assign(id, static_cast<std::uint16_t>(index)).second) {
        all.push_back(id);
    }
}

std::optional<std::uint16_t> Names::find(std::string_view id) const {
    if (const auto own = in_front != nullptr ? in_front->find(id) : std::nullopt) {
        return own;
    }
    const auto found = indices.find(id);
    return found != indices.end() ? std::optional{found->second} : std::nullopt;
}

Position Reading::add_file(const std::string& name) {
    files_.push_back(name);
    return {.file = static_cast<int>(files_.size()) - 1};
}

std::optional<Json> Reading::parse(const SourceFile& file) {
    const int number = add_file(file.name).file;
    Problems problems;
    std::optional<Json> tree = parse_json_past_slips(file.name, file.bytes, problems, number, values_);
    for (Problem& problem : problems) {
        report({problem.line, problem.column, number}, std::move(problem.message), Severity::error);
    }
    return tree;
}

void Reading::begin_inherited_files() {
    first_inherited_ = static_cast<int>(files_.size());
    values_ = 0;
}

void Reading::count_values(Position at, std::size_t count) {
    values_ += count;
    if (is_past_most_values()) {
        error(at, fmt::format("with these rows the pack is past the limit of {} values", max_json_values));
    }
}

void Reading::lose(std::string_view text) {
    const bool is_searchable = lost_.size() + text.size() < mebibyte && !text.contains('\0');
    const auto is_there = [&](const char* section) { return text.contains(section); };
    if (!is_searchable || std::ranges::any_of(std::array{"terrainTypes", "regions", "descent", "callings",
                                                         "lanternSettings", "maps"},
                                              is_there)) {
        lacks_structure = true;
    } else {
        lost_.append(text) += '\n';
    }
}

bool Reading::excuses(Position at, std::string_view id) {
    constexpr int most_searches = 2000;
    const bool may_be_lost =
        lacks_structure || (!lost_.empty() && (++searches_of_lost_ > most_searches || lost_.contains(id)));
    if (may_be_lost && !lacks_structure) {
        misread_.insert({at.file, at.line, at.column});
    }
    return may_be_lost;
}

void Reading::report(Position at, std::string message, Severity severity) {
    const Place place{at.file, at.line, at.column};
    int& count = counts_[static_cast<std::size_t>(severity)];
    if (is_full(severity) ||
        (severity == Severity::warning && first_inherited_ && at.file >= *first_inherited_)) {
        return;
    }
    const auto [first, last] = problems_.equal_range(place);
    if (std::any_of(first, last, [&](const auto& known) { return known.second.message == message; })) {
        return;
    }
    if (++count == most_problems_shown) {
        message += fmt::format(" (no more than {} {}s are shown)", count, enum_name(severity));
    }
    problems_.insert({place, {files_[at.file], at.line, at.column, std::move(message), severity}});
}

void Reading::error(Position at, std::string message) {
    if (!has_given_up()) {
        misread_.insert({at.file, at.line, at.column});
        report(at, std::move(message), Severity::error);
    }
}

void Reading::unknown_id(Position at, std::string_view noun, const std::string& id) {
    constexpr int most_repeats_named = 5;
    const Place place{at.file, at.line, at.column};
    if (excuses(at, id)) {
        return;
    }
    if (names(noun).is_incomplete) {
        misread_.insert(place);
        return;
    }
    if (const auto known = near_misses_.find({noun, id}); known != near_misses_.end()) {
        NearMiss& first = known->second;
        if (misread_.insert(place).second && ++first.repeats <= most_repeats_named + 1) {
            first.problem->second.message += first.repeats > most_repeats_named ? ", and elsewhere"
                                             : first.repeats == 1 ? " It is also named at " + place_name(at)
                                                                  : ", " + place_name(at);
        }
        return;
    }
    const std::string hint = suggest(id, names(noun));
    const int errors = error_count();
    error(at, fmt::format("there is no {} {}{}", noun, in_quotes(id), hint));
    if (hint.ends_with('?') && error_count() > errors) {
        near_misses_.emplace(std::pair{noun, id}, NearMiss{std::prev(problems_.upper_bound(place))});
    }
}

bool Reading::is_misread_at(Position at) const {
    return misread_.contains({at.file, at.line, at.column});
}

bool Reading::is_full(Severity severity) const {
    return counts_[static_cast<std::size_t>(severity)] == most_problems_shown;
}

void Reading::warn(Position at, std::string message) {
    report(at, std::move(message), Severity::warning);
}

void Reading::wrong_type(const Json& json, std::string_view label, std::string_view wanted) {
    error(json.at, fmt::format("{} must be {}, not {}", in_quotes(label), wanted, json.summary()));
}

std::string Reading::suggest(std::string_view word, std::span<const std::string> names) {
    if (names_compared_ > most_names_compared) {
        return {};
    }
    names_compared_ += names.size();
    return suggestion(word, names);
}

std::string Reading::suggest(std::string_view word, const Names& names) {
    if (std::string note = skipped_note(word); !note.empty()) {
        return note;
    }
    const std::string own = names.in_front != nullptr ? suggest(word, *names.in_front) : std::string{};
    return own.ends_with('?') ? own : suggest(word, names.all);
}

std::string Reading::skipped_note(std::string_view id) const {
    const std::string_view bare = id.substr(id.rfind('/') + 1);
    const auto found = skipped_files.find(lower_case(bare.substr(0, bare.find('.'))));
    if (found == skipped_files.end()) {
        return {};
    }
    return fmt::format(
        "; {} was skipped, since a pack reads only .json files, and {} files in maps/ and vaults/",
        in_quotes(found->second), map_endings_in_words());
}

std::string Reading::place_name(Position at) const {
    return fmt::format("{}:{}", files_[at.file], at.line);
}

Problems Reading::take_problems() {
    Problems problems;
    for (auto& [place, problem] : problems_) {
        problems.push_back(std::move(problem));
    }
    return problems;
}

TagId Reading::tag(const std::string& name, Position at, bool defines) {
    if (!tags_.indices.contains(name)) {
        if (tags_.all.size() == max_table_size) {
            error(at, fmt::format("this is past the limit of {} tags", max_table_size));
            return {};
        }
        tags_.add(name, tags_.all.size());
        undefined_tags_.emplace_back(at);
    }
    const std::uint16_t index = tags_.indices[name];
    if (defines) {
        undefined_tags_[index].reset();
    }
    return {index};
}

Table<Tag> Reading::finish_tags() {
    Table<Tag> table;
    std::vector<std::string> defined;
    for (std::size_t index = 0; index < tags_.all.size(); ++index) {
        table.entries.push_back({tags_.all[index]});
        if (!undefined_tags_[index]) {
            defined.push_back(tags_.all[index]);
        }
    }
    for (std::size_t index = 0; index < tags_.all.size(); ++index) {
        if (const std::optional<Position> at = undefined_tags_[index];
            at && !excuses(*at, tags_.all[index])) {
            const std::string& name = tags_.all[index];
            warn(*at, fmt::format("nothing has the tag {}{}", in_quotes(name), suggest(name, defined)));
        }
    }
    return table;
}

}  // namespace wickdelve
