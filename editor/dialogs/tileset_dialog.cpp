#include "editor/dialogs/tileset_dialog.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/shapes.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace fuseyard {

TilesetDialog::TilesetDialog(Tileset tileset, QWidget* parent)
    : QDialog(parent), m_original(tileset), m_tileset(std::move(tileset)), m_view(new SheetView(40, this)),
      m_form(new Form(this)) {
    setWindowTitle(tr("Tileset"));
    resize(900, 600);
    auto* scroll = new QScrollArea(this);
    scroll->setWidget(m_view);
    scroll->setAlignment(Qt::AlignCenter);
    auto* answers = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
    connect(answers, &QDialogButtonBox::accepted, this, [this, answers] {
        // Takes what is half typed in a field.
        answers->setFocus();
        accept();
    });
    connect(answers, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
    auto* side = new QVBoxLayout;
    side->addWidget(m_form, 1);
    side->addLayout(makeButtons());
    side->addWidget(answers);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(scroll, 1);
    layout->addLayout(side);
    connect(m_view, &SheetView::chosen, this, &TilesetDialog::refresh);
    m_view->setFocusPolicy(Qt::StrongFocus);
    m_view->setAccessibleName(tr("Tiles"));
    m_view->setSheet(TileSheet(m_tileset));
    m_view->setChoice({0, 0, 1, 1});
    refresh();
}

void TilesetDialog::reject() {
    m_view->setFocus();
    const int answer = m_tileset == m_original
                           ? QMessageBox::Discard
                           : PlainMessageBox(QMessageBox::Question, tr("Save the changes to the tileset?"),
                                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this)
                                 .exec();
    if (answer != QMessageBox::Cancel)
        done(answer == QMessageBox::Save ? Accepted : Rejected);
}

void TilesetDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

QLayout* TilesetDialog::makeButtons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->addWidget(new QLabel(tr("Where its terrain goes on"), this), 0, 0, 1, 4);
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
            changeChosen(
                [&](Tile& tile, Cell) { tile.neighbours = (tile.neighbours & ~(1 << side)) | int{on} << side; });
        });
        grid->addWidget(button, at(compass, side).y + 2, at(compass, side).x + 1);
        m_sides.push_back(button);
    }
    const auto add = [&](int row, const QString& text, const QString& help, auto act) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        grid->addWidget(button, row, 3);
    };
    add(1, tr("Make a terrain"),
        tr("Takes the chosen block, such as 3 by 3, as the corners, edges and middle of one terrain"),
        &TilesetDialog::makeTerrain);
    add(2, tr("Animate"), tr("The first of the chosen tiles shows them all in turn. With one chosen, it stops"),
        &TilesetDialog::animate);
    return grid;
}

FormRow TilesetDialog::cuttingRow(const QString& label, int least, const std::function<int&(TileImage&)>& length) {
    TileImage image = m_tileset.image.value_or(TileImage());
    return numberRow(label, length(image), least, 1024, 0, [this, length](const QString& text) {
        TileImage changed = m_tileset.image.value_or(TileImage());
        length(changed) = text.toInt();
        m_tileset.setImage(std::move(changed));
        m_view->setSheet(TileSheet(m_tileset));
        refresh();
    });
}

void TilesetDialog::changeChosen(const std::function<void(Tile&, Cell)>& change) {
    forEachCell(QRegion(m_view->choice()), [&](Cell place) {
        if (const int number = m_tileset.numberOf(place); number < std::min(m_tileset.count, Tileset::mostDescribed))
            change(m_tileset.editTile(number), place);
    });
    refresh();
}

void TilesetDialog::makeTerrain() {
    const QRect block = m_view->choice();
    const QString named = m_tileset.tile(m_tileset.numberOf(toCell(block.topLeft()))).terrain;
    changeChosen([&](Tile& tile, Cell place) {
        tile.terrain = named.isEmpty() ? tr("terrain %1-%2").arg(block.x()).arg(block.y()) : named;
        tile.neighbours = 0;
        for (int side = 0; side < countOf(compass); ++side)
            tile.neighbours |= int{block.contains(toPoint(place + at(compass, side)))} << side;
    });
}

void TilesetDialog::animate() {
    std::vector<int> frames;
    forEachCell(QRegion(m_view->choice()), [&](Cell place) { frames.push_back(m_tileset.numberOf(place)); });
    std::erase_if(frames, [this](int number) { return number >= std::min(m_tileset.count, Tileset::mostDescribed); });
    if (!frames.empty())
        m_tileset.editTile(frames.front()).frames = frames.size() > 1 ? frames : std::vector<int>();
    refresh();
}

void TilesetDialog::refresh() {
    using Kind = FormRow::Kind;
    const QRect choice = m_view->choice();
    const Tile first = m_tileset.tile(m_tileset.numberOf(toCell(choice.topLeft())));
    const QStringList collisions(collisionNames.begin(), collisionNames.end());
    const auto forChosen = [this](auto set) {
        return [this, set](const QString& text) { changeChosen([&](Tile& tile, Cell) { set(tile, text); }); };
    };
    bool alike = true;
    forEachCell(QRegion(choice), [&](Cell place) {
        alike = alike && m_tileset.tile(m_tileset.numberOf(place)).collision == first.collision;
    });
    std::vector<FormRow> rows{
        {Kind::Heading, tr("Image")},
        {Kind::Text, tr("Name"), m_tileset.label,
         [this](const QString& text) {
             m_tileset.label = text;
             refresh();
         }},
        cuttingRow(tr("Tile width"), 1, [](TileImage& image) -> int& { return image.tile.width; }),
        cuttingRow(tr("Tile height"), 1, [](TileImage& image) -> int& { return image.tile.height; }),
        cuttingRow(tr("Margin"), 0, [](TileImage& image) -> int& { return image.margin; }),
        cuttingRow(tr("Spacing"), 0, [](TileImage& image) -> int& { return image.spacing; }),
        {Kind::Heading, tr("The chosen tiles (drag for several)")},
        choiceRow(tr("Collision"), alike ? collisions[static_cast<int>(first.collision)] : QString(), collisions,
                  forChosen([collisions](Tile& tile, const QString& text) {
                      tile.collision = static_cast<Collision>(collisions.indexOf(text));
                  })),
        numberRow(tr("Ticks a frame"), first.frameTicks, 1, 600, 0,
                  forChosen([](Tile& tile, const QString& text) { tile.frameTicks = text.toInt(); })),
        {Kind::Text, tr("Terrain"), first.terrain,
         forChosen([](Tile& tile, const QString& text) { tile.terrain = text.trimmed(); })},
    };
    // How another editor's tileset is cut is for that editor to say.
    if (m_tileset.count != Tileset::mostDescribed || m_tileset.trueSize)
        rows.erase(rows.begin(), std::ranges::find(rows.begin() + 1, rows.end(), Kind::Heading, &FormRow::kind));
    m_form->setRows(std::move(rows));
    for (int side = 0; side < countOf(m_sides); ++side) {
        at(m_sides, side)->setChecked((first.neighbours >> side & 1) != 0);
        at(m_sides, side)->setEnabled(!first.terrain.isEmpty());
    }
    m_view->setMarks(m_tileset);
}

} // namespace fuseyard
