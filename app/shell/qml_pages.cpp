#include "app/shell/qml_pages.h"

#include "app/play/game_page.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWidget>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace fuseyard {
namespace {

/// The widget of the menus. It tells the shell when its first frame is out.
class MenusWidget final : public QQuickWidget {
public:
    MenusWidget(QQmlEngine& engine, Shell& shell, QWidget& parent) : QQuickWidget(&engine, &parent), m_shell(shell) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QQuickWidget::paintEvent(event);
        // The frame goes to the display only after this event.
        if (!std::exchange(m_wasPainted, true))
            QMetaObject::invokeMethod(this, &MenusWidget::announceFrame, Qt::QueuedConnection);
    }

private:
    /// If a game has taken the menus' place meanwhile, their pictures must not hold it up.
    void announceFrame() {
        m_wasPainted = isVisible();
        if (m_wasPainted)
            m_shell.markPainted();
    }

    Shell& m_shell;
    bool m_wasPainted = false;
};

/// The window of the big screen. It tells its QML whether it is open, so that a closed one asks the server nothing.
class BigScreenWindow final : public QQuickWidget {
public:
    explicit BigScreenWindow(QQmlEngine& engine) : QQuickWidget(&engine, nullptr) {
        setWindowTitle(phrase("Big screen - Fuseyard"));
        setAttribute(Qt::WA_QuitOnClose, false);
        setMinimumSize(640, 360);
        new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
        new QShortcut(Qt::Key_Escape, this, [this] { close(); });
    }

protected:
    void showEvent(QShowEvent* event) override {
        QQuickWidget::showEvent(event);
        rootObject()->setProperty("open", true);
    }

    void hideEvent(QHideEvent* event) override {
        QQuickWidget::hideEvent(event);
        rootObject()->setProperty("open", false);
    }
};

} // namespace

QmlPages::QmlPages(Shell& shell, QStackedWidget& window) : m_shell(shell), m_window(window) {
    m_engine.addImportPath(":/qt/qml");
    shell.images().registerWith(m_engine);
}

QmlPages::~QmlPages() = default;

void QmlPages::load(const QString& name, const QVariantMap& properties, QQuickWidget& widget) {
    auto* component = new QQmlComponent(&m_engine, QUrl("qrc:/qt/qml/Fuseyard/" + name + ".qml"), &widget);
    QObject* root = component->createWithInitialProperties(properties);
    if (!root)
        qFatal("The Qt Quick modules that Fuseyard needs are missing or broken:\n%s",
               qPrintable(component->errorString()));
    widget.setResizeMode(QQuickWidget::SizeRootObjectToView);
    widget.setContent(component->url(), component, root);
    widget.setAcceptDrops(false);
    widget.setFocusPolicy(Qt::StrongFocus);
}

QWidget* QmlPages::loadMenus() {
    if (!m_menus) {
        m_menus = std::make_unique<MenusWidget>(m_engine, m_shell, m_window);
        m_window.addWidget(m_menus.get());
    }
    if (!m_menus->rootObject())
        load("Menus", {{"shell", QVariant::fromValue(&m_shell)}}, *m_menus);
    return m_menus.get();
}

// The widget itself is kept, because Qt 6.4's software backend would leak its textures.
void QmlPages::unloadMenus() {
    if (!m_menus || !m_menus->rootObject())
        return;
    m_menus->setSource({});
    m_menus->quickWindow()->releaseResources();
    // Textures are freed by the next frame.
    m_menus->grabFramebuffer();
}

bool QmlPages::isMenus(const QWidget* page) const {
    return page == m_menus.get();
}

void QmlPages::showBigScreen() {
    if (!m_bigScreen) {
        m_bigScreen = std::make_unique<BigScreenWindow>(m_engine);
        load("BigScreen", {{"host", QVariant::fromValue(m_shell.host())}}, *m_bigScreen);
        m_bigScreen->resize(QSize(1280, 720).boundedTo(m_window.screen()->availableSize()));
        QList<QScreen*> others = QGuiApplication::screens();
        others.removeOne(m_window.screen());
        if (!others.isEmpty()) {
            m_bigScreen->move(others.front()->geometry().topLeft());
            m_bigScreen->setWindowState(Qt::WindowFullScreen);
        }
    }
    m_bigScreen->show();
    m_bigScreen->raise();
    m_bigScreen->activateWindow();
}

void QmlPages::loadHud(GamePage& page) {
    if (page.focusProxy())
        return;
    auto* hud = new QQuickWidget(&m_engine, &page);
    load("GameOverlay",
         {{"runner", QVariant::fromValue(&page.runner())},
          {"preferences", QVariant::fromValue(m_shell.preferences())},
          {"join", QVariant::fromValue(m_shell.join())}},
         *hud);
    page.setHud(hud);
}

} // namespace fuseyard
