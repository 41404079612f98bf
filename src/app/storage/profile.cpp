#include "app/storage/profile.hpp"

#include "app/storage/record.hpp"
#include "app/storage/settings_file.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view progress_file = "progress.json";

std::expected<ui::Settings, std::vector<std::string>> settings_from(const Stored& file) {
    if (file.result == Stored::Result::missing) {
        return {};
    }
    if (file.result != Stored::Result::done) {
        return std::unexpected{
            std::vector{fmt::format("{} could not be read: {}", settings_file, file.bytes)}};
    }
    return read_settings(file.bytes).transform_error([](const Problems& problems) {
        std::vector<std::string> lines(problems.size());
        std::ranges::transform(problems, lines.begin(), format_problem);
        return lines;
    });
}

}  // namespace

const Progress::Played* Progress::in(std::string_view pack) const {
    const auto found = std::ranges::find(played, pack, &Played::pack);
    return found == played.end() ? nullptr : &*found;
}

void Progress::note_run(const std::string& pack, const std::string& file) {
    const auto found = std::ranges::find(played, pack, &Played::pack);
    if (found == played.end()) {
        played.push_back({pack, file});
    } else if (!file.empty()) {
        found->last_run = file;
    }
}

void Profile::load(OnLoaded then) {
    const std::vector names{std::string{settings_file}, std::string{progress_file}};
    requests_->read_all(names, [this, then = std::move(then)](const std::vector<Stored>& files) {
        const std::optional<Progress> progress = record_from<Progress>(files[1].bytes);
        progress_ = progress.value_or(Progress{});
        may_write_progress_ = progress || files[1].result == Stored::Result::missing;

        // Where storage is blocked altogether nothing is wrong with the file, and the first save says so.
        if (files[0].result == Stored::Result::failed && files[1].result == Stored::Result::failed) {
            then({}, {});
            return;
        }
        const auto loaded = settings_from(files[0]);
        ui::Settings settings = loaded.value_or(ui::Settings{});
        settings.hints_seen.insert(progress_.hints_seen.begin(), progress_.hints_seen.end());
        if (loaded) {
            settings_text_ = write_settings(settings);
        }
        then(settings, loaded.error_or(std::vector<std::string>{}));
    });
}

void Profile::keep(const ui::Settings& settings, std::function<void(const std::string&)> on_failure) {
    change_progress([&](Progress& progress) {
        progress.hints_seen.assign(settings.hints_seen.begin(), settings.hints_seen.end());
    });
    const std::string text = write_settings(settings);
    if (!settings_text_ || text == *settings_text_) {
        return;
    }
    settings_text_ = text;
    const auto report = [this, on_failure = std::move(on_failure)](const Stored& stored) {
        if (stored.result != Stored::Result::done && !std::exchange(has_failed_, true)) {
            on_failure(stored.bytes);
        }
    };
    requests_->store(Storage::Verb::write, std::string{settings_file}, report, text);
}

void Profile::change_progress(const std::function<void(Progress&)>& change) {
    const std::string before = record_text(progress_);
    change(progress_);
    if (std::string after = record_text(progress_); may_write_progress_ && after != before) {
        requests_->store(Storage::Verb::write, std::string{progress_file}, {}, std::move(after));
    }
}

}  // namespace wickdelve::app
