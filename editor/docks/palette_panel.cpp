#include "editor/docks/palette_panel.h"

#include "editor/docks/palette_icons.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search.h"
#include "editor/widgets/sheet_view.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <set>

namespace fuseyard {
namespace {

constexpr int iconSide = 32;
constexpr int swatchColumns = 5;
constexpr int pageWidth = swatchColumns * (iconSide + 8);

QLabel* makeHeading(const QString& text, QWidget* parent) {
    auto* heading = new QLabel(text, parent);
    heading->setTextFormat(Qt::PlainText);
    heading->setProperty("role", "heading");
    return heading;
}

} // namespace

PalettePanel::PalettePanel(Toolbox& toolbox, SpriteCache& sprites, QWidget* parent)
    : DocumentPanel(parent), m_toolbox(toolbox), m_sprites(sprites), m_search(new QLineEdit(this)),
      m_scroll(new QScrollArea(this)), m_caption(new QLabel(this)) {
    m_search->setPlaceholderText(tr("Search (Ctrl+F)"));
    m_search->setAccessibleName(tr("Search"));
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setMinimumWidth(pageWidth + 10);
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_caption);
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::showBrush);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::build);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const auto rank = [this](const auto& swatch) { return searchRank(swatch.first.label, m_search->text()); };
        if (!m_swatches.empty())
            m_toolbox.choose(std::ranges::min_element(m_swatches, {}, rank)->first);
        m_search->clear();
        emit finished();
    });
}

void PalettePanel::pick(const TileGrid& stamp, const QString& prefab) {
    const TileValue tile = stamp.size().area() == 1 ? stamp.at({}) : 0;
    const auto found = std::ranges::find_if(
        m_entries, [&](const PaletteEntry& entry) { return entry.tile == tile && entry.prefab == prefab; });
    if (found != m_entries.end())
        m_toolbox.choose(*found);
    else if (prefab.isEmpty())
        m_toolbox.chooseStamp(stamp, tr("Picked from the level"));
}

void PalettePanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePanel::refresh() {
    const GameEditing& game = gameEditingFor(document().map().game);
    auto entries = game.palette(document());
    // The other parts of a prefab are placed with its first, so they get no entry.
    std::erase_if(entries, [](const PaletteEntry& entry) { return entry.prefab.contains(u'/'); });
    std::vector<MapTileset> images;
    for (const MapTileset& entry : document().map().tilesets)
        if (entry.tileset->image && document().layerIndex() >= game.gameLayerCount())
            images.push_back(entry);
    if (entries == m_entries && images == m_images)
        return;
    m_entries = std::move(entries);
    m_images = std::move(images);
    build();
    m_toolbox.adaptToPalette(m_entries, m_images);
}

