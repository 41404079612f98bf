#include "loading/codecs/base64.hpp"

#include <cstdint>

namespace wickdelve {

std::string to_base64url(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string text;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<std::uint8_t>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += digits[(bits >> (count - 6)) % digits.size()];
        }
    }
    if (count > 0) {
        text += digits[(bits << (6 - count)) % digits.size()];
    }
    return text;
}

std::string to_base64(std::string_view bytes) {
    std::string text = to_base64url(bytes);
    for (char& digit : text) {
        digit = digit == '-' ? '+' : digit == '_' ? '/' : digit;
    }
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view passed_over = "= \t\r\n";
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char digit : text) {
        if (const std::size_t value = digits.find(digit); value != std::string_view::npos) {
            bits = bits << 6U | static_cast<std::uint32_t>(value);
            count += 6;
        } else if (!passed_over.contains(digit)) {
            return std::nullopt;
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

}  // namespace wickdelve
