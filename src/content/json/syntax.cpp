#include "content/json/syntax.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "content/text.hpp"

namespace wickdelve {
namespace {

std::function<void(std::string&)> replacing(std::size_t offset, std::size_t length, const char* with) {
    return [=](std::string& text) { text.replace(offset, length, with); };
}

/// A file with one of these has hundreds, and one message covers them.
std::function<void(std::string&)> blanking_every(char32_t character) {
    return [odd = utf8_of(character)](std::string& text) {
        std::string plain;
        std::size_t from = 0;
        for (std::size_t at = 0; (at = text.find(odd, from)) != std::string::npos; from = at + odd.size()) {
            plain.append(text, from, at - from) += ' ';
        }
        text = plain.append(text, from);
    };
}

/// The offset of the last character of the text or comment that begins at `at`, or else `at`.
std::size_t end_of_passage(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        while (++at < text.size() && text[at] != '"') {
            at += text[at] == '\\' ? 1 : 0;
        }
        return at;
    }
    if (text.substr(at).starts_with("/*")) {
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return text.substr(at).starts_with("//") ? std::min(text.find_first_of("\r\n", at), text.size()) : at;
}

}  // namespace

std::vector<std::size_t> trailing_commas(std::string_view text) {
    std::vector<std::size_t> commas;
    std::size_t comma = std::string_view::npos;  // if it is the last token, and follows a value
    char last = '[';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char mark = text[at];
        if (mark == '"' || mark == '/') {
            at = end_of_passage(text, at);
        }
        if (mark == '/' || mark == ' ' || mark == '\t' || mark == '\r' || mark == '\n') {
            continue;
        }
        if ((mark == ']' || mark == '}') && comma != std::string_view::npos) {
            commas.push_back(comma);
        }
        comma = mark == ',' && !std::string_view{"[{,:"}.contains(last) ? at : std::string_view::npos;
        last = mark;
    }
    return commas;
}

SyntaxFault explain_syntax(const SyntaxStop& stop) {
    const std::string_view rest = stop.text.substr(stop.token);
    if (rest.empty()) {
        return {stop.last_token_end == 0 ? "there is no JSON here"
                                         : "the JSON ends too soon; is a } or ] missing?"};
    }
    const char32_t first = utf8::peek_next(rest.begin(), rest.end());
    const bool is_separated = stop.comma != std::string_view::npos;
    const bool closes = first == U'}' || first == U']';
    if (first == U',' && is_separated && stop.text[stop.comma] == ',') {
        return {"remove this extra comma", replacing(stop.token, 1, " ")};
    }
    if (std::u32string_view{U"'‘’“”„«"}.contains(first)) {
        return {"text must be in straight double quotes (\")"};
    }
    if (rest.starts_with("```")) {
        return {"remove this line of backticks, which came with text copied from a chat or a web page",
                replacing(stop.token, rest.find_first_of("\r\n"), "")};
    }
    if (plain_space(first) == U' ') {
        return {fmt::format("this is a {} space ({}); replace each with an ordinary one",
                            first == U'\u00A0' ? "no-break" : "typesetter's", code_point_name(first)),
                blanking_every(first)};
    }
    if (is_invisible(first)) {
        return {fmt::format("there is an invisible character here ({}); delete it", code_point_name(first)),
                replacing(stop.token, utf8_of(first).size(), " ")};
    }
    if (first == U'#') {
        return {"a comment begins with //", replacing(stop.token, rest.find_first_of("\r\n"), "")};
    }

    std::string_view says = stop.parser_says;
    if (says.contains("U+000A") || says.contains("U+000D") || says.contains("missing closing quote")) {
        return {"this text has no closing quote (\") on its line"};
    }
    if (says.contains("forbidden character after backslash")) {
        return {R"(a backslash in text is written twice: \\)"};
    }
    if (says.contains("invalid literal")) {
        return {fmt::format("{} is not JSON; text and field names go in double quotes",
                            in_quotes(rest.substr(0, rest.find_first_of(" \t\r\n,:}]", 1))))};
    }
    if ((says.ends_with("expected '}'") || says.ends_with("expected ']'")) && !is_separated && !closes) {
        const bool has_room = stop.text[stop.last_token_end] == ' ';
        return {"a comma is missing before this", replacing(stop.last_token_end, has_room ? 1 : 0, ",")};
    }
    if (const std::size_t dash = says.find(" - "); dash != std::string_view::npos) {
        says.remove_prefix(dash + 3);
        return {fmt::format("broken JSON: {}", says.substr(0, says.find("; last read")))};
    }
    return {"this number is too large"};
}

}  // namespace wickdelve
