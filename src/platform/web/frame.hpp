// Hands a frame to the page, through the functions that web/src/core.ts gives the module.
#pragma once

#include <string_view>

#include "app/protocol.hpp"

namespace wickdelve::web {

void send_frame(const app::Frame& frame);

/// Paints the artwork that the last frames announced, and hands the page its pixels.
void send_artwork();

/// Copies bytes out. They are an argument of the page's next function, or the result of one of ours.
void send_bytes(std::string_view bytes);

}  // namespace wickdelve::web
