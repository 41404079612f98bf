// What a file must give beyond the types of its fields. The loader and the schemas both read it from here.
#pragma once

#include "content/atlas/tables.hpp"
#include "content/model/effect.hpp"
#include "content/model/map.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

/// The fields, between commas, without which a struct means nothing.
template <class T>
inline constexpr std::string_view required_fields;

/// How many of `T` a list may hold. The rules run through these lists on every turn.
template <class T>
inline constexpr std::size_t longest_list = 200;

// clang-format off
template <> inline constexpr std::string_view required_fields<effect::Damage> = "amount";
template <> inline constexpr std::string_view required_fields<effect::Heal> = "amount";
template <> inline constexpr std::string_view required_fields<effect::Status> = "status";
template <> inline constexpr std::string_view required_fields<effect::Touch> = "element";
template <> inline constexpr std::string_view required_fields<effect::Terrain> = "terrain";
template <> inline constexpr std::string_view required_fields<effect::Summon> = "monster";
template <> inline constexpr std::string_view required_fields<effect::Transform> = "monster";
template <> inline constexpr std::string_view required_fields<effect::Item> = "item";
template <> inline constexpr std::string_view required_fields<effect::Add> = "counter";
template <> inline constexpr std::string_view required_fields<effect::Set> = "counter";
template <> inline constexpr std::string_view required_fields<effect::Ask> = "question";
template <> inline constexpr std::string_view required_fields<effect::Take> = "item";
template <> inline constexpr std::string_view required_fields<effect::End> = "ending";
template <> inline constexpr std::string_view required_fields<behaviour::Escort> = "tagged";
template <> inline constexpr std::string_view required_fields<behaviour::Tend> = "terrain";
template <> inline constexpr std::string_view required_fields<Resistance> = "element";
template <> inline constexpr std::string_view required_fields<Reaction> = "element";
template <> inline constexpr std::string_view required_fields<Monster> = "glyph";
template <> inline constexpr std::string_view required_fields<Deed> = "how";
template <> inline constexpr std::string_view required_fields<LaterStart> = "floor";
template <> inline constexpr std::string_view required_fields<Winter> = "rule";
template <> inline constexpr std::string_view required_fields<TerrainChange> = "from, to";
template <> inline constexpr std::string_view required_fields<HelpPart> = "heading, text";
template <> inline constexpr std::string_view required_fields<Look> = "name";
template <> inline constexpr std::string_view required_fields<LanternLaws> = "starts, capacity";
template <> inline constexpr std::string_view required_fields<Member> = "monster";
template <> inline constexpr std::string_view required_fields<Exit> = "at";
template <> inline constexpr std::string_view required_fields<Prospect> = "says";
template <> inline constexpr std::string_view required_fields<Sign> = "at, text";

template <> inline constexpr std::size_t longest_list<TerrainId> = 3;  // one for each layer
template <> inline constexpr std::size_t longest_list<Effect> = 32;
template <> inline constexpr std::size_t longest_list<Condition> = 32;
template <> inline constexpr std::size_t longest_list<Trigger> = 32;
template <> inline constexpr std::size_t longest_list<Sensor> = 8;
template <> inline constexpr std::size_t longest_list<Threshold> = 32;
template <> inline constexpr std::size_t longest_list<Option> = 64;
template <> inline constexpr std::size_t longest_list<LootId> = 32;
template <> inline constexpr std::size_t longest_list<Edge> = 32;
template <> inline constexpr std::size_t longest_list<Behaviour> = 32;
template <> inline constexpr std::size_t longest_list<TagId> = 32;
// clang-format on

}  // namespace wickdelve
