#include "content/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"

namespace wickdelve {
namespace {

bool is_vowel(char letter) {
    return std::string_view{"aeiou"}.contains(letter);
}

bool is_plural(std::string_view noun) {
    return noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us") && !noun.ends_with("lens");
}

/// Plurals and verbs after "it" take the same ending.
std::string with_final_s(std::string_view word) {
    if (word.ends_with('s') || word.ends_with('x') || word.ends_with('z') || word.ends_with("ch") ||
        word.ends_with("sh")) {
        return fmt::format("{}es", word);
    }
    if (word.size() > 1 && word.ends_with('y') && !is_vowel(word[word.size() - 2])) {
        return fmt::format("{}ies", word.substr(0, word.size() - 1));
    }
    return fmt::format("{}s", word);
}

}  // namespace

std::string capitalised(std::string_view text) {
    std::string result{text};
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::string with_article(std::string_view name) {
    const std::string lower = lower_case(name);
    if (lower.empty() || is_plural(lower.substr(0, lower.find(" of "))) || lower.starts_with("a ") ||
        lower.starts_with("an ") || lower.starts_with("the ")) {
        return std::string{name};
    }
    return fmt::format("{} {}", is_vowel(lower[0]) || lower.starts_with("hour") ? "an" : "a", name);
}

std::string plural(std::string_view name) {
    const std::size_t end = std::min(name.find(" of "), name.size());
    const std::string_view noun = name.substr(0, end);
    if (noun.ends_with("ife") || noun.ends_with("eaf") || noun.ends_with("lf")) {
        return fmt::format("{}ves{}", noun.substr(0, noun.rfind('f')), name.substr(end));
    }
    return is_plural(noun) ? std::string{name} : with_final_s(noun).append(name.substr(end));
}

std::string counted(int count, std::string_view name) {
    return fmt::format("{} {}", count, count == 1 ? std::string{name} : plural(name));
}

std::string some_of(int count, std::string_view name) {
    return count == 1 ? with_article(name) : counted(count, name);
}

std::string third_person(std::string_view verb) {
    const std::size_t end = std::min(verb.find(' '), verb.size());
    return with_final_s(verb.substr(0, end)).append(verb.substr(end));
}

std::string second_person(std::string_view verb) {
    const std::size_t end = std::min(verb.find(' '), verb.size());
    const std::string_view word = verb.substr(0, end);
    if (!is_plural(word) || word.size() < 4 || word.ends_with("as")) {
        return std::string{verb};
    }
    const auto ends_with = [&](const char* ending) { return word.ends_with(ending); };
    const bool gained_es = std::ranges::any_of(std::array{"sses", "xes", "zzes", "ches", "shes"}, ends_with);
    const bool gained_ies = word.size() > 4 && ends_with("ies");
    const std::size_t lost = gained_ies ? 3 : gained_es ? 2 : 1;
    return fmt::format("{}{}{}", word.substr(0, end - lost), gained_ies ? "y" : "", verb.substr(end));
}

std::string listed(std::span<const std::string> parts, std::string_view conjunction) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0) {
            text += index + 1 < parts.size() ? ", " : fmt::format(" {} ", conjunction);
        }
        text += parts[index];
    }
    return text;
}

}  // namespace wickdelve
