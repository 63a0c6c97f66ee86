#include "app/play/game_page.h"

#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWidget>

namespace fuseyard {
namespace {

std::optional<Cheat> cheatOf(int key) {
    const int place = key - Qt::Key_1;
    return place >= 0 && place < cheatCount ? std::optional(static_cast<Cheat>(place)) : std::nullopt;
}

/// Where an item and its children draw.
QRegion inkOf(const QQuickItem& item) {
    if (!item.isVisible())
        return {};
    // A text field's bounding rectangle is that of its text, without its background.
    if (item.flags().testFlag(QQuickItem::ItemHasContents))
        return item.mapRectToScene(item.boundingRect() | QRectF({}, item.size())).toAlignedRect();
    QRegion region;
    for (const QQuickItem* child : item.childItems())
        region += inkOf(*child);
    return region;
}

} // namespace

GamePage::GamePage(SpriteCache& sprites, const KeyBindings& bindings, Gamepads& pads, Library& library, QWidget* parent)
    : QWidget(parent), m_view(sprites, this), m_runner(m_view, bindings, pads, library) {
    m_view.viewport()->installEventFilter(this);
}

GamePage::~GamePage() {
    // Its bindings refer to the runner, which goes before Qt deletes a widget's children.
    delete m_hud;
    m_view.viewport()->removeEventFilter(this);
}

void GamePage::setHud(QQuickWidget* hud) {
    m_hud = hud;
    hud->setClearColor(Qt::transparent);
    hud->setAttribute(Qt::WA_TranslucentBackground);
    hud->setGeometry(rect());
    hud->installEventFilter(this);
    // Blending the HUD's empty parts over every frame would cost as much as drawing the level.
    connect(
        hud->quickWindow(), &QQuickWindow::afterRendering, hud, [hud] { hud->setMask(inkOf(*hud->rootObject())); },
        Qt::QueuedConnection);
    hud->show();
    setFocusProxy(hud);
}

void GamePage::resizeEvent(QResizeEvent*) {
    m_view.setGeometry(rect());
    if (m_hud)
        m_hud->setGeometry(rect());
}

bool GamePage::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_hud) {
        const bool down = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        if (!down && event->type() != QEvent::MouseButtonRelease)
            return false;
        m_runner.keyboard().setButton(static_cast<const QMouseEvent*>(event)->button(),
                                      down && m_runner.overlay() == GameRunner::NoOverlay);
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate)
        m_runner.keyboard().releaseAll();
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || !m_runner.session())
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const bool pressed = event->type() == QEvent::KeyPress;
    if (pressed && !key.isAutoRepeat() && (pressButton(key) || runCommand(KeyPress(key))))
        return true;
    if (m_runner.overlay() != GameRunner::NoOverlay)
        return false;
    if (pressed && m_runner.kind() == GameRunner::Playtest && (!key.isAutoRepeat() || key.key() == Qt::Key_F4) &&
        steerPlaytest(KeyPress(key).command()))
        return true;
    if (m_runner.kind() == GameRunner::Watching)
        return !pressed || steerPlayback(KeyPress(key).command());
    if (pressed)
        m_runner.keyboard().press(key);
    else
        m_runner.keyboard().release(key);
    return true;
}

bool GamePage::pressButton(const QKeyEvent& key) {
    const int digit = KeyPress(key).command() - Qt::Key_0;
    if (!key.modifiers().testFlag(Qt::AltModifier) || digit < 1 || digit > 9 ||
        m_runner.overlay() != GameRunner::NoOverlay)
        return false;
    if (const QString button = m_runner.hud()->buttonOf(digit); !button.isEmpty())
        m_runner.click(button);
    return true;
}

bool GamePage::runCommand(const KeyPress& press) {
    const int key = press.command();
    const GameRunner::Overlay overlay = m_runner.overlay();
    const bool inPlay = overlay == GameRunner::NoOverlay;
    const bool atResults = overlay == GameRunner::Results;
    if (key == Qt::Key_F1)
        m_runner.setOverlay(overlay == GameRunner::Help ? GameRunner::NoOverlay : GameRunner::Help);
    else if (key == Qt::Key_F6)
        m_runner.quickSave();
    else if (key == Qt::Key_F9)
        m_runner.quickLoad();
    else if (key == Qt::Key_Escape && inPlay && m_runner.kind() == GameRunner::Playtest)
        emit m_runner.leaveRequested();
    else if ((key == Qt::Key_Escape || key == Qt::Key_F10) && inPlay)
        m_runner.setOverlay(GameRunner::Menu);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && inPlay && m_runner.kind() == GameRunner::Online &&
             !m_runner.isBound(press))
        m_runner.setOverlay(GameRunner::Chat);
    else if (key == Qt::Key_K && (inPlay || overlay == GameRunner::CareerSheet) && m_runner.hasCareer() &&
             !m_runner.isBound(press))
        m_runner.setOverlay(inPlay ? GameRunner::CareerSheet : GameRunner::NoOverlay);
    else if (key == Qt::Key_Tab && inPlay && m_runner.kind() == GameRunner::Online && !m_runner.isBound(press))
        m_view.worldScene().watchNext(m_runner.session()->world());
    else if (const auto cheat = cheatOf(key);
             cheat && (inPlay || (atResults && m_runner.kind() != GameRunner::Online)) && !m_runner.isBound(press))
        m_runner.cheat(*cheat);
    else
        return false;
    return true;
}

bool GamePage::steerPlaytest(int key) {
    if (key == Qt::Key_F2)
        m_runner.setHitboxes(!m_runner.hitboxes());
    else if (key == Qt::Key_F3)
        m_runner.pace()->toggleSlowMotion();
    else if (key == Qt::Key_F4)
        m_runner.stepOneTick();
    else if (key == Qt::Key_F8)
        m_runner.pace()->setPaused(!m_runner.pace()->paused());
    else if (key == Qt::Key_F5)
        m_runner.restart();
    else
        return false;
    return true;
}

bool GamePage::steerPlayback(int key) {
    constexpr double secondsPerKey = 5;
    if (key == Qt::Key_Space || key == Qt::Key_P)
        m_runner.pace()->setPaused(!m_runner.pace()->paused());
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_runner.pace()->seek(m_runner.pace()->position() + (key == Qt::Key_Left ? -secondsPerKey : secondsPerKey));
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_runner.pace()->setSpeed(m_runner.pace()->speed() * (key == Qt::Key_Up ? 2 : 0.5));
    else if (key == Qt::Key_Home)
        m_runner.pace()->seek(0);
    return true;
}

} // namespace fuseyard
