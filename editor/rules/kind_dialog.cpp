#include "editor/rules/kind_dialog.h"

#include "editor/rules/list_parts.h"
#include "editor/rules/tile_picker.h"
#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace fuseyard {

KindDialog::KindDialog(const RuleDraft& draft, const RulePainter& painter, int index, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_painter(painter), m_set(draft.state().set), m_index(index),
      m_name(new QLineEdit(kind().name, this)), m_tiles(makeIconList(tr("Tiles"), this)),
      m_collisions(new QListWidget(this)) {
    setWindowTitle(tr("Kind of Tile"));
    resize(460, 520);
    m_name->setAccessibleName(tr("Name"));
    m_tiles->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_collisions->setAccessibleName(tr("Collisions"));
    for (int number = 0; number < countOf(collisionNames); ++number) {
        const bool isIn = std::ranges::count(kind().collisions, static_cast<Collision>(number)) > 0;
        (new QListWidgetItem(at(collisionNames, number), m_collisions))
            ->setCheckState(isIn ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    addHeading(*layout, tr("Name"));
    layout->addWidget(m_name);
    auto* title = new QHBoxLayout;
    layout->addLayout(title);
    addHeading(*title, tr("These tiles"));
    title->addStretch();
    addListButton(*title, "add", tr("Add Tiles..."), [this] { addTiles(); });
    addListButton(*title, "remove", tr("Remove the Selected Tiles"), [this] { removeTiles(); });
    layout->addWidget(m_tiles, 1);
    addHeading(*layout, tr("And every tile that collides as"));
    layout->addWidget(m_collisions, 1);
    layout->addWidget(buttons);
    showTiles();
}

TileKind& KindDialog::kind() {
    return at(m_set.kinds, m_index);
}

RuleSet KindDialog::ruleSet() const {
    RuleSet set = m_set;
    std::vector<Collision>& collisions = at(set.kinds, m_index).collisions;
    collisions.clear();
    for (int number = 0; number < m_collisions->count(); ++number)
        if (m_collisions->item(number)->checkState() == Qt::Checked)
            collisions.push_back(static_cast<Collision>(number));
    std::vector<TileKind> others = set.kinds;
    others.erase(others.begin() + m_index);
    if (const QString old = at(set.kinds, m_index).name; m_name->text() != old)
        renameKind(set, old, freeKindName(m_name->text(), others));
    return set;
}

void KindDialog::addTiles() {
    TilePicker picker(m_draft, m_painter, TilePicker::Purpose::Kind, this);
    if (picker.exec() != Accepted)
        return;
    for (const RuleOutput& output : picker.outputs(m_set))
        for (const RulePiece& piece : output.pieces)
            if (std::ranges::count(kind().tiles, piece.tile) == 0)
                kind().tiles.push_back(piece.tile);
    showTiles();
}

void KindDialog::removeTiles() {
    for (int row = m_tiles->count() - 1; row >= 0; --row)
        if (m_tiles->item(row)->isSelected())
            kind().tiles.erase(kind().tiles.begin() + row);
    showTiles();
}

void KindDialog::showTiles() {
    refill(*m_tiles, [this] {
        for (const RuleTile& tile : kind().tiles) {
            const auto draw = [&](QPainter& painter, const QRectF& box) {
                m_painter.drawOutput(painter, {{{tile}}}, box);
            };
            addIconItem(*m_tiles, RulePainter::icon(ruleIconSize, draw), m_painter.describe(tile),
                        m_painter.describe(tile));
        }
    });
}

} // namespace fuseyard
