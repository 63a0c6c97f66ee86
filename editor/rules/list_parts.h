#pragma once

#include <QListWidget>

class QBoxLayout;
class QToolButton;

/// The pieces that the rule editor's lists are made of.
namespace fuseyard {

inline constexpr QSize ruleIconSize(36, 36);

/// Returns a list that shows its items as icons in rows.
QListWidget* makeIconList(const QString& name, QWidget* parent);
/// Appends an item. Its tool tip stays plain text.
QListWidgetItem* addIconItem(QListWidget& list, const QIcon& icon, const QString& text, const QString& toolTip);
/// Empties and fills a list, without signals, and keeps its scroll position.
void refill(QListWidget& list, const std::function<void()>& fill);

/// Appends a button to a row. It shows the icon if there is one, and otherwise its text.
QToolButton* addListButton(QBoxLayout& row, const char* icon, const QString& text, std::function<void()> act);
void addHeading(QBoxLayout& layout, const QString& text);

} // namespace fuseyard
