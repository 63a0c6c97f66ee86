#include "app/shell/qml_pages.h"

#include "app/play/game_page.h"

#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWidget>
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
