#include "content/seed.hpp"

#include <charconv>

namespace wickdelve {

std::uint64_t hash_text(std::string_view text, std::uint64_t hash) {
    constexpr std::uint64_t fnv_prime = 0x100'0000'01B3;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * fnv_prime;
    }
    return hash;
}

std::uint64_t seed_from_text(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);

    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && stop == text.data() + text.size() ? number : hash_text(text);
}

}  // namespace wickdelve
