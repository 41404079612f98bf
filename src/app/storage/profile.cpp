#include "app/storage/profile.hpp"

#include <algorithm>
#include <iterator>

#include "app/storage/settings_file.hpp"

namespace wickdelve::app {
namespace {

std::expected<ui::Settings, Unreadable> settings_in(std::string_view bytes) {
    return read_settings(bytes).transform_error([](const Problems& problems) {
        Unreadable why;
        std::ranges::transform(problems, std::back_inserter(why.lines), format_problem);
        return why;
    });
}

std::expected<Progress, Unreadable> progress_in(std::string_view bytes) {
    return record_from<Progress>(progress_file, bytes);
}

void change_hints(std::vector<std::string>& seen, const std::set<std::string>& before,
                  const std::set<std::string>& after) {
    std::set<std::string> all{seen.begin(), seen.end()};
    std::erase_if(all,
                  [&](const std::string& hint) { return before.contains(hint) && !after.contains(hint); });
    std::ranges::set_difference(after, before, std::inserter(all, all.end()));
    seen.assign(all.begin(), all.end());
}

}  // namespace

Profile::Profile(PendingRequests& requests)
    : requests_{&requests}, settings_file_{requests, {settings_file, settings_in, write_settings}},
      progress_file_{requests, {progress_file, progress_in, record_text<Progress>}} {}

void Profile::load(std::function<void(const Loaded&)> then,
                   std::function<void(const std::string&)> on_unsaved) {
    settings_file_.on_failure = [this, on_unsaved = std::move(on_unsaved)](const std::string& cause) {
        if (!std::exchange(has_warned_, true)) {
            on_unsaved(cause);
        }
    };
    const std::vector names{std::string{settings_file}, std::string{progress_file}};
    requests_->read_all(names, [this, then = std::move(then)](const std::vector<Stored>& files) {
        const auto settings = settings_file_.value_in(files[0]);
        const auto progress = progress_file_.value_in(files[1]);
        progress_ = progress.value_or(Progress{});
        settings_ = settings.value_or(ui::Settings{});
        settings_.hints_seen.insert(progress_.hints_seen.begin(), progress_.hints_seen.end());
        has_warned_ = !settings;

        Loaded loaded{.settings = settings_};
        // Where storage is blocked altogether nothing is wrong with the files, and the first save says so.
        if (files[0].result != Stored::Result::failed || files[1].result != Stored::Result::failed) {
            loaded.bad_settings = settings ? std::nullopt : std::optional{settings.error()};
            loaded.bad_progress = progress ? std::nullopt : std::optional{progress.error()};
        }
        then(loaded);
    });
}

void Profile::keep(const ui::Settings& settings) {
    const ui::Settings before = std::exchange(settings_, settings);
    if (settings.hints_seen != before.hints_seen) {
        edit_progress([before = before.hints_seen, after = settings.hints_seen](Progress& progress) {
            change_hints(progress.hints_seen, before, after);
        });
    }
    if (write_settings(settings) != write_settings(before)) {
        settings_file_.edit(
            [before, settings](ui::Settings& kept) { apply_changes(kept, before, settings); });
    }
}

void Profile::edit_progress(SharedFile<Progress>::Edit edit) {
    edit(progress_);
    progress_file_.edit(std::move(edit));
}

void Profile::set_aside(const std::string& file) {
    edit_progress([file](Progress& progress) {
        std::erase(progress.set_aside, file);
        progress.set_aside.push_back(file);
    });
}

}  // namespace wickdelve::app
