#include "editor/tools/toolbox.h"

#include "editor/operations/clips.h"
#include "editor/operations/paste.h"

namespace fuseyard {
namespace {

QString slotName(const QString& game, int slot) {
    return game + u'-' + QString::number(slot);
}

} // namespace

void Toolbox::setKind(ToolKind kind) {
    if (m_kind != kind)
        m_tool = makeTool(kind);
    m_kind = kind;
    m_pendingLink.reset();
    emit changed();
}

void Toolbox::changeBrush(const std::function<void(Brush&)>& change) {
    change(m_brush);
    emit changed();
}

void Toolbox::choose(const PaletteEntry& entry) {
    if (entry.prefab.isEmpty()) {
        chooseStamp(stampOf(entry.tile), entry.label, entry.terrain);
        return;
    }
    m_prefab = entry;
    setKind(ToolKind::Place);
}

void Toolbox::chooseStamp(const TileGrid& stamp, const QString& label, std::optional<TerrainId> terrain) {
    m_brush.stamp = stamp;
    m_brush.chosenTerrain = terrain;
    m_stampLabel = label;
    setKind(paintsWithStamp(m_kind) ? m_kind : ToolKind::Brush);
}

void Toolbox::beginPaste(const Map& clip) {
    m_clip = clip;
    setKind(ToolKind::Paste);
}

void Toolbox::beginLink(const PendingLink& link) {
    setKind(ToolKind::Link);
    m_pendingLink = link;
    emit changed();
}

void Toolbox::endLink() {
    if (m_pendingLink)
        setKind(m_pendingLink->toolAfterwards.value_or(m_kind));
}

const LinkSource* Toolbox::pendingLink(const Document& document) const {
    if (!m_pendingLink || m_pendingLink->document != document.identity())
        return nullptr;
    const LinkSource& source = m_pendingLink->source;
    return findObject(document.map(), {source.level, source.objects.value(0)}) ? &source : nullptr;
}

std::optional<TileValue> Toolbox::counterpartOf(TileValue value, const std::vector<PaletteEntry>& palette,
                                                std::span<const MapTileset> images) const {
    const TileValue id = value & tile::idMask;
    const TileValue flips = value - id;
    if (const auto old = std::ranges::find(m_palette, id, &PaletteEntry::tile);
        old != m_palette.end() && !old->precedesSheets)
        for (const PaletteEntry& entry : palette)
            if (entry.tile != 0 && entry.group == old->group && entry.label == old->label)
                return entry.tile + flips;
    for (const MapTileset& old : m_images) {
        for (const MapTileset& entry : images) {
            const TileValue newId = id - old.firstId + entry.firstId;
            if (old.holds(id) && entry.holds(newId) && entry.tileset->sameSource(*old.tileset))
                return newId + flips;
        }
    }
    return std::nullopt;
}

void Toolbox::adaptToPalette(const std::vector<PaletteEntry>& palette, std::span<const MapTileset> images) {
    bool isAvailable = !tilesIn(m_brush.stamp).empty();
    const TileGrid old = m_brush.stamp;
    old.forEachChangedRun(TileGrid(old.size()), [&](Cell start, int length, TileValue value) {
        const auto counterpart = value == 0 ? std::optional(value) : counterpartOf(value, palette, images);
        isAvailable = isAvailable && counterpart;
        m_brush.stamp.fill(start, length, counterpart.value_or(0));
    });
    m_palette = palette;
    m_images.assign(images.begin(), images.end());
    const auto first = [&](bool prefab) {
        const auto found =
            std::ranges::find_if(palette, [&](const PaletteEntry& entry) { return entry.prefab.isEmpty() != prefab; });
        return found != palette.end() ? *found : PaletteEntry();
    };
    if (!isAvailable) {
        m_brush.stamp = stampOf(first(false).tile);
        m_brush.chosenTerrain = first(false).terrain;
        m_stampLabel = first(false).label;
    }
    if (std::ranges::count(palette, m_prefab) == 0)
        m_prefab = first(true);
    emit changed();
}

void Toolbox::storeStamp(int slot, const Map& map) {
    Level level{m_stampLabel, m_brush.stamp.size()};
    level.layers = {{{}, m_brush.stamp}};
    m_stored[slotName(map.game, slot)] = clipText(makeClip(map, level));
}

Result<> Toolbox::recallStamp(int slot, Document& document) {
    const QByteArray text = m_stored.value(slotName(document.map().game, slot)).toByteArray();
    if (text.isEmpty())
        return failure(phrase("stamp %1 is empty", slot),
                       phrase("Press Ctrl+%1 to save the current stamp there", slot));
    Map map = document.map();
    const Result<Map> clip =
        parseClip(text).and_then([&](const Map& stored) { return adaptClip(stored, map, document.levelIndex()); });
    if (!clip)
        return failure(clip.error());
    const Level& stamp = clip->levels.front();
    if (Result<> fit = checkValuesSuitLayer(map, stamp.layers.front().tiles, document.layerIndex()); !fit)
        return fit;
    document.edit(phrase("Add a tileset"), [&](Map& edited) { edited.tilesets = map.tilesets; });
    chooseStamp(stamp.layers.front().tiles, stamp.name);
    return {};
}

} // namespace fuseyard
