#include "cli/bot_reply.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

#include "cli/bot_grids.hpp"
#include "content/field_names.hpp"
#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "mechanics/damage.hpp"
#include "view/legal.hpp"

namespace wickdelve::cli {
namespace {

using Reply = nlohmann::ordered_json;

template <class Kind>
Reply id_or_null(const Pack& pack, Id<Kind> id) {
    return id ? Reply(pack[id].id) : Reply();
}

template <class Range, class Convert>
Reply list_of(const Range& range, Convert convert) {
    Reply list = Reply::array();
    for (const auto& each : range) {
        list.push_back(convert(each));
    }
    return list;
}

template <class Kind>
Reply id_list(const Pack& pack, const std::vector<Id<Kind>>& ids) {
    return list_of(ids, [&](Id<Kind> id) { return pack[id].id; });
}

std::string glyph_text(char32_t glyph) {
    return utf8::utf32to8(std::u32string(1, glyph));
}

Reply cell_reply(Point at) {
    return {{"x", at.x}, {"y", at.y}};
}

Reply range_reply(Amount amount) {
    return Reply::array({amount.least, amount.most});
}

Reply item_reply(const Pack& pack, const ItemView& item) {
    return {{"kind", item.kind ? pack[item.kind].id : pack[item.family].id},
            {"known", static_cast<bool>(item.kind)},
            {"name", name_of(pack, item)},
            {"glyph", glyph_text(glyph_of(pack, item))},
            {"count", item.count},
            {"charges", item.charges}};
}

Reply creature_reply(const Pack& pack, const Fighter& creature, Point at) {
    Reply reply = cell_reply(at);
    reply["hp"] = creature.health;
    reply["maxHp"] = creature.max_health;
    reply["armour"] = creature.traits.stats.armour.value;
    reply["statuses"] = list_of(creature.statuses, [&](const ActiveStatus& each) {
        return Reply{{"kind", pack[each.status].id}, {"turns", each.turns}};
    });
    return reply;
}

Reply player_reply(const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    Reply reply = creature_reply(pack, player, player.position);
    reply["calling"] = id_or_null(pack, player.calling);
    reply["oil"] = player.oil;
    reply["maxOil"] = pack.laws.lantern ? pack.laws.lantern->capacity.value : 0;
    reply["lantern"] = id_or_null(pack, player.lantern);
    reply["lanternAt"] = player.lantern_at ? cell_reply(*player.lantern_at) : Reply();
    reply["snuffedTurns"] = player.snuffed_turns;
    reply["sputtering"] = player.is_sputtering;
    reply["dread"] = player.dread;
    reply["skillCharges"] = player.skill_charges;
    reply["maxSkillCharges"] = player.max_skill_charges;
    reply["kills"] = view.kills;
    reply["boons"] = id_list(pack, player.boons);
    reply["pack"] = list_of(player.inventory, [&, slot = 0](const ItemView& item) mutable {
        Reply entry = item_reply(pack, item);
        entry["slot"] = slot++;
        entry["equipped"] = item.is_equipped;
        return entry;
    });
    return reply;
}

Reply monster_reply(const View& view, const MonsterView& monster, std::span<const Danger> red) {
    const Pack& pack = *view.pack;
    const Monster& kind = pack[monster.kind];
    Reply reply{
        {"kind", kind.id}, {"id", monster.id}, {"name", kind.name}, {"glyph", glyph_text(kind.glyph)}};
    reply.update(creature_reply(pack, monster, monster.position));
    reply["side"] = enum_name(monster.side);
    const bool is_at_ease = monster.side == Side::friend_ && monster.mind == Mind::searching;
    reply["mind"] = enum_name(is_at_ease ? Mind::wandering : monster.mind);
    reply["noticing"] = monster.is_noticing;
    reply["stirring"] = monster.is_stirring;
    reply["lured"] = monster.is(Circumstance::lured);
    reply["inLine"] = monster.is_in_line;
    reply["deals"] = range_reply(blow_range(pack, monster, view.player));
    reply["takes"] = range_reply(blow_range(pack, view.player, monster));
    reply["threat"] = nullptr;
    if (monster.threat) {
        reply["threat"] = {{"cells", list_of(monster.threat->cells, cell_reply)},
                           {"damage", range_reply(damage_on_marks(red, *monster.threat))}};
    }
    return reply;
}

Reply counters_reply(const View& view) {
    const Pack& pack = *view.pack;
    Reply reply = Reply::object();
    for (const CounterId id : pack.counters.ids()) {
        if (pack[id].shows != Shows::never) {
            reply[pack[id].id] = value_of(pack, view.player.holdings, id);
        }
    }
    return reply;
}

Reply option_reply(const View& view, const OptionView& option, int place) {
    const Pack& pack = *view.pack;
    const Price& price = option.price;
    return {{"text", option.text},
            {"detail", detail_of(view, option)},
            {"item", id_or_null(pack, option.ware)},
            {"price",
             {{"oil", price.oil.value},
              {"health", price.health.value},
              {"counter", id_or_null(pack, price.counter)},
              {"item", id_or_null(pack, price.item)},
              {"amount", price.counter || price.item ? price.amount.value : 0}}},
            {"affordable", !refusal(view, command::Choose{place})}};
}

Reply question_reply(const View& view, const QuestionView& question) {
    return {{"id", (*view.pack)[question.id].id},
            {"title", question.title},
            {"text", question.text},
            {"options", list_of(question.options, [&, place = 0](const OptionView& option) mutable {
                 return option_reply(view, option, place++);
             })}};
}

Reply forecast_reply(const View& view, const Command& command) {
    const Risk risk = forecast(view, command).risk;
    return {{"harm", range_reply(risk.health_lost)},
            {"falls", risk.falls != Likelihood::no},
            {"asks", question_before(view, command).has_value()}};
}

Reply messages_of(const Result& result) {
    Reply messages = Reply::array();
    for (const Event& each : result.value_or(Events{})) {
        if (const auto* message = std::get_if<event::Message>(&each)) {
            messages.push_back(message->text);
        }
    }
    return messages;
}

Reply stairs_reply(const View& view) {
    return list_of(view.stairs, [&](const Stair& stair) {
        Reply entry = cell_reply(stair.at);
        entry["kind"] = enum_name(stair.to.stair);
        entry["region"] = stair.to.region;
        entry["prospect"] = stair.to.prospect.empty() ? Reply() : Reply(stair.to.prospect);
        entry["says"] = what_is_below(view, stair);
        return entry;
    });
}

Reply monsters_reply(const View& view) {
    auto creatures = view.creatures();
    std::erase_if(creatures, [](const MonsterView& each) { return each.is_remembered; });
    const bool is_marked =
        std::ranges::any_of(creatures, [](const MonsterView& each) { return each.threat.has_value(); });
    const std::vector<Danger> red = is_marked ? dangers(view) : std::vector<Danger>{};
    return list_of(creatures, [&](const MonsterView& each) { return monster_reply(view, each, red); });
}

Reply items_reply(const View& view) {
    return list_of(view.items, [&](const FloorItemView& each) {
        Reply entry = item_reply(*view.pack, each.item);
        entry.update(cell_reply(each.position));
        return entry;
    });
}

Reply offer_reply(const View& view) {
    return view.offer ? Reply{{"boons", id_list(*view.pack, view.offer->boons)}, {"cost", view.offer->cost}}
                      : Reply();
}

Reply ids_reply(const Pack& pack) {
    const auto ids = [](const auto& table) {
        return list_of(table.entries, [](const auto& each) { return each.id; });
    };
    return {{"terrain", ids(pack.terrain)},   {"monsters", ids(pack.monsters)},
            {"items", ids(pack.items)},       {"families", ids(pack.families)},
            {"statuses", ids(pack.statuses)}, {"boons", ids(pack.boons)},
            {"callings", ids(pack.callings)}, {"lanternSettings", ids(pack.settings)}};
}

std::string legal_text(const View& view) {
    std::string text;
    for (const Command& command : legal_commands(view)) {
        text += text.empty() ? "" : ",";
        text += request_text(*view.pack, command);
    }
    return '[' + text + ']';
}

std::string dumped(const Reply& reply) {
    return reply.dump(-1, ' ', false, Reply::error_handler_t::replace);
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
    std::string (*text)(Subject&);
    bool is_only_on_request = false;
};

/// Each is worked out only if it is wanted.
constexpr Field all_fields[] = {
    {"status", [](Subject& of) { return dumped(enum_name(of.view.outcome)); }},
    {"cause", [](Subject& of) { return dumped(of.view.cause); }},
    {"seed", [](Subject& of) { return dumped(of.run.origin().seed); }},
    {"edition", [](Subject& of) { return std::to_string(of.view.pack->edition); }},
    {"turn", [](Subject& of) { return std::to_string(of.view.turn); }},
    {"depth", [](Subject& of) { return std::to_string(of.view.depth); }},
    {"region", [](Subject& of) { return dumped(floor_of(of.view).region_id); }},
    {"stairs", [](Subject& of) { return dumped(stairs_reply(of.view)); }},
    {"player", [](Subject& of) { return dumped(player_reply(of.view)); }},
    {"rows", [](Subject& of) { return of.grids.glyphs(); }},
    {"visible", [](Subject& of) { return of.grids.visible(); }},
    {"lit", [](Subject& of) { return of.grids.lit(); }},
    {"terrain", [](Subject& of) { return of.grids.terrain(); }},
    {"legend", [](Subject& of) { return of.grids.legend(); }},
    {"monsters", [](Subject& of) { return dumped(monsters_reply(of.view)); }},
    {"items", [](Subject& of) { return dumped(items_reply(of.view)); }},
    {"offer", [](Subject& of) { return dumped(offer_reply(of.view)); }},
    {"counters", [](Subject& of) { return dumped(counters_reply(of.view)); }},
    {"question",
     [](Subject& of) {
         return dumped(of.view.question ? question_reply(of.view, *of.view.question) : Reply());
     }},
    {"ending", [](Subject& of) { return dumped(id_or_null(*of.view.pack, of.view.ending)); }},
    {"here", [](Subject& of) { return dumped(sentence_here(of.view)); }},
    {"messages", [](Subject& of) { return dumped(messages_of(of.result)); }},
    {"legal", [](Subject& of) { return legal_text(of.view); }},
    {"hash", [](Subject& of) { return dumped(hash_digits(hash_of(of.run.world()))); }},
    {"ids", [](Subject& of) { return dumped(ids_reply(*of.view.pack)); }, true},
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
    std::string text = result ? R"({"ok":true)" : R"({"ok":false,"error":)" + dumped(result.error());
    const auto add = [&text](std::string_view name, const std::string& value) {
        text.append(",\"").append(name).append("\":").append(value);
    };
    for (std::size_t index = 0; const Field& field : all_fields) {
        if (wanted.fields_ ? std::ranges::contains(*wanted.fields_, index) : !field.is_only_on_request) {
            add(field.name, field.text(subject));
        }
        ++index;
    }
    if (const Point corner = subject.grids.corner(); wanted.radius) {
        add("corner", fmt::format(R"({{"x":{},"y":{}}})", corner.x, corner.y));
    }
    if (extras.to_forecast) {
        add("forecast", dumped(forecast_reply(run.view(), *extras.to_forecast)));
    }
    if (extras.snapshot) {
        add("snapshot", std::to_string(*extras.snapshot));
    }
    return text + '}';
}

}  // namespace wickdelve::cli
