#include "cli/bot_reply.hpp"

#include "cli/bot_actions.hpp"
#include "cli/bot_arrays.hpp"
#include "cli/bot_creatures.hpp"
#include "cli/bot_grids.hpp"
#include "content/field_names.hpp"
#include "content/text.hpp"
#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "mechanics/damage.hpp"
#include "view/legal.hpp"

namespace wickdelve::cli {
namespace {

template <class Kind>
void write_id_list(JsonWriter& out, const Pack& pack, const std::vector<Id<Kind>>& ids) {
    out.list(ids, [&](Id<Kind> id) { out.id(pack, id); });
}

void write_range(JsonWriter& out, Amount amount) {
    out.list(std::array<int, 2>{amount.least, amount.most}, [&](int end) { out.number(end); });
}

void write_item_members(JsonWriter& out, const Pack& pack, const ItemView& item) {
    out.key("kind").text(item.kind ? pack[item.kind].id : pack[item.family].id);
    out.key("known").flag(static_cast<bool>(item.kind));
    out.key("name").text(name_of(pack, item));
    out.key("glyph").text(utf8_of(glyph_of(pack, item)));
    out.key("count").number(item.count);
    out.key("charges").number(item.charges);
}

void write_creature_members(JsonWriter& out, const Pack& pack, const Fighter& creature, Point at) {
    out.coordinates(at);
    out.key("hp").number(creature.health);
    out.key("maxHp").number(creature.max_health);
    out.key("armour").number(creature.traits.stats.armour.value);
    out.key("statuses").objects(creature.statuses, [&](const ActiveStatus& each) {
        out.key("kind").id(pack, each.status);
        out.key("turns").number(each.turns);
    });
}

void write_player(JsonWriter& out, const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    out.object([&] {
        write_creature_members(out, pack, player, player.position);
        out.key("calling").id(pack, player.calling);
        out.key("oil").number(player.oil);
        out.key("maxOil").number(pack.laws.lantern ? pack.laws.lantern->capacity.value : 0);
        out.key("lantern").id(pack, player.lantern);
        out.key("lanternAt");
        player.lantern_at ? out.cell(*player.lantern_at) : out.null();
        out.key("snuffedTurns").number(player.snuffed_turns);
        out.key("sputtering").flag(player.is_sputtering);
        out.key("dread").number(player.dread);
        out.key("skillCharges").number(player.skill_charges);
        out.key("maxSkillCharges").number(player.max_skill_charges);
        out.key("kills").number(view.kills);
        write_id_list(out.key("boons"), pack, player.boons);
        int slot = 0;
        out.key("pack").objects(player.inventory, [&](const ItemView& item) {
            write_item_members(out, pack, item);
            out.key("slot").number(slot++);
            out.key("equipped").flag(item.is_equipped);
        });
    });
}

void write_threat(JsonWriter& out, const Threat& threat, std::span<const Danger> red) {
    out.object([&] {
        out.key("cells").list(threat.cells, [&](Point at) { out.cell(at); });
        write_range(out.key("damage"), damage_on_marks(red, threat));
    });
}

void write_monsters(JsonWriter& out, const View& view) {
    const Pack& pack = *view.pack;
    const auto creatures = present_creatures(view);
    const bool is_marked =
        std::ranges::any_of(creatures, [](const MonsterView& each) { return each.threat.has_value(); });
    const std::vector<Danger> red = is_marked ? dangers(view) : std::vector<Danger>{};
    out.objects(creatures, [&](const MonsterView& monster) {
        const Monster& kind = pack[monster.kind];
        out.key("kind").text(kind.id);
        out.key("id").number(monster.id);
        out.key("name").text(kind.name);
        out.key("glyph").text(utf8_of(kind.glyph));
        write_creature_members(out, pack, monster, monster.position);
        out.key("side").text(enum_name(monster.side));
        out.key("mind").text(enum_name(reported_mind(monster)));
        out.key("noticing").flag(monster.is_noticing);
        out.key("stirring").flag(monster.is_stirring);
        out.key("lured").flag(monster.is(Circumstance::lured));
        out.key("inLine").flag(monster.is_in_line);
        write_range(out.key("deals"), blow_range(pack, monster, view.player));
        write_range(out.key("takes"), blow_range(pack, view.player, monster));
        out.key("threat");
        monster.threat ? write_threat(out, *monster.threat, red) : out.null();
    });
}

void write_counters(JsonWriter& out, const View& view) {
    const Pack& pack = *view.pack;
    out.object([&] {
        for (const CounterId id : pack.counters.ids()) {
            if (pack[id].shows != Shows::never) {
                out.any_key(pack[id].id).number(value_of(pack, view.player.holdings, id));
            }
        }
    });
}

void write_price(JsonWriter& out, const Pack& pack, const Price& price) {
    out.object([&] {
        out.key("oil").number(price.oil.value);
        out.key("health").number(price.health.value);
        out.key("counter").id(pack, price.counter);
        out.key("item").id(pack, price.item);
        out.key("amount").number(price.counter || price.item ? price.amount.value : 0);
    });
}

void write_question(JsonWriter& out, const View& view) {
    if (!view.question) {
        out.null();
        return;
    }
    const Pack& pack = *view.pack;
    out.object([&] {
        out.key("id").id(pack, view.question->id);
        out.key("title").text(view.question->title);
        out.key("text").text(view.question->text);
        int place = 0;
        out.key("options").objects(view.question->options, [&](const OptionView& option) {
            out.key("text").text(option.text);
            out.key("detail").text(detail_of(view, option));
            out.key("item").id(pack, option.ware);
            write_price(out.key("price"), pack, option.price);
            out.key("affordable").flag(!refusal(view, command::Choose{place++}));
        });
    });
}

void write_forecast(JsonWriter& out, const View& view, const Command& command) {
    const Risk risk = forecast(view, command).risk;
    out.object([&] {
        write_range(out.key("harm"), risk.health_lost);
        out.key("falls").flag(risk.falls != Likelihood::no);
        out.key("asks").flag(question_before(view, command).has_value());
    });
}

void write_messages(JsonWriter& out, const Result& result) {
    out.list(result ? std::span{*result} : std::span<const Event>{}, [&](const Event& each) {
        if (const auto* message = std::get_if<event::Message>(&each)) {
            out.text(message->text);
        }
    });
}

void write_stairs(JsonWriter& out, const View& view) {
    out.objects(view.stairs, [&](const Stair& stair) {
        out.coordinates(stair.at);
        out.key("kind").text(enum_name(stair.to.stair));
        out.key("region").text(stair.to.region);
        out.key("prospect");
        stair.to.prospect.empty() ? out.null() : out.text(stair.to.prospect);
        out.key("says").text(what_is_below(view, stair));
    });
}

void write_items(JsonWriter& out, const View& view) {
    out.objects(view.items, [&](const FloorItemView& each) {
        write_item_members(out, *view.pack, each.item);
        out.coordinates(each.position);
    });
}

void write_offer(JsonWriter& out, const View& view) {
    if (!view.offer) {
        out.null();
        return;
    }
    out.object([&] {
        write_id_list(out.key("boons"), *view.pack, view.offer->boons);
        out.key("cost").number(view.offer->cost);
    });
}

void write_legal(JsonWriter& out, const View& view) {
    out.list(legal_commands(view), [&](const Command& command) { write_request(out, *view.pack, command); });
}

void write_ids(JsonWriter& out, const Pack& pack) {
    const auto write_table = [&](std::string_view name, const auto& table) {
        out.key(name).list(table.entries, [&](const auto& each) { out.text(each.id); });
    };
    out.object([&] {
        write_table("terrain", pack.terrain);
        write_table("monsters", pack.monsters);
        write_table("items", pack.items);
        write_table("families", pack.families);
        write_table("statuses", pack.statuses);
        write_table("boons", pack.boons);
        write_table("callings", pack.callings);
        write_table("lanternSettings", pack.settings);
        out.key("actions").list(action_names(pack), [&](const std::string& name) { out.text(name); });
    });
}

/// What a reply's fields are made from.
struct Subject {
    const Run& run;
    const Result& result;
    const View& view = run.view();
    Grids grids;
};

struct Field {
    std::string_view name;
    void (*write)(JsonWriter&, Subject&);
    bool is_only_on_request = false;
};

/// Each is worked out only if it is wanted.
constexpr Field all_fields[] = {
    {"status", [](JsonWriter& out, Subject& of) { out.text(enum_name(of.view.outcome)); }},
    {"cause", [](JsonWriter& out, Subject& of) { out.text(of.view.cause); }},
    {"seed", [](JsonWriter& out, Subject& of) { out.text(of.run.origin().seed); }},
    {"edition", [](JsonWriter& out, Subject& of) { out.number(of.view.pack->edition); }},
    {"turn", [](JsonWriter& out, Subject& of) { out.number(of.view.turn); }},
    {"depth", [](JsonWriter& out, Subject& of) { out.number(of.view.depth); }},
    {"region", [](JsonWriter& out, Subject& of) { out.text(floor_of(of.view).region_id); }},
    {"stairs", [](JsonWriter& out, Subject& of) { write_stairs(out, of.view); }},
    {"player", [](JsonWriter& out, Subject& of) { write_player(out, of.view); }},
    {"rows", [](JsonWriter& out, Subject& of) { of.grids.write_glyphs(out); }},
    {"visible", [](JsonWriter& out, Subject& of) { of.grids.write_visible(out); }},
    {"lit", [](JsonWriter& out, Subject& of) { of.grids.write_lit(out); }},
    {"terrain", [](JsonWriter& out, Subject& of) { of.grids.write_terrain(out); }},
    {"legend", [](JsonWriter& out, Subject& of) { of.grids.write_legend(out); }},
    {"monsters", [](JsonWriter& out, Subject& of) { write_monsters(out, of.view); }},
    {"items", [](JsonWriter& out, Subject& of) { write_items(out, of.view); }},
    {"offer", [](JsonWriter& out, Subject& of) { write_offer(out, of.view); }},
    {"counters", [](JsonWriter& out, Subject& of) { write_counters(out, of.view); }},
    {"question", [](JsonWriter& out, Subject& of) { write_question(out, of.view); }},
    {"ending", [](JsonWriter& out, Subject& of) { out.id(*of.view.pack, of.view.ending); }},
    {"here", [](JsonWriter& out, Subject& of) { out.text(sentence_here(of.view)); }},
    {"messages", [](JsonWriter& out, Subject& of) { write_messages(out, of.result); }},
    {"legal", [](JsonWriter& out, Subject& of) { write_legal(out, of.view); }},
    {"hash", [](JsonWriter& out, Subject& of) { out.text(hash_digits(hash_of(of.run.world()))); }},
    {"ids", [](JsonWriter& out, Subject& of) { write_ids(out, *of.view.pack); }, true},
    {"arrays", [](JsonWriter& out, Subject& of) { out.raw(arrays_json(of.view, of.grids.area())); }, true},
};

}  // namespace

std::span<const std::string> reply_fields() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const Field& field : all_fields) {
            all.emplace_back(field.name);
        }
        return all;
    }();
    return names;
}

std::string reply_text(const Run& run, const Result& result, const request::Observe& wanted,
                       const Extras& extras) {
    Subject subject{.run = run, .result = result, .grids = {run.view(), wanted.radius}};
    JsonWriter out;
    out.object([&] {
        out.key("ok").flag(result.has_value());
        if (!result) {
            out.key("error").text(result.error());
        }
        for (std::size_t index = 0; const Field& field : all_fields) {
            if (wanted.fields_ ? std::ranges::contains(*wanted.fields_, index) : !field.is_only_on_request) {
                field.write(out.key(field.name), subject);
            }
            ++index;
        }
        if (const Rect area = subject.grids.area(); wanted.radius) {
            out.key("corner").cell({area.x, area.y});
        }
        if (extras.to_forecast) {
            write_forecast(out.key("forecast"), run.view(), *extras.to_forecast);
        }
        if (extras.snapshot) {
            out.key("snapshot").number(*extras.snapshot);
        }
    });
    return std::move(out).finish();
}

}  // namespace wickdelve::cli
