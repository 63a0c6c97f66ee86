#include "editor/panels/palette_panel.h"

#include "editor/panels/overlays.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace fuseyard {
namespace {

constexpr int iconSide = 36;
constexpr int columns = 5;

} // namespace

PalettePanel::PalettePanel(Toolbox& toolbox, SpriteCache& sprites, QWidget* parent)
    : DocumentPanel(parent), m_toolbox(toolbox), m_sprites(sprites), m_scroll(new QScrollArea(this)),
      m_caption(new QLabel(this)) {
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setMinimumWidth(columns * (iconSide + 10) + 26);
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    m_caption->setMargin(8);
    m_caption->setMinimumHeight(52);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_caption);
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::showBrush);
}

void PalettePanel::pick(TileValue tile, const QString& prefab) {
    const auto found = std::ranges::find_if(
        m_entries, [&](const PaletteEntry& entry) { return entry.tile == tile && entry.prefab == prefab; });
    if (found != m_entries.end())
        m_toolbox.choose(*found);
    else if (tile != 0)
        m_toolbox.choose({{}, tr("A tile picked from the level"), {}, tile});
}

void PalettePanel::refresh() {
    auto entries =
        editingOf(document().map().game).palette(document().map(), document().levelIndex(), document().prefabs());
    if (entries == m_entries)
        return;
    m_entries = std::move(entries);
    m_buttons.clear();
    auto* page = new QWidget(m_scroll);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(6, 0, 6, 6);
    grid->setSpacing(2);
    QString group;
    int slot = 0;
    for (const PaletteEntry& entry : m_entries) {
        if (std::exchange(group, entry.group) != entry.group) {
            const int row = (slot + columns - 1) / columns;
            auto* heading = new QLabel(entry.group, page);
            heading->setTextFormat(Qt::PlainText);
            heading->setProperty("role", "heading");
            grid->addWidget(heading, row, 0, 1, columns);
            slot = (row + 1) * columns;
        }
        auto* button = new QToolButton(page);
        button->setProperty("role", "swatch");
        button->setCheckable(true);
        button->setIcon(iconOf(entry));
        button->setIconSize({iconSide, iconSide});
        button->setAccessibleName(entry.label);
        button->setToolTip("<b>" + entry.label.toHtmlEscaped() + "</b> " + entry.description.toHtmlEscaped());
        connect(button, &QToolButton::clicked, this, [this, entry] { m_toolbox.choose(entry); });
        grid->addWidget(button, slot / columns, slot % columns);
        m_buttons << button;
        ++slot;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(columns, 1);
    m_scroll->setWidget(page);
    m_toolbox.restrictTo(m_entries);
}

QIcon PalettePanel::iconOf(const PaletteEntry& entry) {
    const double ratio = devicePixelRatio();
    const int side = qRound(iconSide * ratio);
    if (const Prefab* prefab = findNamed(document().prefabs(), entry.prefab))
        return QPixmap::fromImage(m_sprites.icon({prefab->sheet, prefab->animation}, side));
    QPixmap pixmap(side, side);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.scale(static_cast<double>(iconSide) / unitsPerTile, static_cast<double>(iconSide) / unitsPerTile);
        Canvas canvas(painter, m_sprites);
        drawLoneTile(canvas, document(), entry.tile, {});
    }
    return pixmap;
}

void PalettePanel::showBrush() {
    const PaletteEntry& brush = m_toolbox.brush();
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setChecked(at(m_entries, index) == brush);
    m_caption->setText(brush.description.isEmpty() ? brush.label : brush.label + ": " + brush.description);
}

} // namespace fuseyard
