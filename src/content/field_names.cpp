#include "content/field_names.hpp"

namespace wickdelve {

std::vector<std::string> camel_case_names(std::string_view list) {
    if (list.empty()) {
        return {};
    }
    std::vector<std::string> names(1);
    char previous = 0;
    for (const char letter : list) {
        if (letter == ',') {
            names.emplace_back();
        } else if (previous == '_' && letter >= 'a' && letter <= 'z') {
            names.back() += static_cast<char>(letter - 'a' + 'A');
        } else if (letter != '_' && letter != ' ') {
            names.back() += letter;
        }
        previous = letter;
    }
    return names;
}

}  // namespace wickdelve
