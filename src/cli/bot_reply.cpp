#include "cli/bot_reply.hpp"

#include <nlohmann/json.hpp>
#include <utf8.h>

#include "cli/bot_request.hpp"
#include "content/field_names.hpp"
#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"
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

template <class Glyph>
Reply rows_of(const View& view, Glyph glyph_for) {
    Reply rows = Reply::array();
    for (int y = 0; y < view.cells.height(); ++y) {
        std::string row;
        for (int x = 0; x < view.cells.width(); ++x) {
            utf8::append(static_cast<char32_t>(glyph_for(view.cells[{x, y}])), row);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

/// Letters, and when those run out, characters from a long block that has no gaps.
char32_t legend_key(std::size_t index) {
    constexpr std::u32string_view letters = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr char32_t spare_block = 0x10000;
    return index < letters.size() ? letters[index] : spare_block + static_cast<char32_t>(index);
}

Reply tile_reply(const Pack& pack, Tile tile) {
    return {{"ground", id_or_null(pack, tile.ground)}, {"cover", id_or_null(pack, tile.cover)},
            {"air", id_or_null(pack, tile.air)},       {"role", enum_name(role_of(pack, tile))},
            {"passable", is_passable(pack, tile)},     {"safe", is_safe(pack, tile)}};
}

void add_floor(const View& view, Reply& reply) {
    const Pack& pack = *view.pack;
    reply["rows"] = rows_of(view, [&](const CellView& cell) {
        const TerrainId top = top_of(cell.tile);
        return cell.knowledge == Knowledge::unknown || !top ? U' ' : pack[top].glyph;
    });
    reply["visible"] = rows_of(
        view, [](const CellView& cell) { return cell.knowledge == Knowledge::visible ? U'1' : U'0'; });
    reply["lit"] = rows_of(view, [](const CellView& cell) {
        return cell.knowledge == Knowledge::visible && cell.light != Color{} ? U'1' : U'0';
    });

    // Terrains share glyphs and lie on top of each other, so `rows` alone tells less than the screen does.
    std::vector<Tile> tiles;
    Reply legend = Reply::object();
    reply["terrain"] = rows_of(view, [&](const CellView& cell) {
        if (cell.knowledge == Knowledge::unknown) {
            return U' ';
        }
        const auto index = static_cast<std::size_t>(std::ranges::find(tiles, cell.tile) - tiles.begin());
        if (index == tiles.size()) {
            tiles.push_back(cell.tile);
            legend[glyph_text(legend_key(index))] = tile_reply(pack, cell.tile);
        }
        return legend_key(index);
    });
    reply["legend"] = std::move(legend);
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

}  // namespace

std::string reply_text(const Run& run, const Result& result, const std::optional<Command>& to_forecast) {
    const View& view = run.view();
    const Pack& pack = *view.pack;
    Reply reply{{"ok", result.has_value()}};
    if (!result) {
        reply["error"] = result.error();
    }
    reply["status"] = enum_name(view.outcome);
    reply["cause"] = view.cause;
    reply["seed"] = run.origin().seed;
    reply["edition"] = pack.edition;
    reply["turn"] = view.turn;
    reply["depth"] = view.depth;
    reply["region"] = floor_of(view).region_id;
    reply["stairs"] = list_of(view.stairs, [&](const Stair& stair) {
        Reply entry = cell_reply(stair.at);
        entry["kind"] = enum_name(stair.to.stair);
        entry["region"] = stair.to.region;
        entry["prospect"] = stair.to.prospect.empty() ? Reply() : Reply(stair.to.prospect);
        entry["says"] = what_is_below(view, stair);
        return entry;
    });
    reply["player"] = player_reply(view);
    add_floor(view, reply);
    auto creatures = view.creatures();
    std::erase_if(creatures, [](const MonsterView& each) { return each.is_remembered; });
    const bool is_marked =
        std::ranges::any_of(creatures, [](const MonsterView& each) { return each.threat.has_value(); });
    const std::vector<Danger> red = is_marked ? dangers(view) : std::vector<Danger>{};
    reply["monsters"] =
        list_of(creatures, [&](const MonsterView& each) { return monster_reply(view, each, red); });
    reply["items"] = list_of(view.items, [&](const FloorItemView& each) {
        Reply entry = item_reply(pack, each.item);
        entry.update(cell_reply(each.position));
        return entry;
    });
    reply["offer"] =
        view.offer ? Reply{{"boons", id_list(pack, view.offer->boons)}, {"cost", view.offer->cost}} : Reply();
    reply["counters"] = counters_reply(view);
    reply["question"] = view.question ? question_reply(view, *view.question) : Reply();
    reply["ending"] = id_or_null(pack, view.ending);
    reply["here"] = sentence_here(view);
    reply["messages"] = messages_of(result);
    reply["legal"] = list_of(legal_commands(view),
                             [&](const Command& each) { return Reply::parse(request_text(pack, each)); });
    if (to_forecast) {
        reply["forecast"] = forecast_reply(view, *to_forecast);
    }
    reply["hash"] = hash_digits(hash_of(run.world()));
    return reply.dump(-1, ' ', false, Reply::error_handler_t::replace);
}

}  // namespace wickdelve::cli
