// ncurses without its function-like macros, which take names such as `erase`, `move` and `timeout`.
#pragma once

#define NCURSES_NOMACROS 1
#define NCURSES_WIDECHAR 1
#include <curses.h>
