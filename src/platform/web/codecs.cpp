// XML and zlib, as the page does them for the module: see web/src/codecs.ts.
#include "loading/codecs/codecs.hpp"

#include "platform/web/bridge.hpp"

WICKDELVE_IMPORT(parse_xml)(const char* start, std::size_t size);  // queues JSON
WICKDELVE_IMPORT(deflate)(const char* start, std::size_t size);    // queues the result
WICKDELVE_IMPORT_GIVING(bool, inflate)(const char* start, std::size_t size, char* output,
                                       std::size_t output_size);

namespace wickdelve {
namespace {

Position position_in_xml(const Json::Array& fields) {
    return {static_cast<int>(*fields[1].integer()), static_cast<int>(*fields[2].integer())};
}

/// From its name, line, column, attributes, text and children.
XmlElement element_from_page(const Json::Array& fields) {
    XmlElement element{
        .name = *fields[0].string(), .at = position_in_xml(fields), .text = *fields[4].string()};
    for (const JsonMember& attribute : fields[3].members()) {
        element.attributes[attribute.key] = *attribute.value.string();
    }
    for (const Json& child : *fields[5].array()) {
        element.children.push_back(element_from_page(*child.array()));
    }
    return element;
}

}  // namespace

std::expected<XmlElement, XmlFault> parse_xml(std::string_view text) {
    constexpr std::size_t fields_of_a_fault = 3;
    page_parse_xml(text.data(), text.size());
    const auto json = parse_json("", web::take_string());
    if (!json) {
        return std::unexpected{XmlFault{.cause = json.error().message}};
    }
    const Json::Array& fields = *json->array();
    if (fields.size() == fields_of_a_fault) {
        return std::unexpected{XmlFault{position_in_xml(fields), *fields[0].string()}};
    }
    return element_from_page(fields);
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t size) {
    std::string output(size, '\0');
    return page_inflate(bytes.data(), bytes.size(), output.data(), size) ? std::optional{std::move(output)}
                                                                         : std::nullopt;
}

std::string deflated(std::string_view bytes) {
    page_deflate(bytes.data(), bytes.size());
    return web::take_string();
}

}  // namespace wickdelve
