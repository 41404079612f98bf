// nlohmann checks the syntax and decodes the values. It does not say where a value is, so a cursor follows it
// through the text, one token behind.
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "content/json/syntax.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

class TokenCursor {
public:
    TokenCursor(std::string_view text, int file) : text_{text}, at_{.file = file} {}

    /// Goes to the start of the next token. Gives the offset of the comma or colon that it passed, if any.
    std::size_t seek() {
        skip_blanks();
        if (!rest().starts_with(',') && !rest().starts_with(':')) {
            return std::string_view::npos;
        }
        const std::size_t separator = offset_;
        skip(1);
        skip_blanks();
        return separator;
    }

    /// Goes to the token that the parser has just refused.
    SyntaxStop stop(std::string_view parser_says) {
        const std::size_t last_token_end = offset_;
        const std::size_t separator = seek();
        return {text_, last_token_end, separator, offset_, parser_says};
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

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }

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

/// Receives the parser's events. Each returns whether to go on.
class TreeBuilder {
public:
    TreeBuilder(std::string_view name, TokenCursor cursor, Problems& problems, std::size_t values)
        : name_{name}, cursor_{cursor}, problems_{&problems}, values_{values} {}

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
        refuse_repeats(std::get<Json::Object>(open_.back()->value));
        return close();
    }
    bool key(std::string& key) {
        std::get<Json::Object>(open_.back()->value).push_back({key, cursor_.take(), {}});
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
        SyntaxFault fault = explain_syntax(cursor_.stop(error.what()));
        report(cursor_.at(), std::move(fault.advice));
        mend_ = std::move(fault.mend);
        return false;
    }

    [[nodiscard]] std::size_t values() const { return values_; }
    Json take_tree() { return std::move(root_); }
    [[nodiscard]] const std::function<void(std::string&)>& mend() const { return mend_; }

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

    bool has_room_for(const Json& value) {
        if (++values_ > max_json_values) {
            report(value.at, fmt::format("the JSON is past the limit of {} values", max_json_values));
        }
        return values_ <= max_json_values;
    }

    bool add(Value value) { return has_room_for(place(std::move(value))); }

    bool open(Value value) {
        open_.push_back(&place(std::move(value)));
        if (std::cmp_greater(open_.size(), max_json_depth)) {
            report(open_.back()->at, fmt::format("JSON is nested past the limit of {} deep", max_json_depth));
            return false;
        }
        return has_room_for(*open_.back());
    }

    bool close() {
        // Room to grow would nearly double the size of a file of small objects. A long list is not worth
        // copying.
        constexpr std::size_t short_list = 64;
        const auto trim = [](auto* parts) {
            if (parts != nullptr && parts->size() < short_list) {
                parts->shrink_to_fit();
            }
        };
        trim(std::get_if<Json::Object>(&open_.back()->value));
        trim(std::get_if<Json::Array>(&open_.back()->value));
        cursor_.take();
        open_.pop_back();
        return true;
    }

    /// Only the first of each key is kept, so that whatever reads the tree finds one.
    void refuse_repeats(Json::Object& members) {
        std::set<std::string_view> keys;
        std::vector<bool> is_repeat;
        for (const JsonMember& member : members) {
            is_repeat.push_back(!keys.insert(member.key).second);
            if (is_repeat.back() && ++repeats_ <= most_repeats_reported) {
                report(member.at, in_quotes(member.key) + " is defined twice");
            }
        }
        std::erase_if(members, [&](const JsonMember& member) { return is_repeat[&member - members.data()]; });
    }

    void report(Position at, std::string message) {
        problems_->push_back({std::string{name_}, at.line, at.column, std::move(message)});
    }

    std::string_view name_;
    TokenCursor cursor_;
    Problems* problems_;
    std::size_t values_;
    Json root_;
    std::vector<Json*> open_;  ///< only the last one grows, so none of them moves
    int repeats_ = 0;
    std::function<void(std::string&)> mend_;
};

/// Each slip that is mended costs another pass over the text.
std::optional<Json> parse_in_passes(std::string_view name, std::string_view bytes, Problems& problems,
                                    int file, std::size_t passes, std::size_t& values) {
    auto text = text_of(name, bytes);
    if (!text) {
        problems.push_back(text.error());
        return std::nullopt;
    }
    for (std::string mended;; text = mended) {
        if (const std::vector<std::size_t> commas = trailing_commas(*text); !commas.empty()) {
            mended = std::string{*text};
            for (const std::size_t comma : commas) {
                mended[comma] = ' ';
            }
            text = mended;
        }
        TreeBuilder builder{name, {*text, file}, problems, values};
        const bool is_whole = nlohmann::json::sax_parse(*text, &builder, nlohmann::json::input_format_t::json,
                                                        /*strict=*/true, /*ignore_comments=*/true);
        if (is_whole || --passes == 0 || !builder.mend()) {
            values = builder.values();
            return is_whole ? std::optional{builder.take_tree()} : std::nullopt;
        }
        mended = std::string{*text};
        builder.mend()(mended);
    }
}

}  // namespace

std::optional<Json> parse_json(std::string_view name, std::string_view bytes, Problems& problems) {
    std::size_t values = 0;
    return parse_in_passes(name, bytes, problems, 0, 1, values);
}

std::optional<Json> parse_json_past_slips(std::string_view name, std::string_view bytes, Problems& problems,
                                          int file, std::size_t& values) {
    constexpr std::size_t most_passes = 50;
    const std::size_t passes = std::clamp<std::size_t>(4 * mebibyte / (bytes.size() + 1), 1, most_passes);
    return parse_in_passes(name, bytes, problems, file, passes, values);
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
