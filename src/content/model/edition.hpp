// An edition is a set of rules with its core pack. A pack's `formatVersion` names the edition that it is
// played in, and a run stays in the edition that it began in. docs/compatibility.md says how to cut one.
#pragma once

namespace wickdelve {

inline constexpr int first_edition = 1;
inline constexpr int latest_edition = 2;

}  // namespace wickdelve
