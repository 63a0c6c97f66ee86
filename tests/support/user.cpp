#include "tests/support/user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScrollArea>

#include <ranges>

namespace fuseyard::test {
namespace {

template <typename Find>
auto waitFor(const QString& what, Find find) {
    const auto saveScreenshot = qScopeGuard([] {
        if (std::uncaught_exceptions() > 0 && QApplication::activeWindow())
            QApplication::activeWindow()->grab().save("last-miss.png");
    });
    decltype(find()) found{};
    const auto isFound = [&] {
        found = find();
        return static_cast<bool>(found);
    };
    if (!QTest::qWaitFor(isFound))
        throw std::runtime_error("not on screen: " + what.toStdString());
    return found;
}

QQuickItem* search(QQuickItem* item, const std::function<bool(const QQuickItem&)>& wanted) {
    if (!item->isVisible())
        return nullptr;
    const auto children = item->childItems();
    for (QQuickItem* child : std::views::reverse(children))
        if (QQuickItem* found = search(child, wanted))
            return found;
    return wanted(*item) ? item : nullptr;
}

template <typename Widget, typename Test>
Widget* findWidget(const QWidget& root, Test wanted) {
    for (Widget* widget : root.findChildren<Widget*>())
        if (widget->isVisible() && widget->isEnabled() && wanted(*widget))
            return widget;
    return nullptr;
}

} // namespace

User::User() {
    QTest::failOnWarning(QRegularExpression(R"(\.qml)"));
    QObject::connect(&m_dialogTimer, &QTimer::timeout, &m_dialogTimer, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog && !m_dialogHandlers.empty()) {
            const auto handler = m_dialogHandlers.front();
            m_dialogHandlers.pop_front();
            handler(*dialog);
        }
    });
    m_dialogTimer.start(20);
    restart();
}

User::~User() = default;

void User::restart() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>(UserFolders{folder.filePath("config"), folder.filePath("data")});
    m_window->resize(1280, 720);
    m_window->showMenu(Shell::Start);
    m_window->show();
    activate();
}

void User::edit(const Map& map) {
    m_window->edit({map}, {});
    QCoreApplication::processEvents();
}

void User::command(const QString& words) {
    // The palette's handler goes before any that waits for the command's own dialog.
    m_dialogHandlers.push_front([words](QWidget& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), words);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    });
    press(Qt::CTRL | Qt::Key_K);
}

void User::activate() {
    m_window->activateWindow();
    waitFor("the window", [&] { return m_window->isActiveWindow() || QApplication::activeModalWidget(); });
}

QQuickWidget* User::quickWidget() const {
    return findWidget<QQuickWidget>(*m_window, [](const QQuickWidget&) { return true; });
}

QString accessibleNameOf(const QObject& control) {
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(const_cast<QObject*>(&control));
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

QQuickItem* User::findItem(const std::function<bool(const QQuickItem&)>& wanted) const {
    return quickWidget() ? search(quickWidget()->rootObject(), wanted) : nullptr;
}

void User::clickAt(QWidget& widget, QPoint place) {
    QCoreApplication::processEvents();
    QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, widget.mapTo(m_window.get(), place));
    QCoreApplication::processEvents();
}

namespace {

/// Scrolls until the item's centre shows, if it lies in a list that is too long for its page.
void scrollIntoView(const QQuickItem& item) {
    for (QQuickItem* parent = item.parentItem(); parent; parent = parent->parentItem()) {
        if (!parent->inherits("QQuickFlickable"))
            continue;
        const double centre = item.mapToItem(parent, item.boundingRect().center()).y();
        const double outside = centre < 1 ? centre - 1 : std::max(0.0, centre + 1 - parent->height());
        if (outside != 0)
            parent->setProperty("contentY", parent->property("contentY").toDouble() + outside);
    }
}

} // namespace

