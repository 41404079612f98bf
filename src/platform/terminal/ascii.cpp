#include "platform/terminal/ascii.hpp"

#include <string_view>
#include <utility>

namespace wickdelve::platform {

char ascii_for(char32_t glyph) {
    constexpr std::pair<char, std::u32string_view> likenesses[] = {
        {'-', U"─═–—−▬¬"},   {'|', U"│║▌▐¦"}, {'+', U"┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╫†‡"},
        {'#', U"█▓▒■▀▄▅▆▇"}, {':', U"░÷"},    {'.', U"·∙…▪"},
        {'*', U"●•☼♦◊¤♥"},   {'o', U"○°□◘"},  {'<', U"‹«←◄"},
        {'>', U"›»→►"},      {'^', U"↑▲Λ"},   {'v', U"↓▼√"},
        {'\\', U"↖↘╲"},      {'/', U"↗↙╱"},   {'\'', U"‘’ˇı"},
        {'"', U"“”„"},       {'x', U"×╳"},    {'z', U"ᶻ"},
        {'~', U"≈∫♪∞ω"},     {'=', U"≡≠"},    {'&', U"♣♠¥"},
        {'0', U"ΩΘΦ"},       {'n', U"∩π╥"},   {'S', U"§"},
        {'!', U"¡‼"},        {'_', U"▁▂▃"},   {' ', U"\u00A0"},
    };
    for (const auto& [ascii, glyphs] : likenesses) {
        if (glyphs.contains(glyph)) {
            return ascii;
        }
    }
    return '?';
}

}  // namespace wickdelve::platform
