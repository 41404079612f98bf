// The interface's own colours. Those of terrain, monsters and items come from the pack.
#pragma once

#include "content/model/values.hpp"
#include "screen/screen.hpp"

namespace wickdelve::ui {

constexpr screen::Rgb rgb(Color color) {
    return {color.r, color.g, color.b};
}

namespace palette {

using screen::Rgb;

inline constexpr Rgb sidebar{19, 18, 25};
inline constexpr Rgb log{16, 15, 21};
inline constexpr Rgb panel{26, 24, 34};
inline constexpr Rgb notice{36, 32, 58};
inline constexpr Rgb selected{70, 54, 30};
inline constexpr Rgb rule{74, 70, 92};  ///< lines and borders, never words

inline constexpr Rgb text{208, 204, 196};
inline constexpr Rgb bright{250, 244, 230};
inline constexpr Rgb faint{142, 138, 158};
inline constexpr Rgb gold{255, 230, 150};  ///< titles and keys
inline constexpr Rgb good{146, 220, 150};
inline constexpr Rgb warning{244, 178, 90};
inline constexpr Rgb danger{255, 138, 120};
inline constexpr Rgb story{190, 176, 255};

inline constexpr Rgb health{150, 44, 50};
inline constexpr Rgb oil{134, 92, 22};
inline constexpr Rgb dread{94, 68, 154};

}  // namespace palette
}  // namespace wickdelve::ui
