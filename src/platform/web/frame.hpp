// Hands a frame to the page, through the functions that web/src/core.ts gives the module.
#pragma once

#include "app/protocol.hpp"

namespace wickdelve::web {

void send_frame(const app::Frame& frame);

/// Paints the artwork that the last frames announced, and hands the page its pixels.
void send_artwork();

}  // namespace wickdelve::web
