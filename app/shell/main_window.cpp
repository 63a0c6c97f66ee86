#include "app/shell/main_window.h"

#include "app/shell/latin_shortcuts.h"
#include "app/shell/map_sharing.h"
#include "app/shell/server_shutdown.h"
#include "app/shell/utf8_locale.h"
#include "editor/canvas/map_view.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/manual_window.h"

#include <QLoggingCategory>
#include <QMimeData>
#include <QQuickWindow>
#include <QScreen>
#include <QShortcut>
#include <QStatusBar>

namespace fuseyard {

void MainWindow::prepareProcess() {
    replaceCLocaleWithUtf8();
    // If Qt Quick uses OpenGL, a QGraphicsView in the same window draws several times slower on a machine without a
    // GPU.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // Fuseyard plays no video. Without these, newer versions of Qt probe every video accelerator before the first
    // sound, and report on each. A comma is an empty list.
    qputenv("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", ",");
    qputenv("QT_FFMPEG_ENCODING_HW_DEVICE_TYPES", ",");
    QLoggingCategory::setFilterRules("qt.multimedia.ffmpeg*.info=false");
}

MainWindow::MainWindow(const UserFolders& folders)
    : m_shell(folders, m_sprites), m_editor(m_sprites, m_editorAudio, folders.data + "/drafts"),
      m_game(m_sprites, m_shell.preferences()->bindings(), m_shell.gamepads(), *m_shell.storage()),
      m_together(m_pages, m_shell, m_editor, m_opener, folders.data + "/outbox"),
      m_gamepadNavigation(
          m_shell.gamepads(), *this, [this] { return gamepadContext(); }, [this] { showMenu(Shell::Start); }) {
    connectPreferences();
    connectNavigation();
    connectHostPanel();
    new LatinShortcuts(*this);
    new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/logo.svg"));
    setMinimumSize(880, 560);
    // The size of the frame is not known before the window is shown, so it is estimated.
    constexpr QMargins frame(8, 40, 8, 8);
    resize(QSize(1280, 720).boundedTo(screen()->availableSize().shrunkBy(frame)));
    restoreGeometry(m_shell.preferences()->value("window/geometry").toByteArray());
}

MainWindow::~MainWindow() {
    // The editor signals while it closes its maps, and by then the members that were declared after it are gone.
    m_editor.disconnect(this);
}

void MainWindow::connectPreferences() {
    Preferences* preferences = m_shell.preferences();
    const auto showStoringError = [this](const Diagnostic& error) {
        showError(this, tr("Your settings could not be stored. They apply until you quit."), error);
    };
    connect(preferences, &Preferences::storingFailed, this, showStoringError, Qt::QueuedConnection);

    const auto applyVolumes = [this, preferences] {
        m_game.runner().gameAudio().setVolumes(preferences->volumes());
        m_editorAudio.setMasterVolume(preferences->volumes().master);
    };
    connect(preferences, &Preferences::changed, this, applyVolumes);
    applyVolumes();
    connect(&m_game.runner(), &GameRunner::started, preferences,
            [this, preferences] { preferences->useMap(m_game.runner().session()->content()); });

    const auto showRecentFiles = [this, preferences] { m_editor.setRecentFiles(preferences->recentFiles()); };
    connect(&m_editor, &Editor::saved, this,
            [this](const QString& path, const Map& map) { m_shell.recentMaps().add(path, map); });
    connect(preferences, &Preferences::recentFilesChanged, this, showRecentFiles);
    showRecentFiles();

    connect(&m_editor, &Editor::rememberedStateChanged, this,
            [this, preferences] { preferences->store("editor/state", m_editor.rememberedState()); });
    m_editor.restoreRememberedState(preferences->value("editor/state").toMap());
}

void MainWindow::connectNavigation() {
    // These two are queued, because a page must not be changed or closed from inside one of its QML handlers.
    connect(&m_shell, &Shell::quitRequested, this, &MainWindow::close, Qt::QueuedConnection);
    connect(&m_shell, &Shell::editorRequested, &m_pages, &PageSwitcher::showEditor, Qt::QueuedConnection);

    connect(&m_shell, &Shell::manualRequested, this, [this] { ManualWindow::open(*this, {}); });
    connect(&m_opener, &FileOpener::ghostChosen, &m_exchange, &FileExchange::importGhost);
    connect(&m_editor, &Editor::homeRequested, this, [this] { showMenu(Shell::Start); });
    connect(&m_editor, &Editor::currentChanged, this, [this] {
        m_shell.setEditedTitle(m_editor.view() ? m_editor.view()->document().title() : QString());
        updateTitle();
    });
    connect(&m_pages, &PageSwitcher::pageChanged, this, &MainWindow::updateTitle);
    connect(&m_game.runner(), &GameRunner::started, this, &MainWindow::updateTitle);
}

void MainWindow::connectHostPanel() {
    HostController* host = m_shell.host();
    connect(&m_editor, &Editor::hostingRequested, this, [this, host](const QString& name, const Map& map) {
        host->uploader().host(name, map);
        showMenu(Shell::Host);
        m_shell.setReturnsToEditor(true);
    });
    connect(&m_editor, &Editor::hostedMapSaved, this, [this, host](const QString& name, Map map) {
        if (!host->running())
            m_editor.statusBar()->showMessage(tr("Saved. The server is stopped, and keeps the old version."), 8000);
        else if (m_editor.confirmSending(map))
            host->uploader().update(name, map);
    });
    connect(&host->uploader(), &MapUploader::updated, this,
            [this](const QString& message) { m_editor.statusBar()->showMessage(message, 8000); });
    connect(host, &HostController::bigScreenRequested, this, [this] { m_qml.showBigScreen(); });
    connect(&m_editor, &Editor::submissionRequested, this,
            [this](MapView* view) { submitToServer(m_shell, m_editor, *view); });
    connect(&m_editor, &Editor::playStatisticsRequested, this,
            [this](MapView* view) { showHowItIsPlayed(m_shell, m_editor, *view); });
}

void MainWindow::offerRecovery() {
    m_together.resumeUnsent();
    if (m_editor.offerRecovery())
        m_pages.showEditor();
}

GamepadNavigation::Context MainWindow::gamepadContext() {
    using Context = GamepadNavigation::Context;
    if (m_pages.isEditorShown())
        return Context::Editor;
    if (!m_pages.isGameShown() || m_game.runner().overlay() != GameRunner::NoOverlay)
        return Context::Menus;
    return m_game.runner().kind() == GameRunner::Replay ? Context::Replay : Context::Play;
}

void MainWindow::updateTitle() {
    QString subject;
    MapView* view = m_editor.view();
    if (view && m_pages.isEditorShown())
        subject = view->document().title() + (view->document().modified() ? " •" : "");
    else if (const Session* session = m_game.runner().session())
        subject = session->content().map.name;
    // Qt reads "[*]" in a title as a placeholder, unless it is doubled.
    subject.replace("[*]", "[*][*]");
    setWindowTitle(subject.isEmpty() ? QString("Fuseyard") : subject + " - Fuseyard");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    LocalServer& server = m_shell.host()->localServer();
    if (!confirmDisconnectingPlayers(*this, server) || !m_editor.confirmClosingAll() ||
        !stopServerKeepingHistory(*this, server)) {
        event->ignore();
        return;
    }
    event->accept();
    m_shell.recentMaps().update();
    m_shell.preferences()->store("window/geometry", saveGeometry());
    m_shell.preferences()->store("editor/state", m_editor.rememberedState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            open(url.toLocalFile());
}

} // namespace fuseyard
