// The little English that it takes to put names from a pack into sentences.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wickdelve {

std::string capitalised(std::string_view text);

/// "a dagger", "an axe". A plural, or a name that has its article, is left as it is.
std::string with_article(std::string_view name);

/// "rats", "leeches", "flasks of frost".
std::string plural(std::string_view name);

/// "1 turn", "3 turns".
std::string counted(int count, std::string_view name);

/// "a rat", "3 rats".
std::string some_of(int count, std::string_view name);

/// A verb as it follows "you" becomes the one that follows "it": "bites", "lashes at".
std::string third_person(std::string_view verb);

/// The other way round. A verb that has no ending to lose, such as "press", is left as it is.
std::string second_person(std::string_view verb);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> parts, std::string_view conjunction = "and");

}  // namespace wickdelve
