#include "editor/dialogs/tileset_dialog.h"

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/manual_window.h"
#include "editor/document/shapes.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {
namespace {

QString describeCollision(Collision collision) {
    const std::array sentences{phrase("Everything passes through it."),
                               phrase("It is a full block."),
                               phrase("Players stand on it, and jump through it from below."),
                               phrase("It is a slope that rises to the right."),
                               phrase("It is a slope that falls to the right."),
                               phrase("It hurts players who touch it."),
                               phrase("It is a block that players can break."),
                               phrase("Players climb it with Up and Down."),
                               phrase("Players swim in it."),
                               phrase("It kills players who touch it."),
                               phrase("It is a slippery block."),
                               phrase("It is a block that carries players to the left."),
                               phrase("It is a block that carries players to the right.")};
    static_assert(std::tuple_size_v<decltype(sentences)> == collisionNames.size());
    return at(sentences, static_cast<int>(collision));
}

} // namespace

TilesetDialog::TilesetDialog(Tileset tileset, QWidget* parent)
    : QDialog(parent), m_original(tileset), m_tileset(std::move(tileset)), m_view(new SheetView(40, this)),
      m_form(new Form(this)) {
    setWindowTitle(tr("Tileset"));
    ManualWindow::offerIn(*this, "editor.md#your-own-tilesets");
    resize(900, 600);
    auto* scroll = new QScrollArea(this);
    scroll->setWidget(m_view);
    scroll->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, buttons] {
        // Moving the focus commits what is half typed in a field.
        buttons->setFocus();
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    auto* side = new QVBoxLayout;
    side->addWidget(makeHistoryButtons());
    side->addWidget(m_form, 1);
    side->addLayout(makeButtons());
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(scroll, 1);
    layout->addLayout(side);
    connect(m_view, &SheetView::tilesSelected, this, &TilesetDialog::refresh);
    m_view->setFocusPolicy(Qt::StrongFocus);
    m_view->setAccessibleName(tr("Tiles"));
    m_view->setSheet(TileSheet(m_tileset));
    m_view->setSelection({0, 0, 1, 1});
    refresh();
}

void TilesetDialog::reject() {
    m_view->setFocus();
    if (m_tileset == m_original) {
        done(Rejected);
        return;
    }
    PlainMessageBox box(QMessageBox::Question, tr("Save the changes to the tileset?"),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    const int answer = box.exec();
    if (answer != QMessageBox::Cancel)
        done(answer == QMessageBox::Save ? Accepted : Rejected);
}

void TilesetDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QWidget* TilesetDialog::makeHistoryButtons() {
    auto* bar = new QToolBar(this);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QUndoStack* steps = &m_history.stack();
    QAction* undo = bar->addAction(themedIcon("undo"), tr("Undo"), QKeySequence::Undo, steps, &QUndoStack::undo);
    QAction* redo = bar->addAction(themedIcon("redo"), tr("Redo"), steps, &QUndoStack::redo);
    redo->setShortcuts(QKeySequence::listFromString("Ctrl+Shift+Z; Ctrl+Y"));
    const auto update = [undo, redo, steps] {
        setWhyDisabled(*undo, steps->canUndo() ? QString() : tr("There is nothing to undo."));
        setWhyDisabled(*redo, steps->canRedo() ? QString() : tr("Nothing has been undone."));
    };
    update();
    connect(steps, &QUndoStack::indexChanged, bar, update);
    return bar;
}

void TilesetDialog::showRestored() {
    m_view->setSheet(TileSheet(m_tileset));
    refresh();
}

QLayout* TilesetDialog::makeButtons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->addWidget(new QLabel(tr("Where its terrain continues"), this), 0, 0, 1, 4);
    const QStringList arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    const QStringList names{tr("Above"), tr("Above right"), tr("Right"), tr("Below right"),
                            tr("Below"), tr("Below left"),  tr("Left"),  tr("Above left")};
    for (int side = 0; side < countOf(compass); ++side) {
        auto* button = new QToolButton(this);
        button->setCheckable(true);
        button->setProperty("role", "swatch");
        button->setFixedSize(30, 30);
        button->setText(arrows[side]);
        button->setAccessibleName(names[side]);
        button->setToolTip(names[side]);
        connect(button, &QToolButton::clicked, this, [this, side](bool on) {
            changeSelectedTiles(
                [&](Tile& tile, Cell) { tile.neighbours = (tile.neighbours & ~(1 << side)) | int{on} << side; });
        });
        grid->addWidget(button, at(compass, side).y + 2, at(compass, side).x + 1);
        m_neighbourButtons.push_back(button);
    }
    const auto add = [&](int row, const QString& text, const QString& help, auto act) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        grid->addWidget(button, row, 3);
    };
    add(1, tr("Make a terrain"),
        tr("Uses the selected block, such as 3 by 3, as the corners, edges and middle of one terrain"),
        &TilesetDialog::makeTerrain);
    add(2, tr("Animate"),
        tr("Makes the first selected tile show all selected tiles in turn. Select only one tile to remove its "
           "animation"),
        &TilesetDialog::animate);
    return grid;
}

