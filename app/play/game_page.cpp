#include "app/play/game_page.h"

#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWidget>

namespace fuseyard {
namespace {

/// Returns the region in which an item and its children draw.
QRegion paintedRegionOf(const QQuickItem& item) {
    if (!item.isVisible())
        return {};
    // A text field's bounding rectangle is that of its text, without its background.
    if (item.flags().testFlag(QQuickItem::ItemHasContents))
        return item.mapRectToScene(item.boundingRect() | QRectF({}, item.size())).toAlignedRect();
    QRegion region;
    for (const QQuickItem* child : item.childItems())
        region += paintedRegionOf(*child);
    return region;
}

} // namespace

GamePage::GamePage(SpriteCache& sprites, const KeyBindings& bindings, Gamepads& pads, PlayerStorage& storage,
                   QWidget* parent)
    : QWidget(parent), m_view(sprites, this), m_runner(m_view, bindings, pads, storage) {
    m_view.viewport()->installEventFilter(this);
    connect(&m_runner, &GameRunner::started, this, &GamePage::layOut);
}

GamePage::~GamePage() {
    // The HUD's bindings refer to the runner, which is destroyed before Qt deletes this widget's children.
    delete m_hud;
    m_view.viewport()->removeEventFilter(this);
}

void GamePage::setHud(QQuickWidget* hud) {
    Q_ASSERT(hud->parentWidget() == this);
    m_hud = hud;
    hud->setClearColor(Qt::transparent);
    hud->setAttribute(Qt::WA_TranslucentBackground);
    hud->setGeometry(rect());
    hud->installEventFilter(this);
    // Blending the HUD's empty parts over every frame would cost as much as drawing the level.
    connect(
        hud->quickWindow(), &QQuickWindow::afterRendering, hud,
        [hud] { hud->setMask(paintedRegionOf(*hud->rootObject())); }, Qt::QueuedConnection);
    hud->show();
    setFocusProxy(hud);
}

void GamePage::layOut() {
    m_view.setGeometry(rect().adjusted(0, 0, 0, -m_runner.barHeight()));
    if (m_hud)
        m_hud->setGeometry(rect());
}

bool GamePage::eventFilter(QObject* watched, QEvent* event) {
    return watched == m_hud ? handleHudEvent(*event) : handleViewEvent(*event);
}

bool GamePage::handleViewEvent(const QEvent& event) {
    const bool pressed = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (!pressed && event.type() != QEvent::MouseButtonRelease)
        return false;
    const Qt::MouseButton button = static_cast<const QMouseEvent&>(event).button();
    m_runner.keyboard().setButton(button, pressed && m_runner.overlay() == GameRunner::NoOverlay);
    return true;
}

bool GamePage::handleHudEvent(const QEvent& event) {
    if (event.type() == QEvent::FocusOut || event.type() == QEvent::WindowDeactivate)
        m_runner.keyboard().releaseAll();
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease)
        return false;
    return m_keys.handle(static_cast<const QKeyEvent&>(event));
}

} // namespace fuseyard
