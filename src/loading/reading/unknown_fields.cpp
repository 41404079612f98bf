#include "loading/reading/unknown_fields.hpp"

#include <fmt/format.h>

#include "loading/reading/reading.hpp"

namespace wickdelve {
namespace {

/// The fields that lie within others, the shallowest first, each with how it is written.
struct InnerFields {
    std::vector<std::string> names;
    std::vector<std::string> written;

    explicit InnerFields(std::span<const FieldShape> outer) {
        struct Holder {
            FieldShape shape;
            std::string before;
            std::string after;
        };
        std::vector<Holder> holders;
        for (const FieldShape& shape : outer) {
            holders.push_back({shape, in_quotes(shape.name) + ": ", ""});
        }
        for (std::size_t next = 0; next < holders.size(); ++next) {
            const Holder holder = holders[next];
            for (const FieldShape& shape :
                 holder.shape.inner != nullptr ? holder.shape.inner() : std::vector<FieldShape>{}) {
                const std::string name = in_quotes(shape.name);
                const Holder within{shape, fmt::format("{}{{ {}: ", holder.before, name),
                                    " }" + holder.after};
                names.emplace_back(shape.name);
                written.push_back(shape.is_word ? fmt::format("{}[{}]{}", holder.before, name, holder.after)
                                                : fmt::format("{}...{}", within.before, within.after));
                holders.push_back(within);
            }
        }
    }

    [[nodiscard]] std::string home_of(std::string_view name) const {
        const auto found = std::ranges::find(names, name);
        return found == names.end()
                   ? ""
                   : "; it belongs in " + written[static_cast<std::size_t>(found - names.begin())];
    }
};

/// For a field of an object that holds the one being read.
std::string outer_home_of(const Reading& reading, std::string_view name) {
    const auto& open = reading.open_objects;
    for (std::size_t inner = open.size(); inner-- > 1;) {
        if (std::ranges::contains(open[inner - 1].second, name, &FieldShape::name)) {
            return fmt::format("; it belongs beside {}, not inside it", in_quotes(open[inner].first));
        }
    }
    return {};
}

std::string advice_on_field(const Reading& reading, const std::string& key,
                            std::span<const FieldShape> known) {
    std::vector<std::string> names;
    for (const FieldShape& shape : known) {
        names.emplace_back(shape.name);
    }
    const InnerFields inner{known};
    if (std::string home = inner.home_of(key); !home.empty()) {
        return home;
    }
    if (nearest_name(key, names).empty()) {
        for (const std::string& home :
             {outer_home_of(reading, key), inner.home_of(nearest_name(key, inner.names))}) {
            if (!home.empty()) {
                return home;
            }
        }
    }
    std::erase(names, "$schema");
    return choices_for(key, names);
}

}  // namespace

void report_unknown_field(Reading& reading, const JsonMember& member, std::span<const FieldShape> known) {
    reading.error(member.at, fmt::format("unknown field {}{}", in_quotes(member.key),
                                         advice_on_field(reading, member.key, known)));
}

void report_unknown_field(Reading& reading, const JsonMember& member, std::span<const std::string> known) {
    reading.error(member.at,
                  fmt::format("unknown field {}{}", in_quotes(member.key), choices_for(member.key, known)));
}

}  // namespace wickdelve
