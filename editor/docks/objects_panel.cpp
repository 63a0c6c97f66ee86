#include "editor/docks/objects_panel.h"

#include "editor/document/objects.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeWidget>

namespace fuseyard {
namespace {

constexpr int objectIdRole = Qt::UserRole;
constexpr int levelIndexRole = Qt::UserRole + 1;

QString titleOfObject(const Document& document, const Object& object) {
    const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
    QString kind = prefab ? prefab->label : excerpt(object.prefab);
    if (kind.isEmpty())
        kind = object.figure.kind.isEmpty() ? phrase("Object") : excerpt(object.figure.kind);
    const QString name = excerpt(propertyOf(object.properties, reserved::name));
    return name.isEmpty() ? kind : phrase("%1 (%2)", name, kind);
}

bool objectMatches(const Document& document, const Level& level, const Object& object, const QString& search) {
    if (search.isEmpty())
        return true;
    QStringList words{titleOfObject(document, object), object.prefab, object.figure.kind, object.id, level.name};
    for (const auto& [key, value] : object.properties)
        words << value;
    return matchesSearch(words.join(u' '), search);
}

} // namespace

ObjectsPanel::ObjectsPanel(QWidget* parent)
    : DocumentPanel(parent), m_search(new QLineEdit(this)), m_tree(new QTreeWidget(this)), m_count(new QLabel(this)) {
    m_search->setPlaceholderText(tr("Find in all levels"));
    m_search->setAccessibleName(tr("Find objects"));
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_tree->setAccessibleName(tr("Objects"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, 58);
    m_count->setProperty("role", "hint");
    m_count->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_count);

    connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QTreeWidgetItem* level = m_tree->topLevelItem(0)) {
            m_tree->setCurrentItem(level->child(0));
            m_tree->setFocus();
        }
    });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &ObjectsPanel::selectChosen);
}

void ObjectsPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void ObjectsPanel::setInSight(bool isInSight) {
    m_isInSight = isInSight;
    refresh();
}

void ObjectsPanel::refresh() {
    if (!hasDocument() || !m_isInSight || m_isSelecting)
        return;
    const QScopedValueRollback guard(m_isSelecting, true);
    Inputs inputs{document().identity(), m_search->text(), namesOf(document().map().levels), {}};
    for (const Level& level : document().map().levels)
        inputs.objects.push_back(level.objects);
    const bool isUnchanged = inputs == m_listed;
    m_listed = std::move(inputs);
    if (!isUnchanged)
        fill();
    showSelection();
}

void ObjectsPanel::fill() {
    constexpr int mostRows = 2000;
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    int found = 0;
    for (int index = 0; index < countOf(document().map().levels); ++index) {
        const Level& level = at(document().map().levels, index);
        QList<QTreeWidgetItem*> rows;
        for (const Object& object : *level.objects) {
            if (!objectMatches(document(), level, object, m_listed.search))
                continue;
            ++found;
            if (found > mostRows)
                continue;
            const Cell cell = cellOf(boundsOf(document(), object).center());
            rows << new QTreeWidgetItem({titleOfObject(document(), object), tr("%1, %2").arg(cell.x).arg(cell.y)});
            rows.back()->setData(0, objectIdRole, object.id);
            rows.back()->setData(0, levelIndexRole, index);
        }
        if (rows.isEmpty())
            continue;
        auto* heading =
            new QTreeWidgetItem(m_tree, {level.name.isEmpty() ? tr("Level %1").arg(index + 1) : level.name});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFirstColumnSpanned(true);
        heading->addChildren(rows);
        heading->setExpanded(true);
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_count->setText(found > mostRows
                         ? tr("The first %1 of %2 objects. Search to find the others.").arg(mostRows).arg(found)
                         : tr("Objects: %1").arg(found));
}

void ObjectsPanel::showSelection() {
    const QStringList& ids = document().selection().objects;
    const QSet<QString> selected(ids.begin(), ids.end());
    for (QTreeWidgetItemIterator row(m_tree, QTreeWidgetItemIterator::Selectable); *row; ++row) {
        const bool isSelected = (*row)->data(0, levelIndexRole) == document().levelIndex() &&
                                selected.contains((*row)->data(0, objectIdRole).toString());
        if (isSelected != (*row)->isSelected())
            (*row)->setSelected(isSelected);
    }
}

/// A selection holds objects of one level, which is that of the row that was chosen last.
void ObjectsPanel::selectChosen() {
    const QList<QTreeWidgetItem*> rows = m_tree->selectedItems();
    if (m_isSelecting || !hasDocument() || rows.isEmpty())
        return;
    const QScopedValueRollback guard(m_isSelecting, true);
    const int level = rows.back()->data(0, levelIndexRole).toInt();
    QStringList ids;
    for (const QTreeWidgetItem* row : rows)
        if (row->data(0, levelIndexRole) == level)
            ids << row->data(0, objectIdRole).toString();
    emit document().revealRequested(level, ids.back());
    document().select({.objects = ids});
}

} // namespace fuseyard
