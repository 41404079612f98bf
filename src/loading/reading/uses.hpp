// What a pack's effects change and what its conditions ask, noted wherever they are read. The advice of
// `check` compares the two.
#pragma once

#include <map>
#include <set>

#include "content/json.hpp"
#include "content/model/ability.hpp"

namespace wickdelve {

class Reading;
struct Attack;
struct Family;
struct Option;
struct Wares;

struct Uses {
    std::vector<std::pair<Position, Condition>> conditions;  ///< those about a counter or a status
    std::multimap<CounterId, SignedAmount> values;           ///< that a counter may be brought to
    std::set<StatusId> statuses;
    std::set<QuestionId> questions;
    std::set<EndingId> endings;
    std::set<LootId> loot;
    std::vector<std::tuple<Position, MapId, int>> floors;  ///< that effects name, by map or else by number
};

// Each is called for a value that has just been read. It notes its uses, and reports fields that do not go
// together.
void review(Reading& reading, const Json& json, const Condition& condition);
void review(Reading& reading, const Json& json, const Effect& effect);
void review(Reading& reading, const Json& json, const Counter& counter);
void review(Reading& reading, const Json& json, const Option& option);
void review(Reading& reading, const Json& json, const Wares& wares);
void review(Reading& reading, const Json& json, const Attack& attack);
void review(Reading& reading, const Json& json, const Family& family);

}  // namespace wickdelve
