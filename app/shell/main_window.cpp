#include "app/shell/main_window.h"

#include "app/play/latin_shortcuts.h"
#include "editor/canvas/map_view.h"
#include "editor/commands/opening.h"
#include "editor/dialogs/dialogs.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/replay/recording_file.h"

#include <QMimeData>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QScreen>
#include <QShortcut>
#include <QStatusBar>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fuseyard {

void MainWindow::prepareProcess() {
    // Beside OpenGL Qt Quick, a QGraphicsView takes several times as long to draw on a machine without a GPU.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

MainWindow::MainWindow(const UserFolders& folders)
    : m_shell(folders, m_sprites), m_editor(m_sprites, folders.data + "/drafts"),
      m_game(m_sprites, m_shell.preferences()->bindings(), m_shell.gamepads(), *m_shell.library()),
      m_padSteering(m_shell.gamepads(), *this, [this] { return scene(); }, [this] { showMenu(Shell::Start); }) {
    Preferences* preferences = m_shell.preferences();
    m_game.runner().speaker().setVolumes(preferences->volumes());
    connect(preferences, &Preferences::changed, this,
            [this, preferences] { m_game.runner().speaker().setVolumes(preferences->volumes()); });

    connect(
        preferences, &Preferences::storingFailed, this,
        [this](const Diagnostic& error) {
            showError(this, tr("Your settings could not be stored. They hold until you quit."), error);
        },
        Qt::QueuedConnection);

    addWidget(&m_editor);
    addWidget(&m_game);
    connectShell();
    connectEditor();
    connectLink();
    connectHost();
    connect(&m_game.runner(), &GameRunner::leaveRequested, this, &MainWindow::leaveGame, Qt::QueuedConnection);
    connect(&m_game.runner(), &GameRunner::began, this, &MainWindow::showTitle);
    new LatinShortcuts(*this);
    new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/logo.svg"));
    setMinimumSize(880, 560);
    // The size of its frame is not known before it is shown.
    constexpr QMargins frame(8, 40, 8, 8);
    resize(QSize(1280, 720).boundedTo(screen()->availableSize().shrunkBy(frame)));
    restoreGeometry(preferences->value("window/geometry").toByteArray());
}

MainWindow::~MainWindow() {
    m_editor.disconnect(this);
    m_shell.join()->link().disconnect(this);
}

void MainWindow::connectShell() {
    // Queued: these open dialogs and change screens, which must not happen inside a QML handler.
    const auto later = [this](auto signal, auto slot) { connect(&m_shell, signal, this, slot, Qt::QueuedConnection); };
    later(&Shell::newRequested, &MainWindow::createMap);
    later(&Shell::openRequested, &MainWindow::open);
    later(&Shell::browseRequested, &MainWindow::browse);
    later(&Shell::quitRequested, &MainWindow::close);
    later(&Shell::editorRequested, [this] { showPage(&m_editor); });
    later(&Shell::playRequested,
          [this](const QString& path, const QString& mode, const QStringList& characters, int bots, int strength) {
              if (const auto content = buildContent(*m_shell.shelf()->find(path), {mode}))
                  play(*content, characters, {bots, static_cast<Strength>(std::max(0, strength))});
              else
                  showError(this, tr("The map cannot be played."), content.error());
          });
}

void MainWindow::connectEditor() {
    connect(&m_editor, &Editor::newRequested, this, &MainWindow::createMap);
    connect(&m_editor, &Editor::openRequested, this, &MainWindow::open);
    connect(&m_editor, &Editor::homeRequested, this, [this] { showMenu(Shell::Start); });
    connect(&m_editor, &Editor::playtestRequested, this, &MainWindow::playtest);

    connect(&m_game.runner(), &GameRunner::remarked, this, [this](const ScriptLogLine& logLine) {
        if (m_game.runner().kind() == GameRunner::Playtest)
            m_editor.addToConsole(logLine);
    });
    connect(&m_editor, &Editor::watchRequested, this, &MainWindow::watch);
    connect(&m_editor, &Editor::saved, m_shell.preferences(), &Preferences::addRecentFile);
    const auto showRecentFiles = [this] { emit m_editor.recentFilesChanged(m_shell.preferences()->recentFiles()); };
    connect(m_shell.preferences(), &Preferences::recentFilesChanged, this, showRecentFiles);
    showRecentFiles();
    connect(&m_editor, &Editor::rememberedStateChanged, this,
            [this] { m_shell.preferences()->store("editor/state", m_editor.rememberedState()); });
    m_editor.restoreRememberedState(m_shell.preferences()->value("editor/state").toMap());
    connect(&m_editor, &Editor::currentChanged, this, [this] {
        m_shell.setEditing(m_editor.view() ? m_editor.view()->document().title() : QString());
        showTitle();
    });
}

void MainWindow::connectLink() {
    GameClient& link = m_shell.join()->link();
    connect(&link, &GameClient::stateChanged, this, [this, &link] {
        if (link.state() == GameClient::State::Playing && m_game.runner().session() != link.replica().get())
            showGame().follow(link.replica(), link.accepted().role == 0);
        else if (link.state() != GameClient::State::Playing && currentWidget() == &m_game &&
                 m_game.runner().kind() == GameRunner::Online)
            showMenu(m_shell.screen() == Shell::Host ? Shell::Host : Shell::Join);
    });
    connect(&link, &GameClient::refused, this, [this](const QString& cause) {
        if (currentWidget() == &m_game && m_game.runner().kind() == GameRunner::Online)
            emit m_game.runner().noticed(tr("Refused: %1.").arg(cause));
    });
    const auto showChat = [this](const QString& line) {
        if (const Session* session = m_game.runner().session(); session && m_game.runner().kind() == GameRunner::Online)
            m_game.runner().hud()->addChat(line, *session);
    };
    connect(&link, &GameClient::chatted, this,
            [showChat](const QString& from, const QString& text) { showChat(from + ": " + text); });
    connect(&link, &GameClient::announced, this, [this, showChat](const QString& text) {
        showChat(text);
        emit m_game.runner().noticed(text);
    });
    connect(&link, &GameClient::noticed, &m_game.runner(), &GameRunner::noticed);
}

void MainWindow::connectHost() {
    HostController* panel = m_shell.host();
    connect(&m_editor, &Editor::hostingRequested, this, &MainWindow::host);
    connect(&m_editor, &Editor::hostedMapSaved, panel, &HostController::updateMap);
    connect(panel, &HostController::mapUpdated, this,
            [this](const QString& news) { m_editor.statusBar()->showMessage(news, 8000); });
    connect(panel, &HostController::watchRequested, this, &MainWindow::watch);
    connect(panel, &HostController::exportRequested, this, &MainWindow::exportList, Qt::QueuedConnection);
}

void MainWindow::open(const QString& path) {
    const QString chosen = path.isEmpty() ? askMapToOpen(this) : path;
    if (chosen.isEmpty())
        return;
    Result<> result;
    if (chosen.endsWith(savedGameSuffix))
        result = openSavedGame(chosen).map(
            [&](SavedGame&& saved) { showGame().play(saved.content, std::move(saved.world), GameRunner::Alone); });
    else if (chosen.endsWith(recordingSuffix))
        result = openRecording(chosen).map([&](Recording&& recording) { watch(std::move(recording)); });
    else if (const auto opened = openAsking(this, chosen))
        edit(*opened, chosen);
    if (!result)
        showError(this, tr("The file cannot be opened. It was left as it is."), result.error());
}

void MainWindow::edit(const OpenedMap& opened, const QString& source) {
    m_editor.open(opened, source);
    showPage(&m_editor);
    m_qml.unloadMenus();
#ifdef __GLIBC__
    // Reading a large map leaves tens of megabytes of freed text between its tiles.
    malloc_trim(0);
#endif
    if (!source.isEmpty() && !source.startsWith(u':') && QFileInfo::exists(source))
        m_shell.preferences()->addRecentFile(source);
    // A missing image has a notice of its own, which can locate it.
    Warnings warnings = opened.warnings;
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        return std::ranges::any_of(opened.map.tilesets, [&](const MapTileset& entry) {
            return !entry.tileset->path.isEmpty() &&
                   entry.tileset->image.value_or(TileImage()).file.path == warning.file;
        });
    });
    if (opened.guessed && !m_editor.view()->document().modified())
        m_editor.askImportChoices(*m_editor.view(), true);
    showWarnings(this, tr("The map is open, but mind this:"), warnings);
}

