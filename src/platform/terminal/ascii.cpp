#include "platform/terminal/ascii.hpp"

#include <string_view>
#include <utility>

namespace wickdelve::platform {

char ascii_for(char32_t glyph) {
    constexpr std::pair<char, std::u32string_view> likenesses[] = {
        {'-', U"─═–—−▬"}, {'|', U"│║▌▐"}, {'+', U"┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬†‡"},
        {'#', U"█▓▒■▀▄"}, {':', U"░"},    {'.', U"·∙…▪"},
        {'*', U"●•☼♦◊"},  {'o', U"○°□"},  {'<', U"‹«←◄"},
        {'>', U"›»→►"},   {'^', U"↑▲"},   {'v', U"↓▼"},
        {'\\', U"↖↘╲"},   {'/', U"↗↙╱"},  {'\'', U"‘’"},
        {'"', U"“”„"},    {'x', U"×╳"},   {'z', U"ᶻ"},
        {'~', U"≈"},      {'=', U"≡"},    {'&', U"♣♠"},
        {'0', U"ΩΘΦ"},    {'n', U"∩π"},   {'!', U"¡‼"},
    };
    for (const auto& [ascii, glyphs] : likenesses) {
        if (glyphs.contains(glyph)) {
            return ascii;
        }
    }
    return '?';
}

}  // namespace wickdelve::platform
