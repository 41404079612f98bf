#include "ui/menus/first_region.hpp"

#include "ui/palette.hpp"

namespace wickdelve::ui {

std::string region_if_at(const Pack& pack, int depth, const std::string& region) {
    return pack.floor_of({depth, region}).region_id == region ? region : "";
}

std::optional<MenuItem> first_region_item(const Pack& pack, int depth, const std::string& chosen,
                                          std::function<void(std::string)> choose) {
    const auto floors = std::ranges::equal_range(pack.floors, depth, {}, &FloorHeading::depth);
    if (floors.size() < 2) {
        return std::nullopt;
    }
    MenuItem item{
        .label = "Region",
        .value = "by the seed",
        .detail = {{"There is more than one way in. Choose, or leave it to the seed.", palette::faint}}};
    std::vector<std::string> ids{""};
    std::ptrdiff_t place = 0;
    for (const FloorHeading& floor : floors) {
        if (floor.region_id == chosen) {
            place = std::ssize(ids);
            item.value = floor.region;
            item.detail = {{floor.says, palette::story}};
        }
        ids.push_back(floor.region_id);
    }
    item.adjust = [place, ids = std::move(ids), choose = std::move(choose)](Ui&, int by) {
        choose(ids[static_cast<std::size_t>((place + by + std::ssize(ids)) % std::ssize(ids))]);
    };
    return item;
}

}  // namespace wickdelve::ui
