#include "scene/steady_pack.hpp"

#include "content/model/effect.hpp"
#include "loading/load.hpp"

namespace wickdelve {
namespace {

std::shared_ptr<const Pack> under_latest_rules(const Pack& frozen) {
    auto pack = std::make_shared<Pack>(frozen);
    pack->edition = latest_edition;
    return pack;
}

}  // namespace

std::shared_ptr<const Pack> steady_pack() {
    static const auto pack = under_latest_rules(*core_pack(first_edition));
    return pack;
}

std::shared_ptr<const Pack> steady_pack_with(std::string_view json) {
    return under_latest_rules(*core_pack_with(json, first_edition));
}

}  // namespace wickdelve
