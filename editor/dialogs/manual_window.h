#pragma once

#include "editor/widgets/manual_view.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace fuseyard {

/// The window of the manual: the list of its pages, a search field, and one page.
class ManualWindow final : public QDialog {
    Q_OBJECT

public:
    /// A widget's property of this name holds its topic.
    static constexpr auto topicProperty = "manualTopic";

    /// Shows the one manual of `window`. A topic is a link from within docs/, such as "editor.md#layers". An empty one
    /// stands for the first page.
    static void open(QWidget& window, const QString& topic);
    /// Makes F1 open it at that topic from a dialog.
    static void offerIn(QDialog& dialog, const QString& topic);

private:
    explicit ManualWindow(QWidget& parent);
    void follow(const QUrl& url);
    void showLatest();
    void search();
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_pages;
    ManualView* m_view;
    QPushButton* m_back;
    QList<QUrl> m_visited;
};

} // namespace fuseyard
