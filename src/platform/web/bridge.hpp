// What the page's two modules share: the app, and the way that strings pass in and out.
//
// Numbers are passed as they are, and an enumeration by its position. The page queues strings with `reserve`
// before a call, as each function's comment lists them. web/src/module.ts is the other side.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/app.hpp"

#define WICKDELVE_EXPORT_GIVING(Type, name) extern "C" [[clang::export_name(#name)]] Type wickdelve_##name
#define WICKDELVE_EXPORT(name) WICKDELVE_EXPORT_GIVING(void, name)
#define WICKDELVE_IMPORT_GIVING(Type, name)                                                                  \
    extern "C" __attribute__((import_module("page"), import_name(#name))) Type page_##name
#define WICKDELVE_IMPORT(name) WICKDELVE_IMPORT_GIVING(void, name)

namespace wickdelve::web {

struct Page {
    std::unique_ptr<app::App> app;
    app::Launch launch;
    std::vector<std::string> strings;
    screen::Time now = 0;
    std::int64_t unix_ms = 0;
};

Page& page();

std::vector<std::string> take_strings();

/// The first of those that are queued.
std::string take_string();

/// All that are left: for each file, its name and then its contents.
std::vector<app::File> take_files();

/// Copies bytes out. They are an argument of the page's next function, or the result of one of ours.
void send_bytes(std::string_view bytes);

}  // namespace wickdelve::web
