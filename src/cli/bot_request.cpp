#include "cli/bot_request.hpp"

#include <cctype>
#include <fmt/format.h>

#include "cli/bot_reply.hpp"
#include "content/field_names.hpp"
#include "content/json.hpp"
#include "content/seed.hpp"

namespace wickdelve::cli {
namespace {

constexpr std::string_view verb_field = "do";
constexpr std::string_view direction_field = "dir";

/// In the order of `eight_directions`.
const std::vector<std::string>& direction_names() {
    static const std::vector<std::string> names{"n", "e", "s", "w", "ne", "se", "sw", "nw"};
    return names;
}

template <class T>
std::vector<std::string> ids_in(const Table<T>& table) {
    std::vector<std::string> ids(table.entries.size());
    std::ranges::transform(table.entries, ids.begin(), &T::id);
    return ids;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

/// Reads a request's fields, and keeps the first thing that is wrong with them.
class RequestReader {
public:
    RequestReader(const Pack& pack, const Json& object) : pack_{pack}, object_{object} {}

    template <class Kind>
    std::expected<Request, std::string> read_as() {
        const std::span<const std::string> fields = names_of<Kind>();
        for (const JsonMember& member : *object_.object()) {
            if (member.key != verb_field && !std::ranges::contains(fields, member.key)) {
                complain(fmt::format("\"{}\" has no field {}{}", Kind::name, in_quotes(member.key),
                                     suggestion(member.key, fields)));
            }
        }
        Kind kind;
        for_each_field(kind, [&](const std::string& name, auto& member) { read_field(name, member); });
        if (!error_.empty()) {
            return std::unexpected{error_};
        }
        return Request{kind};
    }

    /// The index of the name that a field holds.
    std::optional<std::size_t> choose(std::string_view field, const Json& value,
                                      std::span<const std::string> names) {
        const std::string* word = value.string();
        if (word == nullptr) {
            expected(field, "text", value);
            return std::nullopt;
        }
        auto found = std::ranges::find(names, *word);
        if (found == names.end()) {
            found = std::ranges::find_if(
                names, [&](const std::string& name) { return same_but_for_case(name, *word); });
        }
        if (found == names.end()) {
            complain(fmt::format("\"{}\" cannot be {}{}", field, in_quotes(*word), suggestion(*word, names)));
            return std::nullopt;
        }
        return static_cast<std::size_t>(found - names.begin());
    }

    [[nodiscard]] const std::string& error() const { return error_; }

private:
    void complain(const std::string& text) {
        if (error_.empty()) {
            error_ = "In this request, " + text + (text.ends_with('?') ? "" : ".");
        }
    }

    void expected(std::string_view field, std::string_view what, const Json& value) {
        complain(fmt::format("\"{}\" must be {}, not {}", field, what, value.summary()));
    }

    template <class T>
    void read_field(const std::string& field, T& member) {
        if (const Json* value = object_.find(field)) {
            read(field, *value, member);
        } else {
            complain(fmt::format("\"{}\" is missing", field));
        }
    }

    template <class T>
    void read_field(const std::string& field, std::optional<T>& member) {
        if (const Json* value = object_.find(field); value != nullptr && !value->is_null()) {
            read(field, *value, member.emplace());
        }
    }

    void read(std::string_view field, const Json& value, int& number) {
        // Far beyond any slot or cell, and far from overflowing a distance.
        constexpr std::int64_t largest = 10'000;
        if (const std::int64_t* given = value.integer();
            given != nullptr && *given >= -largest && *given <= largest) {
            number = static_cast<int>(*given);
        } else {
            expected(field, fmt::format("a whole number of at most {}", largest), value);
        }
    }

    void read_field(const std::string& field, CallingId& calling) {
        if (const Json* value = object_.find(field); value != nullptr && !value->is_null()) {
            calling.index =
                static_cast<std::uint16_t>(choose(field, *value, ids_in(pack_.callings)).value_or(0));
        }
    }

    void read(std::string_view field, const Json& value, std::int64_t& number) {
        if (const std::int64_t* given = value.integer()) {
            number = *given;
        } else {
            expected(field, "a whole number", value);
        }
    }

    template <int Least, int Most>
    void read(std::string_view field, const Json& value, Bounded<Least, Most>& number) {
        if (const std::int64_t* given = value.integer();
            given != nullptr && *given >= Least && *given <= Most) {
            number.value = static_cast<int>(*given);
        } else {
            expected(field, fmt::format("a whole number from {} to {}", Least, Most), value);
        }
    }

    void read(std::string_view field, const Json& value, std::vector<std::size_t>& fields) {
        if (value.array() == nullptr) {
            expected(field, R"(a list such as ["player","rows"])", value);
            return;
        }
        for (const Json& name : *value.array()) {
            fields.push_back(choose(field, name, reply_fields()).value_or(0));
        }
    }

    void read(std::string_view field, const Json& value, Point& point) {
        if (field == direction_field) {
            point = eight_directions[choose(field, value, direction_names()).value_or(0)];
        } else if (value.object() != nullptr && value.find("x") != nullptr && value.find("y") != nullptr) {
            read("x", *value.find("x"), point.x);
            read("y", *value.find("y"), point.y);
        } else {
            expected(field, R"(a cell such as {"x":3,"y":4})", value);
        }
    }

    void read(std::string_view field, const Json& value, SettingId& setting) {
        setting.index = static_cast<std::uint16_t>(choose(field, value, ids_in(pack_.settings)).value_or(0));
    }

    void read(std::string_view field, const Json& value, std::string& path) {
        if (const std::string* text = value.string();
            text != nullptr && !text->empty() && !text->contains('\0')) {
            path = *text;
        } else {
            expected(field, "the name of a file", value);
        }
    }

    void read(std::string_view field, const Json& value, std::uint64_t& seed) {
        if (const std::string* text = value.string()) {
            seed = seed_from_text(*text);
        } else if (const std::int64_t* number = value.integer()) {
            seed = seed_from_text(std::to_string(*number));
        } else {
            expected(field, R"(text such as "7")", value);
        }
    }

    void read(std::string_view field, const Json& value, request::Play& move);

    const Pack& pack_;
    const Json& object_;
    std::string error_;
};

template <class... Kinds>
std::expected<Request, std::string> read_one_of(RequestReader& reader, const Json& verb) {
    static const std::vector<std::string> names{std::string{Kinds::name}...};
    constexpr std::array readers{&RequestReader::read_as<Kinds>...};
    const std::optional<std::size_t> index = reader.choose(verb_field, verb, names);
    return index ? (reader.*readers[*index])() : std::unexpected{reader.error()};
}

template <class... Commands>
std::expected<Request, std::string> read_request(RequestReader& reader, const Json& verb,
                                                 std::type_identity<std::variant<Commands...>> /*commands*/) {
    return read_one_of<Commands..., request::Explore, request::Act, request::Forecast, request::Save,
                       request::Reset, request::Observe, request::Snapshot, request::Restore>(reader, verb);
}

template <class... Commands>
std::expected<Request, std::string> read_move(RequestReader& reader, const Json& verb,
                                              std::type_identity<std::variant<Commands...>> /*commands*/) {
    return read_one_of<Commands..., request::Explore, request::Act>(reader, verb);
}

void RequestReader::read(std::string_view field, const Json& value, request::Play& move) {
    const Json* verb = value.object() == nullptr ? nullptr : value.find(verb_field);
    if (verb == nullptr) {
        expected(field, R"(a request such as {"do":"wait"})", value);
        return;
    }
    RequestReader inner{pack_, value};
    const std::expected<Request, std::string> request =
        read_move(inner, *verb, std::type_identity<Command>{});
    if (!request) {
        error_ = error_.empty() ? request.error() : error_;
    } else if (const auto* command = std::get_if<Command>(&*request)) {
        move = *command;
    } else if (const auto* act = std::get_if<request::Act>(&*request)) {
        move = *act;
    } else {
        move = request::Explore{};
    }
}

}  // namespace

std::expected<Request, std::string> parse_request(const Pack& pack, std::string_view line) {
    const std::expected<Json, Problem> json = parse_json("request", line);
    if (!json) {
        const Problem& problem = json.error();
        return std::unexpected{
            fmt::format("The request cannot be read at column {}: {}.", problem.column, problem.message)};
    }
    const Json* verb = json->object() == nullptr ? nullptr : json->find(verb_field);
    if (verb == nullptr) {
        return std::unexpected{R"(A request is an object with a "do" field, such as {"do":"wait"}.)"};
    }
    RequestReader reader{pack, *json};
    return read_request(reader, *verb, std::type_identity<Command>{});
}

void write_request(JsonWriter& out, const Pack& pack, const Command& command) {
    const Match write_field{
        [&](std::string_view field, Point point) {
            out.key(field);
            field == direction_field ? out.text(direction_word(point)) : out.cell(point);
        },
        [&](std::string_view field, int number) { out.key(field).number(number); },
        [&](std::string_view field, SettingId setting) { out.key(field).id(pack, setting); },
        [&](std::string_view field, const std::optional<Point>& point) {
            if (point) {
                out.key(field).cell(*point);
            }
        },
    };
    const auto write_kind = [&](const auto& kind) {
        out.key(verb_field).text(kind.name);
        for_each_field(kind, write_field);
    };
    out.object([&] { std::visit(write_kind, command); });
}

const std::string& direction_word(Point direction) {
    return direction_names().at(
        static_cast<std::size_t>(std::ranges::find(eight_directions, direction) - eight_directions.begin()));
}

}  // namespace wickdelve::cli
