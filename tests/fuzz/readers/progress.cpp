// progress.json, a card of the history, and an archive that holds both.
#include "app/storage/archive.hpp"
#include "fuzz/readers/readers.hpp"
#include "loading/load.hpp"
#include "ui/menus/bests.hpp"

namespace wickdelve::fuzz {
namespace {

template <class T>
void promise_round_trip(const T& record) {
    const std::string text = app::record_text(record);
    promise(app::record_from<T>("", text).transform(app::record_text<T>) == text,
            "a record changes when saved");
}

bool read_card(std::string_view bytes) {
    const auto card = app::record_from<ui::RunCard>("card.json", bytes);
    if (card) {
        promise(!ui::figures_of(*card).empty() && !ui::result_line(*card, "").empty(), "a card has no words");
        const auto records = ui::records_by_calling({&*card, 1});
        promise(ui::records_text(records, true).size() >= records.size(), "a calling has no line");
        promise_round_trip(*card);
    }
    return card.has_value();
}

void use_progress(const app::Progress& progress) {
    const Pack& pack = *core_pack();
    for (const app::Progress::Played& played : progress.played) {
        const int winter = played.town.last_open_winter(pack);
        promise(winter >= 0 && winter <= pack.last_winter(), "a winter is open that the pack lacks");
        promise(played.town.count_lit(pack) <= std::ssize(pack.deeds.entries), "a window is lit twice");
    }
    promise_round_trip(progress);
}

bool read_archive(std::string_view bytes) {
    const auto archive = app::read_archive("archive.json", bytes);
    if (!archive) {
        promise(!archive.error().lines.at(0).empty(), "a refusal has no cause");
        return false;
    }
    for (const app::Archive::Entry& run : archive->runs) {
        promise(run.name.find_first_of("/\\") == std::string::npos,
                "a run would be written outside its folder");
        read_card(run.card);
    }
    app::Progress progress;
    app::add_archive(progress, *archive);
    const std::string once = app::record_text(progress);
    app::add_archive(progress, *archive);
    promise(app::record_text(progress) == once, "a second import changes the progress");
    use_progress(progress);
    return true;
}

}  // namespace

bool read_progress(std::string_view bytes) {
    if (app::is_archive(bytes)) {
        return read_archive(bytes);
    }
    const auto progress = app::record_from<app::Progress>(app::progress_file, bytes);
    if (progress) {
        use_progress(*progress);
    }
    return read_card(bytes) && progress.has_value();
}

Inputs progress_seeds() {
    return {
        bytes_of("tests/fixtures/runs/progress-1.json"), bytes_of("tests/fixtures/runs/card-1.json"),
        bytes_of("tests/fixtures/runs/archive-1.json"),
        R"({"version": 1, "played": [{"lastWinter": 2, "lastLantern": "watch", "town":
                {"winters": 3, "windows": [{"deed": "watchHouse", "run": "a.json", "isNew": true}]}}]})",
        R"({"version": 1, "outcome": "won", "mode": "daily", "seed": "2026-12-25", "calling": "Warden", "edition": 2,
                "winter": 2, "lantern": "rushlight", "start": 4, "score": 1250, "lows": [100, 3], "deeds": ["chapel"]})"};
}

}  // namespace wickdelve::fuzz
