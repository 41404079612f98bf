#include "app/flow/kept_packs.hpp"

#include <fmt/format.h>

#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/storage/pack_copy.hpp"
#include "loading/load.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

void unlist_pack(Progress& progress, const std::string& name) {
    std::erase_if(progress.kept_packs, [&](const Progress::KeptPack& each) { return each.name == name; });
}

void tell_pack_unkept(ui::Ui& ui, const std::string& cause) {
    tell_lines(ui, "No copy of the pack could be kept",
               {fmt::format("It plays as usual, but must be opened again next time. The cause: {}.", cause)});
}

void forget_pack(Session& session, const std::string& name) {
    session.requests.store(Storage::Verb::remove, pack_copy_file(name));
    session.profile.edit_progress([name](Progress& progress) { unlist_pack(progress, name); });
    if (session.packs.current->name == name) {
        change_pack(session, session.packs.home);
    } else {
        show_title(session);
    }
}

void show_kept_pack(Session& session, const Progress::KeptPack& kept) {
    const auto play = [&session, name = kept.name](ui::Ui& ui) {
        open_kept_pack(session, name, {}, [&ui] {
            tell_lines(ui, "The pack will not load",
                       {"Its copy is damaged or has gone. Open the pack itself again."});
        });
    };
    const ui::Question sure{
        .title = "Forget this pack?",
        .text = "The game's copy is deleted. The pack's runs are kept, for when you open it again.",
        .yes = "Forget it",
        .no = "Keep it",
        .on_yes = [&session, name = kept.name](ui::Ui&) { forget_pack(session, name); }};
    ui::Menu menu{.title = kept.title,
                  .paragraphs = {{{"A copy of the pack, as it was when you last opened its files."}}}};
    menu.offer("Play", play);
    menu.offer("Forget the pack", [sure](ui::Ui& ui) { ui::ask(ui, sure); });
    session.ui.open<ui::MenuPage>(std::move(menu));
}

}  // namespace

void keep_pack(Session& session, const Pack& pack, const std::vector<File>& files) {
    std::string copy = write_pack_copy(without_skipped_files(files));
    if (copy.size() > max_file_bytes) {
        tell_pack_unkept(session.ui, too_large("").message);
        return;
    }
    const auto list_it = [&session,
                          kept = Progress::KeptPack{pack.name, pack.laws.title}](const Stored& stored) {
        if (stored.result != Stored::Result::done) {
            tell_pack_unkept(session.ui, stored.bytes);
            return;
        }
        session.profile.edit_progress([kept](Progress& progress) {
            unlist_pack(progress, kept.name);
            progress.kept_packs.insert(progress.kept_packs.begin(), kept);
        });
    };
    session.requests.store(Storage::Verb::write, pack_copy_file(pack.name), list_it, std::move(copy));
}

void open_kept_pack(Session& session, const std::string& name, const Then& then, const Then& otherwise) {
    session.requests.read(pack_copy_file(name), [=, &session](const Stored& copy) {
        const auto files = read_pack_copy(copy.bytes);
        if (const auto pack = files ? load_pack(*files).pack : nullptr; pack && pack->name == name) {
            change_pack(session, pack, then);
        } else {
            otherwise();
        }
    });
}

void show_kept_packs(Session& session) {
    ui::Menu menu{.title = "Packs"};
    for (const Progress::KeptPack& kept : session.profile.progress().kept_packs) {
        menu.items.push_back({.label = kept.title,
                              .choose = [&session, kept](ui::Ui&) { show_kept_pack(session, kept); },
                              .value = kept.name});
    }
    session.ui.open<ui::MenuPage>(std::move(menu));
}

}  // namespace wickdelve::app
