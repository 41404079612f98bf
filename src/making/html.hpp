// Text for the web pages that commands write.
#pragma once

#include <string>
#include <string_view>

namespace wickdelve::making {

/// Safe between tags, and in an attribute in double quotes.
inline std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        switch (byte) {
        case '&':
            escaped += "&amp;";
            break;
        case '<':
            escaped += "&lt;";
            break;
        case '>':
            escaped += "&gt;";
            break;
        case '"':
            escaped += "&quot;";
            break;
        default:
            escaped += byte;
        }
    }
    return escaped;
}

}  // namespace wickdelve::making
