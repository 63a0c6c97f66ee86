#include "app/shell/playtester.h"

#include "gamecore/autotile/baking.h"
#include "gamecore/base/indexing.h"
#include "gamecore/session/playtest.h"

#include <QFileInfo>

namespace fuseyard {

namespace {

/// Returns the document's map as a game's content has it.
Map sourceOf(const Document& document) {
    return withRuleObjects(document.map(), document.prefabs()).value_or(document.map());
}

bool differOnlyInFiles(Map first, const Map& second) {
    first.files = second.files;
    first.nearby = second.nearby;
    return first == second;
}

/// Returns the path of the document's file, which stays the same when the map is opened again. A map that was imported
/// from a format that cannot be written has only its source, and a new or built-in one has only its identity.
QString quickSaveKeyOf(const Document& document) {
    const QString& saved = document.location().path;
    const QString path = QFileInfo(saved.isEmpty() ? document.source() : saved).canonicalFilePath();
    const bool hasFile = !path.isEmpty() && !path.startsWith(u':');
    return hasFile ? path : document.identity().toString();
}

} // namespace

Result<Playtester::Start> Playtester::begin(const Playtest& playtest,
                                            const std::function<std::vector<JoinCommand>(const Content&)>& playersOf) {
    const Document& document = playtest.view->document();
    const bool resumes = playtest.start == Playtest::Start::Resumed && playtest.view == m_view;
    const SavedGame* stopped = resumes && m_stoppedGame ? &*m_stoppedGame : nullptr;
    int level = document.levelIndex();
    if (stopped && hasIndex(document.map().levels, stopped->world.match.level))
        level = stopped->world.match.level;
    m_view = playtest.view;
    noteKeyOf(document);
    PlayOptions options{.level = level};
    // A designer may explore for longer than a race usually lasts.
    if (constexpr auto limit = "match.race-seconds"; !document.map().settings.contains(limit))
        options.settings[limit] = "0";
    const auto content = buildContent(document.map(), options);
    if (!content)
        return failure(content.error());
    if (stopped)
        return resume(*content, *stopped);
    return Start{*content, newWorld(playtest, **content, playersOf(**content)), {}};
}

void Playtester::noteKeyOf(const Document& document) {
    QStringList& keys = m_documentKeys[document.identity()];
    keys.prepend(quickSaveKeyOf(document));
    keys.removeDuplicates();
}

/// Keeps as much of the stopped game as the edits since then allow.
Playtester::Start Playtester::resume(const ContentPtr& content, const SavedGame& stopped) const {
    const Map& map = content->source;
    if (stopped.content->source == map)
        return {stopped.content, stopped.world, m_view->trail()};
    if (differOnlyInFiles(stopped.content->source, map))
        return {content, withScriptsReloaded(stopped.world), m_view->trail()};
    return {content, resumeWorld(*content, *stopped.content, stopped.world), m_view->trail()};
}

World Playtester::newWorld(const Playtest& playtest, const Content& content, std::vector<JoinCommand> players) {
    constexpr std::uint32_t seed = 1;
    if (playtest.bots)
        players.resize(1);
    const BotSeats bots{playtest.bots ? content.settings.match.capacity : 0, playtest.bots.value_or(Strength::Normal)};
    World world = startWorld(content, players, seed, Countdown::Skip, bots);
    const Document& document = m_view->document();
    std::optional<Vec> place;
    if (playtest.start == Playtest::Start::AtCursor) {
        const QRectF area = toRect(document.level().size);
        const QPointF cursor = m_view->cursorPosition();
        place = {Fixed::nearest(std::clamp(cursor.x(), 0.0, area.width() - 1)),
                 Fixed::nearest(std::clamp(cursor.y(), 0.0, area.height() - 1))};
    }
    m_headStartNotice = gameEditingFor(content.map.game).preparePlaytest(document, content, world, place);
    if (!place)
        return world;
    // Feet below the cursor's cell would be under a one-way ledge there.
    const Fixed halfHeight = world.findPlayer(1)->body().height / 2;
    movePlayersTo(content, world, {place->x, std::min(place->y, boxOf(cellAt(*place)).bottom() - halfHeight)});
    return world;
}

void Playtester::applyHeadStart(GameRunner& runner) {
    if (const QString notice = std::exchange(m_headStartNotice, {}); !notice.isEmpty())
        runner.showNotice(notice);
    runner.setPlaytestSetup([view = m_view](const Content& content, World& world) {
        if (view)
            gameEditingFor(content.map.game).preparePlaytest(view->document(), content, world, std::nullopt);
    });
}

void Playtester::showWorstProblem(GameRunner& runner) {
    if (!m_view || !runner.session() || runner.kind() != GameRunner::Playtest)
        return;
    if (!m_view->validator().isUpToDate()) {
        QObject::connect(
            &m_view->validator(), &BackgroundValidator::changed, &runner, [this, &runner] { showWorstProblem(runner); },
            Qt::SingleShotConnection);
        return;
    }
    const auto& problems = m_view->validator().report()->problems;
    const auto worst = std::ranges::find_if(problems, [](const Problem& problem) {
        return problem.severity == Problem::Error || problem.code == std::string_view("unreachable");
    });
    if (worst != problems.end())
        runner.showNotice(messageWithLevel(m_view->document().map(), *worst));
}

void Playtester::reloadScriptsOnChange(GameRunner& runner) {
    QObject::disconnect(m_filesChanged);
    m_filesChanged = QObject::connect(&m_view->document(), &Document::filesChanged, &runner, [this, &runner] {
        const Session* session = runner.kind() == GameRunner::Playtest ? runner.session() : nullptr;
        if (!session || !differOnlyInFiles(session->content().source, sourceOf(m_view->document())))
            return;
        if (const auto content = buildContent(m_view->document().map(), session->content().options)) {
            runner.play(*content, withScriptsReloaded(session->world()), GameRunner::Playtest, runner.trail());
            runner.showNotice(phrase("The scripts were reloaded."));
        }
    });
}

void Playtester::end(const GameRunner& runner, Editor& editor) {
    QObject::disconnect(m_filesChanged);
    Q_ASSERT(runner.session() && runner.kind() == GameRunner::Playtest);
    const auto& session = static_cast<const LocalSession&>(*runner.session());
    World world = session.world();
    world.match.paused = false;
    // A saved game of another map may have been loaded in between.
    const bool ofThisMap = m_view && session.content().source == sourceOf(m_view->document());
    m_stoppedGame = ofThisMap && world.match.status == Status::Playing
                        ? std::optional(SavedGame{session.sharedContent(), world})
                        : std::nullopt;
    editor.setResumable(m_stoppedGame ? m_view.data() : nullptr);
    if (ofThisMap)
        m_view->setTrail(runner.trail());
}

} // namespace fuseyard
