#include "editor/rules/tile_picker.h"

#include "editor/document/shapes.h"
#include "editor/rules/list_parts.h"
#include "editor/widgets/sheet_view.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/scene/sprite_cache.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QScrollArea>
#include <QTabWidget>

namespace fuseyard {
namespace {

constexpr int pickedTileRole = Qt::UserRole;
constexpr int pickedPrefabRole = Qt::UserRole + 1;

QString tabTitleOf(const QString& label) {
    return excerpt(label).replace('&', "&&");
}

} // namespace

TilePicker::TilePicker(const RuleDraft& draft, const RulePainter& painter, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_painter(painter), m_tabs(new QTabWidget(this)),
      m_asStamp(new QCheckBox(tr("Place them together, as one stamp"), this)) {
    setWindowTitle(purpose == Purpose::Kind ? tr("Choose the Kind's Tiles") : tr("Choose What to Place"));
    resize(620, 480);
    m_tabs->setAccessibleName(tr("Tilesets"));
    // The tileset that the rules use most is likely to be wanted again.
    std::map<QString, int> uses{{draft.level().backdrop, 1}};
    for (const TileRule& rule : draft.state().set.rules)
        for (const RuleOutput& output : rule.outputs)
            for (const RulePiece& piece : output.pieces)
                uses[piece.tile.tileset] += 2;
    for (const MapTileset& entry : draft.map().tilesets) {
        if (entry.tileset->image)
            addSheet(entry);
        else
            addTiles(entry);
    }
    const QString usual = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
    for (const int index : findTilesets(draft.map(), draft.state().set, usual))
        m_tabs->setCurrentIndex(index);
    if (purpose == Purpose::Output)
        addPrefabs();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tabs, &QTabWidget::currentChanged, this, &TilePicker::showStampChoice);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_asStamp);
    layout->addWidget(buttons);
    m_asStamp->setToolTip(tr("Drag over several tiles of an image. Without this, the rule places any one of them"));
    m_asStamp->setVisible(purpose == Purpose::Output && !m_sheets.empty());
    showStampChoice();
}

void TilePicker::addSheet(const MapTileset& entry) {
    constexpr int shownTileSide = 32;
    auto* scroll = new QScrollArea(m_tabs);
    auto* view = new SheetView(shownTileSide, scroll);
    view->setSheet(m_painter.sprites().sheetOf(*entry.tileset));
    view->setFocusPolicy(Qt::StrongFocus);
    view->setAccessibleName(entry.tileset->label);
    connect(view, &SheetView::tilesSelected, this, &TilePicker::showStampChoice);
    scroll->setWidget(view);
    m_sheets[m_tabs->addTab(scroll, tabTitleOf(entry.tileset->label))] = {view, entry};
}

QListWidget* TilePicker::addList(const QString& title) {
    QListWidget* list = makeIconList(title, m_tabs);
    list->setGridSize(list->gridSize() + QSize(30, fontMetrics().height()));
    list->setWordWrap(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    m_tabs->addTab(list, tabTitleOf(title));
    return list;
}

void TilePicker::addTiles(const MapTileset& entry) {
    QListWidget* list = addList(translated(qUtf8Printable(entry.tileset->label)));
    for (int number = 0; number < countOf(entry.tileset->tiles); ++number) {
        const RuleOutput output{{{{entry.tileset->name, number}}}};
        const QString label = m_painter.describe(output);
        const auto draw = [&](QPainter& painter, const QRectF& box) { m_painter.drawOutput(painter, output, box); };
        addIconItem(*list, RulePainter::icon(ruleIconSize, draw), label, label)
            ->setData(pickedTileRole, entry.firstId + static_cast<TileValue>(number));
    }
}

void TilePicker::addPrefabs() {
    QListWidget* list = addList(tr("Objects"));
    for (const Prefab& prefab : m_draft.prefabs()) {
        if (prefab.group.isEmpty() || prefab.name.contains(u'/'))
            continue;
        const auto draw = [&](QPainter& painter, const QRectF& box) {
            m_painter.drawOutput(painter, {.prefab = prefab.name}, box);
        };
        addIconItem(*list, RulePainter::icon(ruleIconSize, draw), prefab.label, prefab.label)
            ->setData(pickedPrefabRole, prefab.name);
    }
}

void TilePicker::showStampChoice() {
    const auto tiles = chosenTiles();
    const auto fits = [](const auto& tile) { return std::max(tile.second.x, tile.second.y) < limits::stampReach; };
    m_asStamp->setEnabled(m_sheets.contains(m_tabs->currentIndex()) && tiles.size() > 1 &&
                          countOf(tiles) <= limits::stampPieces && std::ranges::all_of(tiles, fits));
}

std::vector<std::pair<TileValue, Cell>> TilePicker::chosenTiles() const {
    std::vector<std::pair<TileValue, Cell>> tiles;
    if (const auto sheet = m_sheets.find(m_tabs->currentIndex()); sheet != m_sheets.end()) {
        const MapTileset& entry = sheet->second.second;
        const QRect block = sheet->second.first->selection();
        forEachCell(QRegion(block), [&](Cell place) {
            tiles.emplace_back(entry.firstId + static_cast<TileValue>(entry.tileset->numberOf(place)),
                               place - toCell(block.topLeft()));
        });
        std::erase_if(tiles, [&](const auto& tile) { return !entry.holds(tile.first); });
    } else if (const auto* list = qobject_cast<QListWidget*>(m_tabs->currentWidget())) {
        for (const QListWidgetItem* item : list->selectedItems())
            if (const QVariant tile = item->data(pickedTileRole); tile.isValid())
                tiles.emplace_back(tile.toUInt(), Cell{});
    }
    return tiles;
}

std::vector<RuleOutput> TilePicker::outputs(RuleSet& rules) const {
    std::vector<RuleOutput> outputs;
    if (const auto* list = qobject_cast<QListWidget*>(m_tabs->currentWidget()))
        for (const QListWidgetItem* item : list->selectedItems())
            if (const QVariant prefab = item->data(pickedPrefabRole); prefab.isValid())
                outputs.push_back({.prefab = prefab.toString()});
    const auto tiles = chosenTiles();
    const bool isStamp = m_asStamp->isEnabled() && m_asStamp->isChecked();
    const Cell foot = tiles.empty() ? Cell{} : Cell{tiles.back().second.x / 2, tiles.back().second.y};
    for (const auto& [value, place] : tiles) {
        if (!isStamp || outputs.empty())
            outputs.emplace_back();
        if (const std::optional<RuleTile> tile = nameTile(m_draft.map(), value, rules))
            outputs.back().pieces.push_back({*tile, isStamp ? place - foot : Cell{}});
    }
    return outputs;
}

} // namespace fuseyard
