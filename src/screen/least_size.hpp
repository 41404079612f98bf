// The smallest grid on which the interface can be drawn. A platform makes its cells small enough to fit it.
#pragma once

namespace wickdelve::screen {

inline constexpr int least_columns = 30;
inline constexpr int least_rows = 12;

}  // namespace wickdelve::screen
