// Reads what a FieldWriter wrote. It keeps the first thing that was wrong, and reads nothing after it.
#pragma once

#include "content/field_names.hpp"
#include "content/json.hpp"
#include "rules/world.hpp"
#include "run/snapshot/blank.hpp"
#include "run/snapshot/snapshot.hpp"
#include "run/snapshot/tile_runs.hpp"

namespace wickdelve {

/// No number in a file is further than this from zero, so the sum of any two fits an int.
inline constexpr int largest_saved_number = 1'000'000'000;

class SnapshotReader {
public:
    /// `pack` may be null if nothing that is read names content.
    explicit SnapshotReader(const Pack* pack = nullptr, PackIs pack_is = PackIs::the_same)
        : pack_{pack}, pack_is_{pack_is} {}

    ReadLimits allowance;

    /// Empty if all was well.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    void read(const Json& json, bool& flag);
    void read(const Json& json, int& number, int least = -largest_saved_number,
              int most = largest_saved_number);
    void read(const Json& json, ActorId& id);
    void read(const Json& json, std::string& words);
    void read(const Json& json, std::uint64_t& number);
    void read(const Json& json, Random& random);
    void read(const Json& json, Point& point);
    void read(const Json& json, Color& color);
    void read(const Json& json, PaletteEntry& entry);
    void read(const Json& json, Grid<Tile>& tiles);

    template <int Least, int Most>
    void read(const Json& json, Bounded<Least, Most>& number) {
        read(json, number.value, Least, Most);
    }

    template <NamedEnum Enum>
    void read(const Json& json, Enum& value) {
        if (const auto named = enum_named<Enum>(text_of(json))) {
            value = *named;
        } else {
            refuse(json, "a name that the game knows");
        }
    }

    template <class T>
    void read(const Json& json, Id<T>& id) {
        id = table_of(id).find(text_of(json));
        if (!id && pack_is_ == PackIs::the_same) {
            refuse(json, "an id in the pack");
        }
        lost_an_id_ = lost_an_id_ || !id;
    }

    template <class T>
    void read(const Json& json, std::optional<T>& maybe) {
        read(json, maybe.emplace());
    }

    /// An entry that names something gone from the pack goes too.
    template <class T>
    void read(const Json& json, std::vector<T>& list) {
        const bool had_lost_an_id = lost_an_id_;
        const std::span<const Json> entries = list_of(json);
        allowance.list_bytes -= std::ssize(entries) * std::int64_t{sizeof(T)};
        if (allowance.list_bytes < 0) {
            refuse(json, "a list within the limit of a run");
            return;
        }
        list.reserve(entries.size());
        for (const Json& entry : entries) {
            if (!problem_.empty()) {
                break;
            }
            lost_an_id_ = false;
            read(entry, list.emplace_back());
            if (lost_an_id_) {
                list.pop_back();
            }
        }
        lost_an_id_ = had_lost_an_id;
    }

    template <HasFields T>
    void read(const Json& json, T& value) {
        read_members(json, value);
    }

private:
    template <HasFields T>
    void read_members(const Json& json, T& value) {
        if (json.object() == nullptr) {
            refuse(json, "an object");
            return;
        }
        for_each_field(value, [&]<class Member>(const std::string& name, Member& member) {
            if constexpr (MayBeBlank<Member>) {
                member = Member{};
            }
            if (const Json* found = json.find(name)) {
                field_ = name;
                this->read(*found, member);
            }
        });
    }

    [[nodiscard]] const auto& table_of(TerrainId /*id*/) const { return pack_->terrain; }
    [[nodiscard]] const auto& table_of(StatusId /*id*/) const { return pack_->statuses; }
    [[nodiscard]] const auto& table_of(CounterId /*id*/) const { return pack_->counters; }
    [[nodiscard]] const auto& table_of(QuestionId /*id*/) const { return pack_->questions; }
    [[nodiscard]] const auto& table_of(EndingId /*id*/) const { return pack_->endings; }
    [[nodiscard]] const auto& table_of(TagId /*id*/) const { return pack_->tags; }
    [[nodiscard]] const auto& table_of(MonsterId /*id*/) const { return pack_->monsters; }
    [[nodiscard]] const auto& table_of(ElementId /*id*/) const { return pack_->elements; }
    [[nodiscard]] const auto& table_of(ItemId /*id*/) const { return pack_->items; }
    [[nodiscard]] const auto& table_of(BoonId /*id*/) const { return pack_->boons; }
    [[nodiscard]] const auto& table_of(CallingId /*id*/) const { return pack_->callings; }
    [[nodiscard]] const auto& table_of(SettingId /*id*/) const { return pack_->settings; }
    [[nodiscard]] const auto& table_of(DeedId /*id*/) const { return pack_->deeds; }
    [[nodiscard]] const auto& table_of(StartingLanternId /*id*/) const { return pack_->starting_lanterns; }

    // Each of these refuses a value of another type, and gives an empty one.
    std::string_view text_of(const Json& json);
    std::span<const Json> list_of(const Json& json);

    void refuse(const Json& json, std::string_view wanted);

    const Pack* pack_;
    PackIs pack_is_;
    std::string problem_;
    std::string_view field_;
    bool lost_an_id_ = false;
};

}  // namespace wickdelve
