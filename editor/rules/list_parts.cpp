#include "editor/rules/list_parts.h"

#include "editor/widgets/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace fuseyard {

QListWidget* makeIconList(const QString& name, QWidget* parent) {
    auto* list = new QListWidget(parent);
    list->setAccessibleName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(ruleIconSize);
    list->setGridSize({ruleIconSize.width() + 30, ruleIconSize.height() + list->fontMetrics().height() + 12});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QListWidgetItem* addIconItem(QListWidget& list, const QIcon& icon, const QString& text, const QString& toolTip) {
    auto* item = new QListWidgetItem(icon, text, &list);
    item->setToolTip("<p>" + toolTip.toHtmlEscaped() + "</p>");
    item->setData(Qt::AccessibleDescriptionRole, toolTip);
    if (list.viewMode() == QListView::IconMode)
        item->setSizeHint(list.gridSize() - QSize(2, 2));
    return item;
}

void refill(QListWidget& list, const std::function<void()>& fill) {
    const QSignalBlocker blocker(list);
    const int position = list.verticalScrollBar()->value();
    list.clear();
    fill();
    list.doItemsLayout();
    list.verticalScrollBar()->setValue(position);
}

QToolButton* addListButton(QBoxLayout& row, const char* icon, const QString& text, std::function<void()> act) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    if (icon) {
        button->setIcon(themedIcon(icon));
        button->setToolTip(text);
    }
    QObject::connect(button, &QToolButton::clicked, button, std::move(act));
    row.addWidget(button);
    return button;
}

void addHeading(QBoxLayout& layout, const QString& text) {
    auto* heading = new QLabel(text);
    heading->setTextFormat(Qt::PlainText);
    heading->setProperty("role", "heading");
    layout.addWidget(heading);
}

} // namespace fuseyard
