#include "gamecore/formats/map_file.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QQuickWidget>
#include <QToolButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that every control has a name for screen readers, and can be reached with the keyboard.
class AccessibilityTest : public QObject {
    Q_OBJECT

    /// A sheet covers what is behind it, so only the topmost one's controls count.
    static void collectControls(QQuickItem& item, std::vector<QPointer<QQuickItem>>& controls) {
        if (!item.isVisible() || !item.isEnabled())
            return;
        if (item.property("sheetWidth").isValid())
            controls.clear();
        if (item.inherits("QQuickAbstractButton") || item.inherits("QQuickSlider") ||
            item.inherits("QQuickTextInput") || item.inherits("QQuickTextEdit"))
            controls.emplace_back(&item);
        auto children = item.childItems();
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
        for (QQuickItem* child : children)
            collectControls(*child, controls);
    }

    /// Pass false for `byTab` on a screen whose controls have keys of their own.
    void inspectScreen(User& user, const QString& screen, bool byTab = true) {
        const auto widgets = user.window().findChildren<QQuickWidget*>();
        QQuickWidget& quick = **std::ranges::find_if(widgets, &QWidget::isVisible);
        quick.grabFramebuffer();
        std::vector<QPointer<QQuickItem>> controls;
        collectControls(*quick.rootObject(), controls);
        if (controls.empty())
            m_faults << screen + ": no controls";
        std::set<const QQuickItem*> reached;
        for (std::size_t press = 0; byTab && press < 2 * controls.size() + 4; ++press) {
            QTest::keyClick(user.window().windowHandle(), Qt::Key_Tab);
            reached.insert(quick.quickWindow()->activeFocusItem());
        }
        // A list drops the rows that have scrolled away.
        std::erase(controls, nullptr);
        for (const QQuickItem* control : controls) {
            const QString name = accessibleNameOf(*control);
            if (name.isEmpty())
                m_faults << screen + ": no name for a " + control->metaObject()->className();
            if (byTab && !reached.contains(control))
                m_faults << screen + ": Tab does not reach " + name;
        }
    }

    static bool isControl(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        if (qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent) ||
            qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QTabBar*>(parent) ||
            widget.objectName().startsWith("qt_") || widget.inherits("QHeaderView"))
            return false;
        return std::ranges::any_of(std::array{"QAbstractButton", "QAbstractSpinBox", "QAbstractItemView", "QComboBox",
                                              "QLineEdit", "QPlainTextEdit", "QGraphicsView"},
                                   [&](const char* kind) { return widget.inherits(kind); });
    }

    /// Returns whether the keyboard reaches a widget: by Tab, by the arrows within its group, or through a menu.
    static bool takesKeys(const QWidget& widget) {
        const auto* tool = qobject_cast<const QToolButton*>(&widget);
        const auto isMenu = [](const QObject* holder) { return holder->inherits("QMenu"); };
        return (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.property("autoExclusive").toBool() ||
               (tool && tool->defaultAction() &&
                std::ranges::any_of(tool->defaultAction()->associatedObjects(), isMenu));
    }

    void inspectWidgets(const QWidget& root, const QString& screen) {
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !isControl(*widget))
                continue;
            // Qt calls a combo box by its present text.
            const QString name = widget->inherits("QComboBox") ? widget->accessibleName() : accessibleNameOf(*widget);
            if (name.isEmpty())
                m_faults << screen + ": no name for a " + widget->metaObject()->className() + " in a " +
                                widget->parent()->metaObject()->className();
            if (!takesKeys(*widget))
                m_faults << screen + ": Tab does not reach " + name;
        }
    }

    QStringList m_faults;

private slots:
    void cleanup() {
        m_faults.removeDuplicates();
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        const qsizetype faultCount = m_faults.size();
        m_faults.clear();
        QCOMPARE(faultCount, 0);
    }

    void theMenus() {
        User user;
        inspectScreen(user, "Start");
        for (const char* page : {"Play", "Saves and recordings", "Settings", "Join"}) {
            user.click(page);
            inspectScreen(user, page);
            user.press(Qt::Key_Escape);
        }
        user.click("Join");
        user.click("Register");
        inspectScreen(user, "Register");
    }

    void theHostPanelAndALobby() {
        User user;
        user.click("Host");
        inspectScreen(user, "Host");
        user.fill("port", "0");
        user.click("Start the server");
        user.click("Play here");
        QTRY_VERIFY(user.sees("Connected as"));
        inspectScreen(user, "Matches");
        user.click("New match");
        inspectScreen(user, "New match");
        user.click("Create");
        QTRY_VERIFY(user.sees("I am ready"));
        inspectScreen(user, "Lobby");

        User host;
        host.click("Host");
        host.fill("port", "0");
        host.click("Start the server");
        host.click("New match...");
        inspectScreen(host, "New match...");
        host.click("Create");
        QTRY_VERIFY(host.sees("In the lobby"));
        for (const char* section : {"Matches", "Players", "Maps", "Chat and log", "Graphs", "Results", "Leaderboard",
                                    "Accounts", "Bans", "Audit trail", "Settings", "Inviting"}) {
            host.click(section);
            QTest::qWait(150);
            inspectScreen(host, QString("Host, ") + section);
        }
        host.click("Another server...");
        inspectScreen(host, "Another server");
    }

    void aGameAndItsSheets() {
        User user;
        user.window().play(must(buildContent(must(openMap("pumpkin-yard")).map)));
        inspectScreen(user, "HUD", false);
        for (const auto overlay :
             {GameRunner::Menu, GameRunner::Help, GameRunner::Saves, GameRunner::Settings, GameRunner::CareerSheet}) {
            user.runner().setProperty("overlay", QVariant::fromValue(overlay));
            inspectScreen(user, QVariant::fromValue(overlay).toString());
        }
        user.window().watch(user.runner().session()->recording());
        inspectScreen(user, "Playback", false);
    }

    void theEditorsPanels() {
        User user;
        for (const char* map : {"lantern-cellar", "princess-quest", "pumpkin-yard"}) {
            user.edit(must(openMap(map)).map);
            for (QDockWidget* dock : user.window().findChildren<QDockWidget*>()) {
                dock->show();
                dock->raise();
                QCoreApplication::processEvents();
                inspectWidgets(user.window(), "Editor");
            }
        }
    }

    void theEditorsDialogs() {
        User user;
        user.edit(must(openMap("sunny-meadow")).map);
        for (const char* command :
             {"Resize", "Solid Layers", "Commands", "File: New", "Replace", "Keyboard Shortcuts"}) {
            bool shown = false;
            user.onNextDialog([&](QWidget& dialog) {
                inspectWidgets(dialog, command);
                shown = dialog.close();
            });
            user.command(command);
            QTRY_VERIFY2(shown, command);
        }
    }
};

FUSEYARD_SUITE(AccessibilityTest);
#include "accessibility_test.moc"
