// Says what is wrong with broken JSON in a maker's words, and mends the slips whose meaning is plain.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wickdelve {

/// Where the parser stopped, as offsets into `text`.
struct SyntaxStop {
    std::string_view text;
    std::size_t last_token_end = 0;
    std::size_t comma = std::string_view::npos;  ///< or colon, if one stands between the two tokens
    std::size_t token = 0;
    std::string_view parser_says;
};

struct SyntaxFault {
    std::string advice;
    /// Takes the slip out of the text, and leaves the rest on its lines. Empty if that would be a guess.
    std::function<void(std::string&)> mend;
};

SyntaxFault explain_syntax(const SyntaxStop& stop);

/// The offset of each comma that stands between a value and a closing bracket.
std::vector<std::size_t> trailing_commas(std::string_view text);

}  // namespace wickdelve
