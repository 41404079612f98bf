// XML and zlib, which libraries do for us: pugixml and zlib in the program (native.cpp), and the page's own
// in a browser (platform/web/codecs.cpp).
#pragma once

#include <expected>
#include <map>
#include <optional>

#include "content/json.hpp"

namespace wickdelve {

inline constexpr int max_xml_depth = 24;

struct XmlElement {
    std::string name;
    Position at;
    std::map<std::string, std::string> attributes;
    std::string text;
    std::vector<XmlElement> children;
};

struct XmlFault {
    Position at;
    std::string cause;
};

/// The root element of UTF-8 text. What is nested deeper than `max_xml_depth` is left out.
std::expected<XmlElement, XmlFault> parse_xml(std::string_view text);

/// From zlib's format or gzip's. Nothing unless the bytes are whole and come to exactly `size`.
std::optional<std::string> inflated(std::string_view bytes, std::size_t size);

/// In zlib's format.
std::string deflated(std::string_view bytes);

}  // namespace wickdelve
