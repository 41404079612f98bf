#include "app/desk.hpp"

#include "content/model/fields.hpp"
#include "loading/load.hpp"
#include "scene/scene.hpp"
#include "scene/steady_pack.hpp"
#include "screen/text.hpp"

namespace wickdelve::app {
namespace {

/// And the column at which each of its bytes is drawn.
std::pair<std::string, std::vector<int>> row_text(const screen::Screen& screen, int y) {
    std::pair<std::string, std::vector<int>> row;
    for (int x = 0; x < screen.width(); ++x) {
        const screen::Cell& cell = screen[{x, y}];
        row.first += cell.span == screen::Span::covered ? " " : screen::to_utf8(cell.glyph);
        row.second.resize(row.first.size(), x);
    }
    return row;
}

std::string file_of(Scene& scene, RunMode mode) {
    return save_run(Run::take_up({.mode = mode, .seed = "9"}, std::move(scene.game()))).value();
}

/// So that tuning the core game fails no test here.
Launch on_steady_pack(Launch launch) {
    launch.core = launch.core ? launch.core : steady_pack();
    return launch;
}

}  // namespace

std::vector<std::string> Disk::names(std::string_view folder) const {
    std::vector<std::string> found;
    for (const auto& [name, bytes] : files) {
        if (name.starts_with(folder) && name.ends_with(".json")) {
            found.push_back(name);
        }
    }
    return found;
}

Run Disk::run(const std::string& name) const {
    return load_run(steady_pack(), files.at(name)).value();
}

Run Disk::only_run() const {
    REQUIRE(names("runs/").size() == 1);
    return run(names("runs/").front());
}

void Disk::fill_up() {
    fails = [](const Storage& request) {
        return request.verb == Storage::Verb::write || request.verb == Storage::Verb::rotate;
    };
}

void Disk::mend() {
    fails = Disk{}.fails;
}

Desk::Desk(Disk& disk, Launch launch, const DeskOptions& options)
    : disk_{&disk}, app_{on_steady_pack(std::move(launch)),
                         {.kind = options.kind,
                          .entropy = static_cast<std::uint64_t>(++disk.games),
                          .unix_ms = [this, started = start_ms + (std::int64_t{disk.games} *
                                                                  1000)] { return started + now + slept; }}},
      answers_at_once_{options.answers_at_once} {
    send(screen::Input{options.size});
}

Desk::~Desk() {
    for (const std::string& name : locks_) {
        disk_->locks.erase(name);
    }
}

void Desk::send(const Input& input) {
    take(app_.update(input, now));
    if (answers_at_once_ && !std::holds_alternative<Stored>(input)) {
        answer();
    }
}

void Desk::reload(Reloaded saved) {
    take(app_.reload(std::move(saved), now));
    if (answers_at_once_) {
        answer();
    }
}

void Desk::take(const Frame& frame) {
    wake_at = frame.wake_at;
    if (frame.screen != nullptr) {
        screen = *frame.screen;
        ++frames;
    }
    if (frame.words) {
        words = *frame.words;
        for (const std::string& line : words.news) {
            news += line + "\n";
        }
    }
    sounds.insert(sounds.end(), frame.sounds.begin(), frame.sounds.end());
    requests_.insert(requests_.end(), frame.requests.begin(), frame.requests.end());
}

void Desk::answer() {
    while (!requests_.empty()) {
        const Request request = std::move(requests_.front());
        requests_.pop_front();
        std::visit(Match{
                       [&](const Storage& storage) { send(serve(storage)); },
                       [&](const Download& download) {
                           downloads.push_back(download);
                           send(Stored{.id = download.id, .bytes = "Downloads/" + download.name});
                       },
                       [&](const ShareLink& share) {
                           link = share.fragment;
                           send(Stored{.id = share.id});
                       },
                       [](OpenWorkshop) { FAIL("this desk has no workshop"); },
                       [&](const CopyText& copy) { clipboard = copy.text; },
                       [&](ForgetLink) { has_forgotten_link = true; },
                       [&](const ChooseFiles& chosen) {
                           is_choosing_files = chosen.path.empty();
                           if (!is_choosing_files) {
                               send(FilesDropped{{{chosen.path, disk_->files.at(chosen.path)}}});
                           }
                       },
                       [&](Display asked) { display = asked; },
                       [&](Quit) { has_quit = true; },
                   },
                   request);
    }
}

Stored Desk::serve(const Storage& request) {
    using enum Storage::Verb;
    if (disk_->fails(request)) {
        return {request.id, Stored::Result::failed, "the disk is full"};
    }
    Stored answer{.id = request.id};
    auto& files = disk_->files;
    const std::string& name = request.name;
    if (request.verb == read) {
        answer.result = files.contains(name) ? Stored::Result::done : Stored::Result::missing;
        answer.bytes = files.contains(name) ? files[name] : "";
    } else if (request.verb == write || request.verb == rotate) {
        if (request.verb == rotate && files.contains(name)) {
            files[name + ".previous"] = files[name];
        }
        files[name] = request.bytes;
        ++disk_->writes;
    } else if (request.verb == remove) {
        files.erase(name);
    } else if (request.verb == list) {
        for (const auto& [path, bytes] : files) {
            answer.bytes += path.starts_with(name + "/") ? path.substr(name.size() + 1) + "\n" : "";
        }
    } else if (request.verb == unlock) {
        if (locks_.erase(name) > 0) {
            disk_->locks.erase(name);
        }
    } else if (disk_->locks.insert(name).second) {
        locks_.insert(name);
    } else {
        answer.result = Stored::Result::locked;
    }
    return answer;
}

void Desk::press(const std::string& code, int times) {
    const char32_t letter = code.starts_with("Key") ? static_cast<char32_t>(code.back() - 'A' + 'a') : 0;
    for (int count = 0; count < times; ++count) {
        send(screen::Input{screen::KeyDown{.code = code, .character = code == "Space" ? U' ' : letter}});
        send(screen::Input{screen::KeyUp{code}});
    }
}

void Desk::type(const std::string& line) {
    send(screen::Input{screen::LineTyped{line}});
}

void Desk::pad(screen::PadButton::Name name) {
    send(screen::Input{screen::PadButton{name, true}});
    send(screen::Input{screen::PadButton{name, false}});
}

void Desk::click(std::string_view text, screen::Pointer::Kind kind) {
    wait(1000);  // or it could be taken for the rest of a double click
    for (int y = 0; y < screen.height(); ++y) {
        const auto [row, columns] = row_text(screen, y);
        if (const std::size_t found = row.find(text); found != std::string::npos) {
            for (const auto phase : {screen::Pointer::Phase::down, screen::Pointer::Phase::up}) {
                send(screen::Input{screen::Pointer{.phase = phase,
                                                   .kind = kind,
                                                   .x = static_cast<float>(columns[found]) + 0.5F,
                                                   .y = static_cast<float>(y) + 0.5F}});
            }
            return;
        }
    }
    FAIL("no " << text << " in\n" << this->text());
}

void Desk::choose(std::string_view label) {
    const auto button = std::ranges::find_if(
        words.buttons, [&](const screen::Button& each) { return each.label.starts_with(label); });
    if (button == words.buttons.end()) {
        FAIL("no button " << label << " in\n" << text());
    }
    send(screen::Input{screen::ButtonPressed{button->id}});
}

void Desk::wait(screen::Time duration) {
    const screen::Time end = now + duration;
    while (wake_at && *wake_at <= end) {
        now = std::max(now + 1, *wake_at);
        send(screen::Input{screen::Woken{}});
    }
    now = std::max(now, end);
}

std::string Desk::text() const {
    std::string all;
    for (int y = 0; y < screen.height(); ++y) {
        all += row_text(screen, y).first + "\n";
    }
    return all;
}

Launch quick_start() {
    return {.seed = "7", .calling = "warden"};
}

Launch loading(const std::string& path) {
    return {.files = {{.name = path}}};
}

std::string doomed_run(RunMode mode) {
    Scene scene{Stage{
        .rows = {"#####", "#@R.#", "#####"}, .legend = {{'R', "hound"}}, .calling = "warden", .health = 1}};
    return file_of(scene, mode);
}

std::string run_on_stairs() {
    Scene scene{"####", "#@>#", "####"};
    scene.move(east);
    return file_of(scene, RunMode::descent);
}

std::string winning_run() {
    Scene scene{Stage{.rows = {"####", "#@H#", "####"},
                      .legend = {{'H', "hearth"}},
                      .calling = "warden",
                      .depth = steady_pack()->last_depth()}};
    scene.move(east);
    return file_of(scene, RunMode::descent);
}

}  // namespace wickdelve::app
