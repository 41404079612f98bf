// The choice that the stairs above would have given, for a run that begins below them.
#pragma once

#include "content/model/pack.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// `region` if it has a floor at that depth, and otherwise empty.
std::string region_if_at(const Pack& pack, int depth, const std::string& region);

/// A row for the menu of a new run, unless the depth has only one region. An empty id leaves it to the seed.
std::optional<MenuItem> first_region_item(const Pack& pack, int depth, const std::string& chosen,
                                          std::function<void(std::string)> choose);

}  // namespace wickdelve::ui
