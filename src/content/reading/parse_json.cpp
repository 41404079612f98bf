// nlohmann checks the syntax and decodes the values. It does not say where a value is, so a cursor follows it
// through the text, one token behind.
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "content/text.hpp"

namespace wickdelve {
namespace {

class TokenCursor {
public:
    TokenCursor(std::string_view text, int file) : text_{text}, at_{.file = file} {}

    /// Goes to the start of the next token. Gives the comma or colon that it passed, or else 0.
    char seek() {
        skip_blanks();
        if (!rest().starts_with(',') && !rest().starts_with(':')) {
            return 0;
        }
        const char separator = rest().front();
        skip(1);
        skip_blanks();
        return separator;
    }

    /// Passes the token that the parser has just accepted, and gives its start.
    Position take() {
        seek();
        const Position start = at_;
        const std::string_view token = rest();
        std::size_t length = 1;
        if (token.front() == '"') {
            while (token[length] != '"') {
                length += token[length] == '\\' ? 2 : 1;
            }
            ++length;
        } else if (!std::string_view{"{}[]"}.contains(token.front())) {
            length = token.find_first_not_of("0123456789+-.Eaeflnrstu");
        }
        skip(length);
        return start;
    }

    [[nodiscard]] Position at() const { return at_; }
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }

private:
    void skip(std::size_t length) {
        const std::size_t end = offset_ + std::min(length, rest().size());
        while (offset_ < end) {
            advance(at_, text_, offset_++);
        }
    }

    void skip_blanks() {
        for (;;) {
            skip(rest().find_first_not_of(" \t\r\n"));
            if (rest().starts_with("//")) {
                skip(rest().find_first_of("\r\n"));
            } else if (rest().starts_with("/*") && rest().substr(2).contains("*/")) {
                skip(rest().find("*/", 2) + 2);
            } else {
                return;
            }
        }
    }

    std::string_view text_;
    std::size_t offset_ = 0;
    Position at_;
};

/// The common slips in our own words, and anything else in the parser's.
std::string syntax_advice(std::string_view rest, char separator, std::string_view parser_says) {
    if (rest.empty()) {
        return "the JSON ends too soon; is a } or ] missing?";
    }
    if (separator == ',' && (rest.front() == '}' || rest.front() == ']')) {
        return fmt::format("remove the comma before this {}", rest.front());
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘")) {
        return "text must be in straight double quotes (\")";
    }
    if (rest.starts_with("```")) {
        return "remove this line of backticks, which came with text copied from a chat or a web page";
    }
    if (rest.starts_with("\u00A0")) {
        return "this is a no-break space; replace it with an ordinary one";
    }
    if (parser_says.contains("U+000A") || parser_says.contains("U+000D")) {
        return "this text has no closing quote (\") on its line";
    }
    if (parser_says.contains("invalid literal")) {
        return fmt::format("{} is not JSON; text and field names go in double quotes",
                           in_quotes(rest.substr(0, rest.find_first_of(" \t\r\n,:}]", 1))));
    }
    const bool wants_end = parser_says.ends_with("expected '}'") || parser_says.ends_with("expected ']'");
    if (wants_end && separator == 0 && rest.front() != '}' && rest.front() != ']') {
        return "a comma is missing before this";
    }
    if (const std::size_t dash = parser_says.find(" - "); dash != std::string_view::npos) {
        parser_says.remove_prefix(dash + 3);
        return fmt::format("broken JSON: {}", parser_says.substr(0, parser_says.find("; last read")));
    }
    return "this number is too large";
}

/// Receives the parser's events. Each returns whether to go on.
class TreeBuilder {
public:
    TreeBuilder(std::string_view name, TokenCursor cursor, Problems& problems)
        : name_{name}, cursor_{cursor}, problems_{&problems} {}

    bool null() { return add(std::monostate{}); }
    bool boolean(bool truth) { return add(truth); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_unsigned(std::uint64_t number) {
        return std::in_range<std::int64_t>(number) ? add(static_cast<std::int64_t>(number))
                                                   : add(static_cast<double>(number));
    }
    bool number_float(double number, const std::string& /*as_written*/) {
        constexpr double largest_exact = 9e15;
        const bool is_whole = std::abs(number) < largest_exact && std::trunc(number) == number;
        return is_whole ? add(static_cast<std::int64_t>(number)) : add(number);
    }
    bool string(std::string& text) { return add(text); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }

    bool start_object(std::size_t /*size*/) { return open(Json::Object{}); }
    bool start_array(std::size_t /*size*/) { return open(Json::Array{}); }
    bool end_array() { return close(); }
    bool end_object() {
        refuse_repeats(*open_.back()->object());
        return close();
    }
    bool key(std::string& key) {
        std::get<Json::Object>(open_.back()->value).push_back({key, cursor_.take(), {}});
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
        const char separator = cursor_.seek();
        const bool is_empty = cursor_.rest().empty() && open_.empty();
        report(cursor_.at(),
               is_empty ? "there is no JSON here" : syntax_advice(cursor_.rest(), separator, error.what()));
        return false;
    }

    Json take_tree() { return std::move(root_); }

private:
    using Value = decltype(Json::value);
    static constexpr int most_repeats_reported = 100;

    Json& place(Value value) {
        Json* slot = &root_;
        if (!open_.empty()) {
            auto* members = std::get_if<Json::Object>(&open_.back()->value);
            slot = members != nullptr ? &members->back().value
                                      : &std::get<Json::Array>(open_.back()->value).emplace_back();
        }
        *slot = {std::move(value), cursor_.take()};
        return *slot;
    }

    bool add(Value value) {
        place(std::move(value));
        return true;
    }

    bool open(Value value) {
        open_.push_back(&place(std::move(value)));
        if (std::cmp_greater(open_.size(), max_json_depth)) {
            report(open_.back()->at, fmt::format("JSON is nested past the limit of {} deep", max_json_depth));
            return false;
        }
        return true;
    }

    bool close() {
        cursor_.take();
        open_.pop_back();
        return true;
    }

    void refuse_repeats(const Json::Object& members) {
        std::set<std::string_view> keys;
        for (const JsonMember& member : members) {
            if (!keys.insert(member.key).second && ++repeats_ <= most_repeats_reported) {
                report(member.at, in_quotes(member.key) + " is defined twice");
            }
        }
    }

    void report(Position at, std::string message) {
        problems_->push_back({std::string{name_}, at.line, at.column, std::move(message)});
    }

    std::string_view name_;
    TokenCursor cursor_;
    Problems* problems_;
    Json root_;
    std::vector<Json*> open_;  ///< only the last one grows, so none of them moves
    int repeats_ = 0;
};

}  // namespace

std::optional<Json> parse_json(std::string_view name, std::string_view bytes, Problems& problems, int file) {
    const auto text = text_of(name, bytes);
    if (!text) {
        problems.push_back(text.error());
        return std::nullopt;
    }
    TreeBuilder builder{name, {*text, file}, problems};
    if (!nlohmann::json::sax_parse(*text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                                   /*ignore_comments=*/true)) {
        return std::nullopt;
    }
    return builder.take_tree();
}

std::expected<Json, Problem> parse_json(std::string_view name, std::string_view bytes) {
    Problems problems;
    std::optional<Json> tree = parse_json(name, bytes, problems);
    if (!tree || !problems.empty()) {
        return std::unexpected{problems.front()};
    }
    return std::move(*tree);
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace wickdelve