void PalettePanel::build() {
    const auto matches = [this](const QString& text) { return matchesSearch(text, m_search->text()); };
    m_swatches.clear();
    m_sheets.clear();
    auto* page = new QWidget(m_scroll);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    std::span<const MapTileset> images = m_images;
    const auto addSheets = [&] {
        for (const MapTileset& entry : std::exchange(images, {}))
            if (matches(entry.tileset->label))
                addSheet(*layout, entry);
    };
    QGridLayout* grid = nullptr;
    for (const PaletteEntry& entry : m_entries) {
        if (!entry.precedesSheets)
            addSheets();
        if (!matches(entry.label + u' ' + entry.group + u' ' + entry.prefab))
            continue;
        if (!grid || m_swatches.back().first.group != entry.group) {
            layout->addWidget(makeHeading(entry.group, page));
            grid = new QGridLayout;
            grid->setSpacing(1);
            grid->setColumnStretch(swatchColumns, 1);
            layout->addLayout(grid);
        }
        m_swatches.emplace_back(entry, makeSwatch(entry, page));
        grid->addWidget(m_swatches.back().second, grid->count() / swatchColumns, grid->count() % swatchColumns);
    }
    addSheets();
    layout->addStretch();
    // The old page is deleted later, because one of its buttons may be emitting the signal that led here.
    if (QWidget* old = m_scroll->takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_scroll->setWidget(page);
    showBrush();
}

void PalettePanel::addSheet(QBoxLayout& page, const MapTileset& entry) {
    QWidget* parent = page.parentWidget();
    auto* edit = new QToolButton(parent);
    edit->setText(tr("Edit..."));
    connect(
        edit, &QToolButton::clicked, this, [this, entry] { emit tilesetEditRequested(entry.firstId); },
        Qt::QueuedConnection);
    auto* title = new QHBoxLayout;
    title->addWidget(
        makeHeading(fontMetrics().elidedText(entry.tileset->label, Qt::ElideRight, pageWidth * 3 / 5), parent));
    title->addWidget(edit);
    title->addStretch();
    page.addLayout(title);

    const TileSheet sheet = m_sprites.sheetOf(*entry.tileset);
    auto* view = new SheetView(iconSide, parent);
    view->setWrapWidth(pageWidth);
    view->setSheet(sheet);
    view->setAccessibleName(entry.tileset->label);
    connect(view, &SheetView::tilesSelected, this, [this, entry, view](const QRect& tiles) {
        TileGrid stamp({tiles.width(), tiles.height()});
        forEachCell(stamp.size(), [&](Cell cell) {
            const TileValue id =
                entry.firstId + static_cast<TileValue>(entry.tileset->numberOf(cell + toCell(tiles.topLeft())));
            stamp.set(cell, entry.holds(id) ? id : 0);
        });
        if (!tiles.isEmpty())
            m_toolbox.chooseStamp(stamp, entry.tileset->label);
        view->setSelection(tiles);
    });
    page.addWidget(view);
    m_sheets.emplace_back(entry, view);
}

QAbstractButton* PalettePanel::makeSwatch(const PaletteEntry& entry, QWidget* page) {
    auto* button = new QToolButton(page);
    button->setProperty("role", "swatch");
    button->setCheckable(true);
    button->setIcon(lazyIcon([this, entry] { return hasDocument() ? iconOf(entry) : QIcon(); }));
    button->setIconSize({iconSide, iconSide});
    button->setFixedSize(iconSide + 7, iconSide + 7);
    button->setAccessibleName(entry.label);
    button->setToolTip("<b>" + entry.label.toHtmlEscaped() + "</b> " + entry.description.toHtmlEscaped());
    connect(button, &QToolButton::clicked, this, [this, entry] { choose(entry); });
    return button;
}

QIcon PalettePanel::iconOf(const PaletteEntry& entry) {
    return paletteIconOf(document(), m_sprites, entry, iconSide, devicePixelRatio());
}

void PalettePanel::choose(const PaletteEntry& entry) {
    if (entry.tile == 0 || !QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
        m_toolbox.choose(entry);
    } else {
        const TileGrid& old = m_toolbox.brush().stamp;
        TileGrid stamp = old.resized({old.size().width + 1, old.size().height}, {});
        stamp.set({old.size().width, 0}, entry.tile);
        m_toolbox.chooseStamp(stamp, tr("Several tiles"));
    }
    emit finished();
}

void PalettePanel::showBrush() {
    const bool placing = m_toolbox.kind() == ToolKind::Place;
    const Brush& brush = m_toolbox.brush();
    std::set<TileValue> stampIds;
    if (!placing)
        for (const TileValue value : tilesIn(brush.stamp))
            stampIds.insert(value & tile::idMask);
    for (const auto& [entry, button] : m_swatches)
        button->setChecked(placing ? entry.prefab == m_toolbox.prefab()
                                   : stampIds.contains(entry.tile) && entry.terrain == brush.chosenTerrain);
    for (const auto& [entry, view] : m_sheets) {
        QRect tiles;
        for (const TileValue id : stampIds)
            if (entry.holds(id))
                tiles |= QRect(toPoint(entry.tileset->placeOf(static_cast<int>(id - entry.firstId))), QSize(1, 1));
        const bool isRectangle = GridSize{tiles.width(), tiles.height()}.area() == stampIds.size();
        view->setSelection(isRectangle ? tiles : QRect());
    }
    m_caption->setText(caption());
    // The dock's own layout does not ask how high wrapped text is.
    m_caption->setMinimumHeight(0);
    m_caption->setMinimumHeight(std::max(0, m_caption->heightForWidth(m_scroll->minimumWidth())));
}

QString PalettePanel::caption() const {
    const GridSize size = m_toolbox.brush().stamp.size();
    QString detail;
    if (m_toolbox.kind() == ToolKind::Place) {
        const auto entry = std::ranges::find(m_entries, m_toolbox.prefab(), &PaletteEntry::prefab);
        if (entry != m_entries.end())
            detail = entry->description;
    } else if (size.area() > 1) {
        detail = tr("%1 × %2").arg(size.width).arg(size.height);
    } else if (hasDocument() && !m_toolbox.brush().joinsTerrains()) {
        const TileRef tile = document().map().tileOf(m_toolbox.brush().stamp.at({}));
        if (tile.tileset && mainTerrainOf(*tile.tileset, tile.number))
            detail = tr("One tile of a terrain. Choose the terrain above to get its edges.");
    }
    return detail.isEmpty() ? m_toolbox.label() : m_toolbox.label() + ": " + detail;
}

} // namespace fuseyard