void MainWindow::createMap(const QString& game) {
    builtin::starterMap(game).map([this](const Map& map) { edit({map}, {}); });
    m_shell.setScreen(Shell::Start);
}

std::vector<JoinCommand> MainWindow::playersOf(const Content& content, const QStringList& characters) {
    const auto usual = charactersOf(content);
    std::vector<JoinCommand> players;
    for (int seat = 0; seat < std::max(countOf(characters), content.mode->leastPlayers); ++seat)
        players.push_back({seat == 0 ? m_shell.preferences()->playerName() : tr("Player %1").arg(seat + 1),
                           characters.value(seat, at(usual, seat % countOf(usual))->name)});
    return players;
}

ContentPtr MainWindow::withAllowedFiles(const ContentPtr& content) {
    if (content->source.outsideFiles.empty())
        return content;
    Map map = content->source;
    m_editor.askAboutOutsideFiles(map);
    return buildContent(map, content->options).value_or(content);
}

void MainWindow::play(const ContentPtr& chosen, const QStringList& characters, BotSeats bots) {
    const ContentPtr content = withAllowedFiles(chosen);
    auto players = playersOf(*content, characters);
    players.front().career = m_game.runner().library()->career(content->mode->name);
    if (bots.count > 0)
        players.resize(static_cast<std::size_t>(std::max(1, countOf(characters))));
    const Countdown countdown = countdownOf(*content, countOf(players) + bots.count);
    showGame().play(content, startWorld(*content, players, QRandomGenerator::global()->generate(), countdown, bots),
                    GameRunner::Alone);
}

