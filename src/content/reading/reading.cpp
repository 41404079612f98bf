#include "content/reading/reading.hpp"

#include <charconv>

#include <fmt/format.h>

#include "content/field_names.hpp"

namespace wickdelve {
namespace {

/// Of each severity. More would help nobody, and would make a broken file slow to refuse.
constexpr int most_problems_shown = 1000;

}  // namespace

void Names::add(const std::string& id, std::size_t index) {
    if (indices.insert_or_assign(id, static_cast<std::uint16_t>(index)).second) {
        all.push_back(id);
    }
}

Position Reading::add_file(const std::string& name) {
    files_.push_back(name);
    return {.file = static_cast<int>(files_.size()) - 1};
}

std::optional<Json> Reading::parse(const SourceFile& file) {
    const int number = add_file(file.name).file;
    Problems problems;
    std::optional<Json> tree = parse_json(file.name, file.bytes, problems, number);
    for (Problem& problem : problems) {
        error({problem.line, problem.column, number}, std::move(problem.message));
    }
    return tree;
}

void Reading::report(Position at, std::string message, Severity severity) {
    const int count = ++counts_[static_cast<std::size_t>(severity)];
    if (count == most_problems_shown) {
        message += fmt::format(" (no more than {} {}s are shown)", count, enum_name(severity));
    }
    if (count <= most_problems_shown) {
        problems_.insert({{at.file, at.line, at.column},
                          {files_[at.file], at.line, at.column, std::move(message), severity}});
    }
}

void Reading::error(Position at, std::string message) {
    report(at, std::move(message), Severity::error);
}

void Reading::warn(Position at, std::string message) {
    report(at, std::move(message), Severity::warning);
}

void Reading::wrong_type(const Json& json, std::string_view label, std::string_view wanted) {
    error(json.at, fmt::format("{} must be {}, not {}", in_quotes(label), wanted, json.summary()));
}

std::string Reading::suggest(std::string_view word, std::span<const std::string> names) const {
    return std::max(counts_[0], counts_[1]) < most_problems_shown ? suggestion(word, names) : std::string{};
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
        if (const std::optional<Position> at = undefined_tags_[index]) {
            const std::string& name = tags_.all[index];
            warn(*at, fmt::format("nothing has the tag {}{}", in_quotes(name), suggest(name, defined)));
        }
    }
    return table;
}

Position position_within(const Json& json, std::string_view pointer) {
    if (pointer.empty()) {
        return json.at;
    }
    const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
    const std::string_view step = pointer.substr(1, end - 1);
    const Json* inner = json.find(step);
    if (const Json::Array* list = json.array()) {
        std::size_t index = list->size();
        std::from_chars(step.data(), step.data() + step.size(), index);
        inner = index < list->size() ? &(*list)[index] : nullptr;
    }
    return inner != nullptr ? position_within(*inner, pointer.substr(end)) : json.at;
}

}  // namespace wickdelve
