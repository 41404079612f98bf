#include "content/model/monster.hpp"

namespace wickdelve {

std::optional<SpecialAttack> Behaviour::special_attack() const {
    return std::visit(
        []<class Kind>(const Kind& each) -> std::optional<SpecialAttack> {
            if constexpr (HasSpecialAttack<Kind>) {
                return each.special_attack();
            } else {
                static_assert(
                    !requires { each.cooldown; } && !requires { each.warning; },
                    "a behaviour with a cooldown or a warning needs a special_attack()");
                return std::nullopt;
            }
        },
        kind);
}

}  // namespace wickdelve
