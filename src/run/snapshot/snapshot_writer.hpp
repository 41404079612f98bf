// Writes any struct that lists its fields as JSON.
#pragma once

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/json.hpp"
#include "rules/world.hpp"
#include "run/snapshot/blank.hpp"

namespace wickdelve {

class SnapshotWriter {
public:
    /// `pack` may be null if nothing that is written names content.
    explicit SnapshotWriter(const Pack* pack = nullptr) : pack_{pack} {}

    std::string text;

    void write(bool flag) { text += flag ? "true" : "false"; }
    void write(int number) { text += std::to_string(number); }
    void write(ActorId id) { write(static_cast<int>(id)); }
    void write(const std::string& words) { text += json_string(words); }
    /// As a string, since many readers of JSON would round it.
    void write(std::uint64_t number) { write(std::to_string(number)); }
    void write(Random random) { write(random.state()); }
    void write(Point point) { text += fmt::format("[{},{}]", point.x, point.y); }
    void write(Color color) { text += fmt::format("[{},{},{}]", color.r, color.g, color.b); }
    void write(const Grid<Tile>& tiles);

    template <int Least, int Most>
    void write(Bounded<Least, Most> number) {
        write(number.value);
    }

    template <NamedEnum Enum>
    void write(Enum value) {
        write(enum_name(value));
    }

    template <class T>
    void write(Id<T> id) {
        write((*pack_)[id].id);
    }

    template <class T>
    void write(const std::optional<T>& maybe) {
        if (maybe) {
            write(*maybe);
        } else {
            text += "null";
        }
    }

    template <class T>
    void write(const std::vector<T>& list) {
        text += '[';
        for (const T& entry : list) {
            separate();
            write(entry);
        }
        text += ']';
    }

    template <HasFields T>
    void write(const T& value) {
        text += '{';
        write_members(value);
        text += '}';
    }

    /// A struct's fields, as members of an object that is already open.
    template <HasFields T>
    void write_members(const T& value) {
        for_each_field(value, [this](const std::string& name, const auto& member) {
            if (!is_left_out(member)) {
                this->key(name);
                this->write(member);
            }
        });
    }

    void key(std::string_view name) {
        separate();
        text.append("\"").append(name).append("\":");
    }

private:
    void separate() {
        if (text.back() != '[' && text.back() != '{') {
            text += ',';
        }
    }

    const Pack* pack_;
};

}  // namespace wickdelve
