#include "app/shell/game_launcher.h"

#include "editor/dialogs/dialogs.h"
#include "gamecore/base/indexing.h"

#include <QRandomGenerator>

namespace fuseyard {

GameLauncher::GameLauncher(QWidget& window, PageSwitcher& pages, Shell& shell, Editor& editor, GameRunner& runner)
    : m_window(window), m_pages(pages), m_shell(shell), m_editor(editor), m_runner(runner) {
    // These two are queued, because a page must not be changed from inside one of its QML handlers.
    connect(&shell, &Shell::playRequested, this, &GameLauncher::playFromMenu, Qt::QueuedConnection);
    connect(&runner, &GameRunner::leaveRequested, this, &GameLauncher::leaveGame, Qt::QueuedConnection);

    connect(&editor, &Editor::playtestRequested, this, &GameLauncher::playtest);
    connect(&editor, &Editor::watchRequested, this, &GameLauncher::watch);
    connect(shell.host(), &HostController::watchRequested, this,
            [this](const Recording& recording) { watch(recording); });
    connect(shell.host(), &HostController::trialRequested, this,
            [this](const ContentPtr& content) { play(content, {}, {content->mode->usualBots}); });
    connect(&runner, &GameRunner::scriptLogged, this, [this](const ScriptLogLine& logLine) {
        if (m_runner.kind() == GameRunner::Playtest)
            m_editor.addToConsole(logLine);
    });
}

void GameLauncher::playFromMenu(const QString& path, const QString& mode, const QStringList& characters, int bots,
                                int strength) {
    const Map* map = m_shell.localMaps()->find(path);
    Q_ASSERT(map);
    if (const auto content = buildContent(*map, {mode}))
        play(*content, characters, {bots, static_cast<Strength>(std::max(0, strength))});
    else
        showError(&m_window, tr("The map cannot be played."), content.error());
}

void GameLauncher::play(const ContentPtr& chosen, const QStringList& characters, BotSeats bots) {
    const ContentPtr content = withAllowedFiles(chosen);
    std::vector<JoinCommand> players = playersOf(*content, characters);
    players.front().career = m_shell.storage()->career(content->mode->name);
    if (bots.count > 0)
        players.resize(static_cast<std::size_t>(std::max(1, countOf(characters))));
    const Countdown countdown = countdownOf(*content, countOf(players) + bots.count);
    World world = startWorld(*content, players, QRandomGenerator::global()->generate(), countdown, bots);
    m_pages.showGame().play(content, std::move(world), GameRunner::Offline);
}

void GameLauncher::resume(SavedGame saved) {
    m_pages.showGame().play(saved.content, std::move(saved.world), GameRunner::Offline);
}

void GameLauncher::watch(Recording recording, const QString& caption) {
    const bool cameFromEditor = m_pages.isEditorShown();
    m_pages.showGame().watch(std::move(recording), {caption, cameFromEditor});
}

void GameLauncher::playtest(const Playtest& request) {
    auto start = m_playtester.begin(request, [this](const Content& content) { return playersOf(content, {}); });
    if (!start) {
        showError(&m_window, tr("The map cannot be played."), start.error());
        return;
    }
    m_runner.saves()->setPlaytestedDocument(m_playtester.documentKeys());
    m_pages.showGame().play(start->content, std::move(start->world), GameRunner::Playtest, std::move(start->trail));
    if (request.start != Playtest::Start::Resumed)
        m_editor.clearConsole();
    if (request.start == Playtest::Start::Anew)
        m_runner.previewTitleCard();
    m_playtester.reloadScriptsOnChange(m_runner);
    m_playtester.applyHeadStart(m_runner);
    m_playtester.showWorstProblem(m_runner);
}

void GameLauncher::leaveGame() {
    if (m_runner.kind() == GameRunner::Playtest && m_runner.session())
        m_playtester.end(m_runner, m_editor);
    if (m_runner.returnsToEditor())
        m_pages.showEditor();
    else
        m_pages.showMenu(m_shell.screen());
}

std::vector<JoinCommand> GameLauncher::playersOf(const Content& content, const QStringList& characters) {
    const auto available = charactersOf(content);
    Q_ASSERT(!available.empty());
    std::vector<JoinCommand> players;
    for (int seat = 0; seat < std::max(countOf(characters), content.mode->leastPlayers); ++seat) {
        const QString name = seat == 0 ? m_shell.preferences()->playerName() : tr("Player %1").arg(seat + 1);
        const QString defaultCharacter = at(available, seat % countOf(available))->name;
        players.push_back({name, characters.value(seat, defaultCharacter)});
    }
    return players;
}

ContentPtr GameLauncher::withAllowedFiles(const ContentPtr& content) {
    if (content->source.outsideFiles.empty())
        return content;
    Map map = content->source;
    m_editor.askAboutOutsideFiles(map);
    return buildContent(map, content->options).value_or(content);
}

} // namespace fuseyard
