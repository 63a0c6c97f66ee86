#pragma once

#include "app/shell/main_window.h"
#include "editor/canvas/map_view.h"
#include "tests/support/suite.h"

class QQuickItem;

namespace fuseyard::test {

/// Returns the name that a screen reader gives a widget or a QML item.
QString accessibleNameOf(const QObject& control);

/// A simulated user, who operates a window with folders of its own through mouse and key events. Each action waits for
/// its control to appear. If it does not, the action saves last-miss.png and throws. A warning from QML fails the test.
class User {
public:
    User();
    ~User();

    /// Closes the window and opens a new one on the same folders.
    void restart();
    /// Opens a map that has no file in the editor.
    void edit(const Map& map);
    /// Runs a command of the editor's menus through its command palette.
    void command(const QString& words);
    /// Brings the window to the front.
    void activate();

    /// Clicks a QML or widget button, which is found by its text or its accessible name.
    void click(const QString& text);
    void press(const QKeySequence& keys);
    void hold(Qt::Key key, bool down);
    /// Replaces the text of a field: a QML one by its object name, or a widget by its accessible name.
    void fill(const QString& field, const QString& text);
    /// Returns whether any text on screen contains `text`. It does not wait.
    bool sees(const QString& text) const;

    /// Queues `handler` for a modal dialog. Dialogs get the handlers in order, from inside whichever event loop is
    /// running.
    void onNextDialog(std::function<void(QWidget&)> handler);
    /// Answers the next file dialog.
    void willChooseFile(const QString& path);
    /// Presses the button with that text in the next message box, and stores the box's text in `lastMessage`.
    void willAnswer(const QString& button);
    QString lastMessage;

    /// Drags the mouse through the centres of these cells of the editor's canvas.
    void drag(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void dragPoints(const std::vector<QPointF>& units, Qt::KeyboardModifiers modifiers = {},
                    Qt::MouseButton button = Qt::LeftButton);
    void hover(Cell cell);

    MainWindow& window() { return *m_window; }
    MapView& canvas() { return *m_window->editor().view(); }
    Document& document() { return canvas().document(); }
    GameRunner& runner() { return m_window->gamePage().runner(); }
    const World& world() { return runner().session()->world(); }
    bool isPlaying() const { return m_window->currentWidget() == &m_window->gamePage(); }
    bool isEditing() const { return m_window->currentWidget() == &m_window->editor(); }

    const Folder folder;

private:
    QQuickWidget* quickWidget() const;
    QQuickItem* findItem(const std::function<bool(const QQuickItem&)>& wanted) const;
    void clickAt(QWidget& widget, QPoint place);

    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QWidget&)>> m_dialogHandlers;
    QTimer m_dialogTimer;
};

} // namespace fuseyard::test
