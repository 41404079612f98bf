// Bytes as letters and digits, and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wickdelve {

/// With - and _ for the last two digits, and no padding.
std::string to_base64url(std::string_view bytes);

/// The usual digits, and padding.
std::string to_base64(std::string_view bytes);

/// With + and / for them. Padding and white space are passed over.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace wickdelve
