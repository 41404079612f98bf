#include "content/own_words.hpp"

#include "content/field_names.hpp"
#include "content/text.hpp"
#include "content/wording.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view letters_of_words = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The pack's noun for a word of the game's, or nothing.
std::string own_noun(const Nouns& nouns, std::string_view word) {
    const std::string lower = lower_case(word);
    std::string found;
    for_each_field(nouns, [&](const std::string& plain, const std::string& own) {
        if (!own.empty() && lower.starts_with(plain) && (lower == plain || lower == plain + 's')) {
            found = lower == plain ? own : plural(own);
        }
    });
    return word == lower ? found : capitalised(found);
}

/// Takes an "a " or "an " off the end of `text`, and gives the noun the one that suits it.
std::string with_article_from(std::string& text, const std::string& noun) {
    for (const std::string_view article : {"a ", "an ", "A ", "An "}) {
        const std::size_t at = text.size() - article.size();
        if (text.ends_with(article) && (at == 0 || text[at - 1] == ' ')) {
            text.resize(at);
            return article.front() == 'A' ? capitalised(with_article(noun)) : with_article(noun);
        }
    }
    return noun;
}

std::string swap_nouns(const Nouns& nouns, std::string_view text, bool is_format) {
    std::string result;
    while (!text.empty()) {
        const std::size_t end =
            text.front() == '{' ? text.find('}') : text.find_first_not_of(letters_of_words);
        const std::string_view piece = text.substr(0, std::max<std::size_t>(end, 1));
        text.remove_prefix(piece.size());
        const std::string noun = own_noun(nouns, piece);
        if (noun.empty()) {
            result += piece;
            continue;
        }
        for (const char letter : with_article_from(result, noun)) {
            result.append(is_format && (letter == '{' || letter == '}') ? 2 : 1, letter);
        }
    }
    return result;
}

}  // namespace

std::string reworded(const Pack& pack, std::string_view text) {
    const std::optional<Nouns>& nouns = pack.laws.words.nouns;
    return nouns ? swap_nouns(*nouns, text, /*is_format=*/false) : std::string{text};
}

std::string reworded_format(const Pack& pack, std::string_view format) {
    const std::optional<Nouns>& nouns = pack.laws.words.nouns;
    return nouns ? swap_nouns(*nouns, format, /*is_format=*/true) : std::string{format};
}

std::string line_of(const Pack& pack, std::string OwnLines::* line, std::string_view blank) {
    static const OwnLines plain;
    const std::string& own = pack.laws.words.lines.*line;
    std::string text = own == plain.*line ? reworded(pack, own) : own;
    if (const std::size_t at = text.find("{}"); at != std::string::npos) {
        text.replace(at, 2, blank);
    }
    return text;
}

}  // namespace wickdelve
