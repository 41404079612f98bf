#include <new>

#include <pugixml.hpp>
#include <zlib.h>

#include "content/text.hpp"
#include "loading/codecs/codecs.hpp"

namespace wickdelve {
namespace {

/// Turns offsets, which must not decrease, into lines and columns.
struct XmlCursor {
    std::string_view text;
    std::size_t offset = 0;
    Position at;

    Position move_to(std::ptrdiff_t wanted) {
        for (; std::cmp_less(offset, wanted) && offset < text.size(); ++offset) {
            advance(at, text, offset);
        }
        return at;
    }
};

XmlElement element_of(const pugi::xml_node& node, XmlCursor& cursor, int depth) {
    XmlElement element{
        .name = node.name(), .at = cursor.move_to(node.offset_debug() - 1), .text = node.text().get()};
    for (const pugi::xml_attribute& attribute : node.attributes()) {
        element.attributes[attribute.name()] = attribute.value();
    }
    for (const pugi::xml_node& child : node.children()) {
        if (child.type() == pugi::node_element && depth < max_xml_depth) {
            element.children.push_back(element_of(child, cursor, depth + 1));
        }
    }
    return element;
}

}  // namespace

std::expected<XmlElement, XmlFault> parse_xml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    XmlCursor cursor{text};
    if (!result) {
        return std::unexpected{XmlFault{cursor.move_to(result.offset), lower_case(result.description())}};
    }
    return element_of(document.document_element(), cursor, 1);
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t size) {
    constexpr int either_header = 32;
    std::string input{bytes};
    std::string output(size, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(input.data()),
                    .avail_in = static_cast<uInt>(input.size()),
                    .next_out = reinterpret_cast<Bytef*>(output.data()),
                    .avail_out = static_cast<uInt>(size)};
    const bool has_ended = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                           inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return has_ended && stream.avail_out == 0 ? std::optional{std::move(output)} : std::nullopt;
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK) {
        throw std::bad_alloc{};  // the only failure, given room enough
    }
    packed.resize(size);
    return packed;
}

}  // namespace wickdelve