void MainWindow::playtest(const Playtest& request) {
    auto start = m_playtester.begin(request, [this](const Content& content) { return playersOf(content, {}); });
    if (!start)
        return showError(this, tr("The map cannot be played."), start.error());
    showGame().play(start->content, std::move(start->world), GameRunner::Playtest, std::move(start->trail));
    if (request.start != Playtest::Start::Resumed)
        m_editor.clearConsole();
    m_playtester.followFiles(m_game.runner());
    m_playtester.warn(m_game.runner());
}

void MainWindow::offerRecovery() {
    if (m_editor.offerRecovery())
        showPage(&m_editor);
}

void MainWindow::watch(Recording recording) {
    m_watchesForEditor = currentWidget() == &m_editor;
    showGame().watch(std::move(recording));
}

void MainWindow::host(const QString& name, const Map& map) {
    m_shell.host()->hostMap(name, map);
    showMenu(Shell::Host);
}

void MainWindow::exportList(const QString& name, const QByteArray& csv) {
    const QString path = askFileToSave(this, tr("Export"), name + ".csv", ".csv");
    // By the mark, spreadsheets know that it is UTF-8.
    if (const Result<> written = path.isEmpty() ? Result<>() : writeFile(path, "\xef\xbb\xbf" + csv); !written)
        showError(this, tr("The list cannot be exported."), written.error());
}

void MainWindow::browse() {
    const QString path = askMapToOpen(this);
    if (path.isEmpty())
        return;
    const Result<> result =
        m_shell.screen() == Shell::Host
            ? openMap(path).map([&](OpenedMap&& opened) {
                  if (m_editor.confirmSending(opened.map))
                      m_shell.host()->addMap(mapNameOf(path), opened.map);
              })
            : m_shell.shelf()->add(path).map([&](const QVariantMap& record) { emit m_shell.mapChosen(record); });
    if (!result)
        showError(this, tr("The file cannot be opened. It was left as it is."), result.error());
}

GameRunner& MainWindow::showGame() {
    GameRunner& runner = m_game.runner();
    m_qml.loadHud(m_game);
    if (runner.session() && runner.kind() == GameRunner::Online)
        m_shell.join()->leave();
    showPage(&m_game);
    return runner;
}

void MainWindow::leaveGame() {
    const GameRunner::Kind kind = m_game.runner().kind();
    if (kind == GameRunner::Playtest && m_game.runner().session())
        m_playtester.end(m_game.runner(), m_editor);
    if (kind == GameRunner::Playtest || (kind == GameRunner::Watching && m_watchesForEditor))
        showPage(&m_editor);
    else
        showMenu(m_shell.screen());
}

void MainWindow::showMenu(Shell::Screen screen) {
    m_shell.setScreen(screen);
    showPage(m_qml.loadMenus());
}

void MainWindow::showPage(QWidget* page) {
    const bool leavesMatch = page != &m_game && m_game.runner().session() &&
                             m_game.runner().session() == m_shell.join()->link().replica().get();
    if (page != &m_game)
        m_game.runner().stop();
    setCurrentWidget(page);
    m_shell.setShown(m_qml.isMenus(page));
    page->setFocus();
    showTitle();
    if (leavesMatch)
        m_shell.join()->leave();
}

PadSteering::Scene MainWindow::scene() {
    using enum PadSteering::Scene;
    if (currentWidget() != &m_game || m_game.runner().overlay() != GameRunner::NoOverlay)
        return currentWidget() == &m_editor ? Editor : Menus;
    return m_game.runner().kind() == GameRunner::Watching ? Playback : Play;
}

void MainWindow::showTitle() {
    QString subject;
    if (MapView* view = m_editor.view(); view && currentWidget() == &m_editor)
        subject = view->document().title() + (view->document().modified() ? " •" : "");
    else if (const Session* session = m_game.runner().session())
        subject = session->content().map.name;
    // Qt reads "[*]" in a title as a placeholder, unless it is doubled.
    setWindowTitle(subject.isEmpty() ? QString("Fuseyard") : subject.replace("[*]", "[*][*]") + " - Fuseyard");
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const int guests = m_shell.host()->attendance();
    const auto hostAgrees = [&] {
        return PlainMessageBox(QMessageBox::Warning,
                               tr("Quitting stops your server. Players connected: %1. Quit?").arg(guests),
                               QMessageBox::Yes | QMessageBox::Cancel, this)
                   .exec() == QMessageBox::Yes;
    };
    event->setAccepted((guests <= 0 || hostAgrees()) && m_editor.confirmClosingAll());
    if (!event->isAccepted())
        return;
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
