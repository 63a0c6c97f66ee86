#pragma once

#include "gamecore/patch/patch.h"

#include <tuple>

/// Lets diffing, applying and serialising walk over the members of a struct, so that none of them can forget one.
///
/// The walk uses structured bindings, which compile only with the right number of names. If the compiler sends you
/// here, a struct has gained or lost a member: see the top of patch.h.
namespace fuseyard::patching {

/// The number of members of each struct that a map or a patch is made of. It is 0 for other types.
template <typename T>
inline constexpr int memberCount = 0;

// clang-format off
template <> inline constexpr int memberCount<Map> = 16;
template <> inline constexpr int memberCount<Level> = 12;
template <> inline constexpr int memberCount<Layer> = 19;
template <> inline constexpr int memberCount<Object> = 10;
template <> inline constexpr int memberCount<MapTileset> = 2;

template <> inline constexpr int memberCount<MapPatch> = memberCount<Map>;
template <> inline constexpr int memberCount<LevelPatch> = memberCount<Level>;
template <> inline constexpr int memberCount<LayerPatch> = memberCount<Layer>;
template <> inline constexpr int memberCount<ObjectPatch> = memberCount<Object>;
template <> inline constexpr int memberCount<MapTilesetPatch> = memberCount<MapTileset>;

// These are replaced as a whole, so they have no patch struct.
template <> inline constexpr int memberCount<Cell> = 2;
template <> inline constexpr int memberCount<GridSize> = 2;
template <> inline constexpr int memberCount<Offset> = 2;
template <> inline constexpr int memberCount<Figure> = 13;
template <> inline constexpr int memberCount<LayerImage> = 3;
template <> inline constexpr int memberCount<LevelOrigin> = 2;
template <> inline constexpr int memberCount<RoundTripData> = 3;
template <> inline constexpr int memberCount<ImageFile> = 3;
template <> inline constexpr int memberCount<Tile> = 10;
template <> inline constexpr int memberCount<TileImage> = 4;
template <> inline constexpr int memberCount<TilePicture> = 3;
template <> inline constexpr int memberCount<Tileset> = 15;
template <> inline constexpr int memberCount<WangTile> = 3;
template <> inline constexpr int memberCount<WangSet> = 7;
template <> inline constexpr int memberCount<ObjectLayer> = 11;
template <> inline constexpr int memberCount<LayerStyle> = 5;
template <> inline constexpr int memberCount<TextStyle> = 11;
template <> inline constexpr int memberCount<LayerGroup> = 7;
template <> inline constexpr int memberCount<RuleTile> = 3;
template <> inline constexpr int memberCount<TileKind> = 3;
template <> inline constexpr int memberCount<RuleCondition> = 3;
template <> inline constexpr int memberCount<RulePiece> = 2;
template <> inline constexpr int memberCount<RuleOutput> = 5;
template <> inline constexpr int memberCount<RuleNoise> = 3;
template <> inline constexpr int memberCount<RulePeriod> = 3;
template <> inline constexpr int memberCount<TileRule> = 16;
template <> inline constexpr int memberCount<RuleSet> = 7;
template <> inline constexpr int memberCount<RuleRoll> = 5;
template <> inline constexpr int memberCount<LayerRules> = 6;

template <> inline constexpr int memberCount<ItemKey> = 2;
template <> inline constexpr int memberCount<CellBlock> = 6;
template <> inline constexpr int memberCount<GridPatch> = 3;
template <typename T> inline constexpr int memberCount<Replacement<T>> = 2;
template <typename T> inline constexpr int memberCount<ListEntry<T>> = 3;
template <typename T> inline constexpr int memberCount<ListEdit<T>> = 2;
template <typename T, typename P> inline constexpr int memberCount<ListPatch<T, P>> = 3;
// clang-format on

/// One of the structs above.
template <typename T>
concept Record = memberCount<std::remove_const_t<T>> > 0;

/// Returns references to all members, in the order of their declaration.
template <Record T>
auto membersOf(T& record) {
    constexpr int count = memberCount<std::remove_const_t<T>>;
    if constexpr (count == 2) {
        auto& [a, b] = record;
        return std::tie(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = record;
        return std::tie(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = record;
        return std::tie(a, b, c, d);
    } else if constexpr (count == 5) {
        auto& [a, b, c, d, e] = record;
        return std::tie(a, b, c, d, e);
    } else if constexpr (count == 6) {
        auto& [a, b, c, d, e, f] = record;
        return std::tie(a, b, c, d, e, f);
    } else if constexpr (count == 7) {
        auto& [a, b, c, d, e, f, g] = record;
        return std::tie(a, b, c, d, e, f, g);
    } else if constexpr (count == 8) {
        auto& [a, b, c, d, e, f, g, h] = record;
        return std::tie(a, b, c, d, e, f, g, h);
    } else if constexpr (count == 9) {
        auto& [a, b, c, d, e, f, g, h, i] = record;
        return std::tie(a, b, c, d, e, f, g, h, i);
    } else if constexpr (count == 10) {
        auto& [a, b, c, d, e, f, g, h, i, j] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j);
    } else if constexpr (count == 11) {
        auto& [a, b, c, d, e, f, g, h, i, j, k] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k);
    } else if constexpr (count == 12) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
    } else if constexpr (count == 13) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
    } else if constexpr (count == 14) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
    } else if constexpr (count == 15) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o);
    } else if constexpr (count == 16) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
    } else {
        static_assert(count == 19, "add a branch for this number of members");
        auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s] = record;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s);
    }
}

/// Calls `visit` with the first member of each record, then with the second of each, and so on.
template <typename Visit, Record First, Record... Others>
void forEachMember(Visit visit, First& first, Others&... others) {
    constexpr int count = memberCount<std::remove_const_t<First>>;
    static_assert(((memberCount<std::remove_const_t<Others>> == count) && ...));
    const auto visitColumns = [&]<std::size_t... Index>(std::index_sequence<Index...>, const auto&... tuples) {
        const auto visitColumn = [&](auto index) { visit(std::get<decltype(index)::value>(tuples)...); };
        (visitColumn(std::integral_constant<std::size_t, Index>()), ...);
    };
    visitColumns(std::make_index_sequence<static_cast<std::size_t>(count)>(), membersOf(first), membersOf(others)...);
}

} // namespace fuseyard::patching