FormRow TilesetDialog::slicingRow(const QString& label, int least, const std::function<int&(TileImage&)>& length) {
    TileImage image = m_tileset.image.value_or(TileImage());
    return numberRow(label, length(image), least, 1024, 0, [this, length](const QString& text) {
        TileImage changed = m_tileset.image.value_or(TileImage());
        length(changed) = text.toInt();
        m_tileset.setImage(std::move(changed));
        m_view->setSheet(TileSheet(m_tileset));
        refresh();
    });
}

void TilesetDialog::changeSelectedTiles(const std::function<void(Tile&, Cell)>& change) {
    forEachCell(QRegion(m_view->selection()), [&](Cell place) {
        if (const int number = m_tileset.numberOf(place); number < std::min(m_tileset.count, Tileset::mostDescribed))
            change(m_tileset.editTile(number), place);
    });
    refresh();
}

void TilesetDialog::makeTerrain() {
    const QRect block = m_view->selection();
    QString name = m_tileset.tile(m_tileset.numberOf(toCell(block.topLeft()))).terrain;
    for (int number = 1; name.isEmpty(); ++number) {
        const QString candidate = tr("Terrain %1").arg(number);
        if (std::ranges::count(m_tileset.tiles, candidate, &Tile::terrain) == 0)
            name = candidate;
    }
    changeSelectedTiles([&](Tile& tile, Cell place) {
        tile.terrain = name;
        tile.neighbours = 0;
        for (int side = 0; side < countOf(compass); ++side)
            tile.neighbours |= int{block.contains(toPoint(place + at(compass, side)))} << side;
    });
}

void TilesetDialog::animate() {
    std::vector<int> frames;
    forEachCell(QRegion(m_view->selection()), [&](Cell place) { frames.push_back(m_tileset.numberOf(place)); });
    std::erase_if(frames, [this](int number) { return number >= std::min(m_tileset.count, Tileset::mostDescribed); });
    if (!frames.empty())
        m_tileset.editTile(frames.front()).frames = frames.size() > 1 ? frames : std::vector<int>();
    refresh();
}

void TilesetDialog::refresh() {
    m_history.record();

    const QRect selection = m_view->selection();
    const Tile first = m_tileset.tile(m_tileset.numberOf(toCell(selection.topLeft())));
    const QStringList collisions(collisionNames.begin(), collisionNames.end());
    const auto forSelectedTiles = [this](auto set) {
        return [this, set](const QString& text) { changeSelectedTiles([&](Tile& tile, Cell) { set(tile, text); }); };
    };
    bool haveSameCollision = true;
    forEachCell(QRegion(selection), [&](Cell place) {
        haveSameCollision = haveSameCollision && m_tileset.tile(m_tileset.numberOf(place)).collision == first.collision;
    });
    const auto setName = [this](const QString& text) {
        m_tileset.label = text;
        refresh();
    };
    const auto setCollision = forSelectedTiles([collisions](Tile& tile, const QString& text) {
        tile.collision = static_cast<Collision>(collisions.indexOf(text));
    });
    const auto setFrameTicks =
        forSelectedTiles([](Tile& tile, const QString& text) { tile.frameTicks = text.toInt(); });
    const auto setTerrain = forSelectedTiles([](Tile& tile, const QString& text) { tile.terrain = text.trimmed(); });

    FormRows rows;
    // A tileset from another editor stays sliced as that editor has it.
    if (m_tileset.count == Tileset::mostDescribed && !m_tileset.trueSize) {
        rows = {headingRow(tr("Image")),
                textRow(tr("Name"), m_tileset.label, setName),
                slicingRow(tr("Tile width"), 1, [](TileImage& image) -> int& { return image.tile.width; }),
                slicingRow(tr("Tile height"), 1, [](TileImage& image) -> int& { return image.tile.height; }),
                slicingRow(tr("Margin"), 0, [](TileImage& image) -> int& { return image.margin; }),
                slicingRow(tr("Spacing"), 0, [](TileImage& image) -> int& { return image.spacing; })};
    }
    const QString collision = haveSameCollision ? collisions[static_cast<int>(first.collision)] : QString();
    rows.push_back(headingRow(tr("Selected tiles (drag for several)")));
    rows.push_back(choiceRow(tr("Collision"), collision, collisions, setCollision));
    rows.push_back(hintRow(haveSameCollision ? describeCollision(first.collision) : QString()));
    rows.push_back(inSeconds(numberRow(tr("Time a frame"), first.frameTicks, 1, 600, 0, setFrameTicks)));
    rows.push_back(textRow(tr("Terrain"), first.terrain, setTerrain));
    m_form->setRows(std::move(rows));
    for (int side = 0; side < countOf(m_neighbourButtons); ++side) {
        at(m_neighbourButtons, side)->setChecked((first.neighbours >> side & 1) != 0);
        setWhyDisabled(*at(m_neighbourButtons, side),
                       first.terrain.isEmpty() ? tr("Give the tile a terrain first.") : QString());
    }
    m_view->setMarks(m_tileset);
}

} // namespace fuseyard