void User::click(const QString& text) {
    activate();
    QQuickItem* item = nullptr;
    QAbstractButton* button = nullptr;
    waitFor(text, [&] {
        item = findItem([&](const QQuickItem& each) {
            return each.inherits("QQuickButton") && each.isEnabled() &&
                   (each.property("text") == text || accessibleNameOf(each) == text);
        });
        button = findWidget<QAbstractButton>(*m_window, [&](const QAbstractButton& each) {
            return each.accessibleName() == text || each.text() == text;
        });
        return item != nullptr || button != nullptr;
    });
    if (!item) {
        // A button that was just made has no place until its layout has run.
        QCoreApplication::processEvents();
        for (QWidget* parent = button; parent; parent = parent->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(parent))
                area->ensureWidgetVisible(button);
        clickAt(*button, button->rect().center());
        return;
    }
    // Drawing lays the items out.
    quickWidget()->grabFramebuffer();
    scrollIntoView(*item);
    clickAt(*quickWidget(), item->mapToScene(item->boundingRect().center()).toPoint());
}

void User::press(const QKeySequence& keys) {
    activate();
    QTest::keySequence(m_window->windowHandle(), keys);
    QCoreApplication::processEvents();
}

void User::hold(Qt::Key key, bool down) {
    activate();
    QTest::keyEvent(down ? QTest::Press : QTest::Release, m_window->windowHandle(), key);
}

void User::fill(const QString& field, const QString& text) {
    activate();
    if (quickWidget()) {
        const QQuickItem* item = waitFor(
            field, [&] { return findItem([&](const QQuickItem& each) { return each.objectName() == field; }); });
        quickWidget()->grabFramebuffer();
        clickAt(*quickWidget(), item->mapToScene(item->boundingRect().center()).toPoint());
    } else {
        waitFor(field, [&] {
            return findWidget<QWidget>(*m_window, [&](const QWidget& each) { return each.accessibleName() == field; });
        })->setFocus();
    }
    press(QKeySequence::SelectAll);
    for (const QChar letter : text)
        QTest::keyClick(m_window->windowHandle(), letter.toLatin1());
}

bool User::sees(const QString& text) const {
    return findItem([&](const QQuickItem& each) {
               return each.inherits("QQuickText") && each.property("text").toString().contains(text);
           }) ||
           findWidget<QLabel>(*m_window, [&](const QLabel& each) { return each.text().contains(text); });
}

void User::onNextDialog(std::function<void(QWidget&)> handler) {
    m_dialogHandlers.push_back(std::move(handler));
}

void User::willChooseFile(const QString& path) {
    onNextDialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        // A suggested file that exists is selected, and would count instead of the name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::willAnswer(const QString& button) {
    lastMessage.clear();
    onNextDialog([this, button](QWidget& dialog) {
        lastMessage = qobject_cast<QMessageBox*>(&dialog)->text();
        QTest::mouseClick(findWidget<QAbstractButton>(
                              dialog, [&](const QAbstractButton& each) { return each.text().remove(u'&') == button; }),
                          Qt::LeftButton);
    });
}

void User::drag(const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    std::vector<QPointF> points;
    std::ranges::transform(cells, std::back_inserter(points),
                           [](Cell cell) { return QPointF(cell.x + 0.5, cell.y + 0.5) * unitsPerTile; });
    dragPoints(points, modifiers, button);
}

void User::dragPoints(const std::vector<QPointF>& units, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    activate();
    const auto place = [&](QPointF point) {
        return canvas().viewport()->mapTo(m_window.get(), canvas().mapFromScene(point));
    };
    QWindow* handle = m_window->windowHandle();
    QTest::mousePress(handle, button, modifiers, place(units.front()));
    for (const QPointF point : units)
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, modifiers, place(point));
    QTest::mouseRelease(handle, button, modifiers, place(units.back()));
    QCoreApplication::processEvents();
}

void User::hover(Cell cell) {
    activate();
    const QPoint place = canvas().mapFromScene(QPointF(cell.x + 0.5, cell.y + 0.5) * unitsPerTile);
    QTest::mouseMove(m_window->windowHandle(), canvas().viewport()->mapTo(m_window.get(), place));
    QCoreApplication::processEvents();
}

} // namespace fuseyard::test
