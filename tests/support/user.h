#pragma once

#include "app/shell/main_window.h"
#include "editor/canvas/map_view.h"
#include "tests/support/suite.h"

class QQuickItem;

namespace fuseyard::test {

/// What a screen reader calls a widget or a QML item.
QString accessibleNameOf(const QObject& control);

/// One copy of the program with folders of its own, worked by mouse and key events. What is looked for is waited
/// for, and a miss throws and leaves last-miss.png. A warning from QML fails the test.
class User {
public:
    User();
    ~User();

    /// Starts the program anew, on the same folders.
    void restart();
    /// Opens a map that has no file in the editor.
    void edit(const Map& map);
    /// Runs a command of the editor's menus through its command palette.
    void command(const QString& words);
    /// Brings the window to the front.
    void activate();

    /// A QML button or a widget's button, by its text or accessible name.
    void click(const QString& text);
    void press(const QKeySequence& keys);
    void hold(Qt::Key key, bool down);
    /// Replaces the text of a field: a QML one by its object name, or a widget by its accessible name.
    void fill(const QString& field, const QString& text);
    /// Whether any text on screen contains `text`, right now.
    bool sees(const QString& text) const;

    /// Calls `act` with the next modal dialog that no earlier call waits for, from inside whichever event loop is then
    /// running.
    void onNextDialog(std::function<void(QWidget&)> act);
    /// Answers the next file dialog.
    void willChooseFile(const QString& path);
    /// Presses the button with that text in the next message box, and keeps the box's text.
    void willAnswer(const QString& button);
    QString lastMessage;

    /// Through the middles of these cells of the editor's canvas, with the button down.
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
    QQuickWidget* quick() const;
    QQuickItem* findItem(const std::function<bool(const QQuickItem&)>& wanted) const;
    void clickAt(QWidget& widget, QPoint place);

    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QWidget&)>> m_answers;
    QTimer m_answering;
};

} // namespace fuseyard::test
