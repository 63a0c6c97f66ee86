#include "editor/tools/toolbox.h"

#include "editor/document/clips.h"
#include "gamecore/formats/native.h"

#include <QDir>

namespace fuseyard {
namespace {

QString slotName(const QString& game, int slot) {
    return game + u'-' + QString::number(slot);
}

} // namespace

void Toolbox::setKind(ToolKind kind) {
    if (std::exchange(m_kind, kind) != kind)
        m_tool = makeTool(kind);
    emit changed();
}

void Toolbox::changeBrush(const std::function<void(Brush&)>& change) {
    change(m_brush);
    emit changed();
}

void Toolbox::choose(const PaletteEntry& entry) {
    if (entry.prefab.isEmpty())
        return chooseStamp(stampOf(entry.tile), entry.label);
    m_prefab = entry;
    setKind(ToolKind::Place);
}

void Toolbox::chooseStamp(const TileGrid& stamp, const QString& label) {
    m_brush.stamp = stamp;
    m_stampLabel = label;
    setKind(m_kind <= ToolKind::Ellipse && m_kind != ToolKind::Eraser ? m_kind : ToolKind::Brush);
}

void Toolbox::carry(const Map& clip) {
    m_clip = clip;
    setKind(ToolKind::Paste);
}

std::optional<TileValue> Toolbox::counterpartOf(TileValue value, const std::vector<PaletteEntry>& palette,
                                                std::span<const MapTileset> images) const {
    const TileValue id = value & tile::idMask;
    const TileValue flips = value - id;
    if (const auto held = std::ranges::find(m_palette, id, &PaletteEntry::tile); held != m_palette.end())
        for (const PaletteEntry& entry : palette)
            if (entry.tile != 0 && entry.group == held->group && entry.label == held->label)
                return entry.tile + flips;
    for (const MapTileset& held : m_images)
        for (const MapTileset& entry : images)
            if (const TileValue moved = id - held.firstId + entry.firstId;
                held.holds(id) && entry.holds(moved) && entry.tileset->sameSource(*held.tileset))
                return moved + flips;
    return std::nullopt;
}

void Toolbox::restrictTo(const std::vector<PaletteEntry>& palette, std::span<const MapTileset> images) {
    bool offered = !tilesIn(m_brush.stamp).empty();
    const TileGrid held = m_brush.stamp;
    held.forEachChangedRun(TileGrid(held.size()), [&](Cell start, int length, TileValue value) {
        const auto counterpart = value == 0 ? std::optional(value) : counterpartOf(value, palette, images);
        offered = offered && counterpart;
        m_brush.stamp.fill(start, length, counterpart.value_or(0));
    });
    m_palette = palette;
    m_images.assign(images.begin(), images.end());
    const auto first = [&](bool prefab) {
        const auto found =
            std::ranges::find_if(palette, [&](const PaletteEntry& entry) { return entry.prefab.isEmpty() != prefab; });
        return found != palette.end() ? *found : PaletteEntry();
    };
    if (!offered) {
        m_brush.stamp = stampOf(first(false).tile);
        m_stampLabel = first(false).label;
    }
    if (std::ranges::count(palette, m_prefab) == 0)
        m_prefab = first(true);
    emit changed();
}

void Toolbox::storeStamp(int slot, const Map& map) {
    Level level{m_stampLabel, m_brush.stamp.size()};
    level.layers = {{{}, m_brush.stamp}};
    m_stored[slotName(map.game, slot)] =
        clipText({{}, map.game, {}, map.gameOptions, map.tilePixels, {}, {}, map.tilesets, {level}});
}

Result<> Toolbox::recallStamp(int slot, Document& document) {
    const QByteArray text = m_stored.value(slotName(document.map().game, slot)).toByteArray();
    if (text.isEmpty())
        return failure(phrase("stamp %1 is empty", slot), phrase("Ctrl+%1 keeps the present stamp there", slot));
    Map map = document.map();
    return parseClip(text)
        .and_then([&](const Map& clip) { return adaptClip(clip, map, document.levelIndex()); })
        .and_then([&](const Map& clip) {
            const Level& stamp = clip.levels.front();
            return checkFit(map, stamp.layers.front().tiles, document.layerIndex()).map([&] {
                document.edit(phrase("Add a tileset"), [&](Map& edited) { edited.tilesets = map.tilesets; });
                chooseStamp(stamp.layers.front().tiles, stamp.name);
            });
        });
}

QByteArray clipText(const Map& clip) {
    return writeNative(clip, QDir::rootPath());
}

Result<Map> parseClip(const QByteArray& text) {
    Warnings ignored;
    return parseNative(text, ignored, QDir::rootPath());
}

} // namespace fuseyard
