#include "editor/docks/replace_dialog.h"

#include "editor/docks/palette_icons.h"
#include "editor/document/prefabs.h"
#include "editor/document/selected_properties.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace fuseyard {
namespace {

constexpr int replaceIconSide = 24;

QString nameWithGroup(const PaletteEntry& entry) {
    return entry.group.isEmpty() ? entry.label : phrase("%1 (%2)", entry.label, entry.group);
}

bool isSameThing(const PaletteEntry& one, const PaletteEntry& other) {
    return one.tile == other.tile && one.prefab == other.prefab;
}

} // namespace

ReplaceDialog::ReplaceDialog(Document& document, const Toolbox& toolbox, SpriteCache& sprites, Cell cell,
                             QWidget* parent)
    : QDialog(parent), m_document(document), m_toolbox(toolbox), m_sprites(sprites),
      m_palette(gameEditingFor(document.map().game).palette(document)), m_from(new QComboBox(this)),
      m_to(new QComboBox(this)), m_scope(new QComboBox(this)) {
    setWindowTitle(tr("Replace"));
    m_scope->addItems({tr("This level"), tr("The whole map")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_replace = buttons->addButton(tr("Replace"), QDialogButtonBox::AcceptRole);
    m_replace->setDefault(true);
    auto* form = new QFormLayout(this);
    for (const auto& [label, list] : {std::pair(tr("Replace"), m_from), {tr("With"), m_to}, {tr("In"), m_scope}}) {
        list->setAccessibleName(label);
        list->setIconSize({replaceIconSide, replaceIconSide});
        list->setMinimumWidth(300);
        form->addRow(label, list);
    }
    form->addRow(buttons);

    const Object* selected = firstSelectedObject(document);
    const TileValue tile = document.level().size.contains(cell) ? document.layer().tiles.at(cell) & tile::idMask : 0;
    listOriginals(
        {.group = {}, .label = {}, .tile = selected ? 0 : tile, .prefab = selected ? selected->prefab : QString()});
    connect(m_from, &QComboBox::activated, this, &ReplaceDialog::listReplacements);
    connect(m_scope, &QComboBox::activated, this, [this] {
        listOriginals(m_originals.empty() ? PaletteEntry() : PaletteEntry(at(m_originals, m_from->currentIndex())));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ReplaceDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ReplaceScope ReplaceDialog::scope() const {
    return m_scope->currentIndex() == 0 ? ReplaceScope::Level : ReplaceScope::Map;
}

PaletteEntry ReplaceDialog::entryForTile(TileValue tile) const {
    if (const auto listed = std::ranges::find(m_palette, tile, &PaletteEntry::tile); listed != m_palette.end())
        return *listed;
    const TileRef found = m_document.map().tileOf(tile);
    const QString group = found.tileset ? excerpt(found.tileset->label) : QString();
    return {.group = group,
            .label = tr("Tile %1").arg(found.tileset ? static_cast<TileValue>(found.number) : tile),
            .tile = tile};
}

void ReplaceDialog::addEntry(QComboBox& list, const PaletteEntry& entry, const QString& text) {
    const auto draw = [this, entry] {
        return paletteIconOf(m_document, m_sprites, entry, replaceIconSide, devicePixelRatio());
    };
    list.addItem(lazyIcon(draw), text);
}

void ReplaceDialog::listOriginals(const PaletteEntry& preferred) {
    m_originals.clear();
    m_from->clear();
    const auto add = [&](const PaletteEntry& entry, std::int64_t count) {
        m_originals.push_back(entry);
        addEntry(*m_from, entry, QString("%1 × %2").arg(nameWithGroup(entry), QString::number(count)));
        if (isSameThing(entry, preferred))
            m_from->setCurrentIndex(m_from->count() - 1);
    };
    for (const auto& [tile, count] : countTiles(m_document, scope()))
        add(entryForTile(tile), count);
    for (const auto& [name, count] : countPrefabs(m_document, scope())) {
        const Prefab* prefab = findNamed(m_document.prefabs(), name);
        add(prefab ? paletteEntryFor(*prefab) : PaletteEntry{.group = {}, .label = excerpt(name), .prefab = name},
            count);
    }
    listReplacements();
}

bool ReplaceDialog::canReplace(const PaletteEntry& from, const PaletteEntry& to) const {
    const Map& map = m_document.map();
    const GameEditing& game = gameEditingFor(map.game);
    if (isSameThing(from, to) || from.prefab.isEmpty() != to.prefab.isEmpty())
        return false;
    // A game's own cell values and tiles of scenery lie on different layers.
    if (from.prefab.isEmpty())
        return game.gameLayerCount() == 0 ||
               (map.tileOf(from.tile).tile == nullptr) == (map.tileOf(to.tile).tile == nullptr);
    const bool hasParts = to.prefab.contains(u'/') || withOtherParts(map, {{}, to.prefab}).size() > 1;
    return !hasParts && !game.isUnique(to.prefab);
}

void ReplaceDialog::listReplacements() {
    m_replacements.clear();
    m_to->clear();
    // The palette's list lacks the tiles of images, so the one on the brush is offered too.
    const std::vector<TileValue> stamp = tilesIn(m_toolbox.brush().stamp);
    const PaletteEntry onBrush = stamp.empty() ? PaletteEntry() : entryForTile(stamp.front() & tile::idMask);
    std::vector<PaletteEntry> candidates = m_palette;
    if (!stamp.empty() && std::ranges::count(candidates, onBrush) == 0)
        candidates.insert(candidates.begin(), onBrush);
    for (const PaletteEntry& entry : candidates) {
        if (m_originals.empty() || !canReplace(at(m_originals, m_from->currentIndex()), entry))
            continue;
        m_replacements.push_back(entry);
        addEntry(*m_to, entry, nameWithGroup(entry));
        if (entry.prefab.isEmpty() ? entry == onBrush : entry.prefab == m_toolbox.prefab())
            m_to->setCurrentIndex(m_to->count() - 1);
    }
    if (m_originals.empty())
        setWhyDisabled(*m_replace, tr("There is nothing here to replace."));
    else
        setWhyDisabled(*m_replace,
                       m_replacements.empty() ? tr("First choose the new tile in the palette.") : QString());
}

void ReplaceDialog::accept() {
    const PaletteEntry& from = at(m_originals, m_from->currentIndex());
    const PaletteEntry& to = at(m_replacements, m_to->currentIndex());
    if (to.terrain)
        replaceTileWithTerrain(m_document, from.tile, to.tile, *to.terrain, scope());
    else if (from.prefab.isEmpty())
        replaceTile(m_document, from.tile, to.tile, scope());
    else
        replacePrefab(m_document, from.prefab, to.prefab, scope());
    QDialog::accept();
}

} // namespace fuseyard
