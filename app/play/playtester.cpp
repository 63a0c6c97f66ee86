#include "app/play/playtester.h"

#include "gamecore/base/indexing.h"
#include "gamecore/session/playtest.h"

namespace fuseyard {

namespace {

bool differOnlyInFiles(Map first, const Map& second) {
    first.files = second.files;
    first.nearby = second.nearby;
    return first == second;
}

} // namespace

Result<Playtester::Start> Playtester::begin(const Playtest& playtest,
                                            const std::function<std::vector<JoinCommand>(const Content&)>& playersOf) {
    const Document& document = playtest.view->document();
    const auto stopped =
        playtest.start == Playtest::Start::Resumed && playtest.view == m_view ? m_stopped : std::nullopt;
    const int level = stopped && hasIndex(document.map().levels, stopped->world.match.level)
                          ? stopped->world.match.level
                          : document.levelIndex();
    m_view = playtest.view;
    return buildContent(document.map(), {.level = level}).map([&](const ContentPtr& content) -> Start {
        if (stopped && stopped->content->source == document.map())
            return {stopped->content, stopped->world, m_view->trail()};
        if (stopped && differOnlyInFiles(stopped->content->source, document.map()))
            return {content, withScriptsReloaded(stopped->world), m_view->trail()};
        if (stopped)
            return {content, resumeWorld(*content, *stopped->content, stopped->world), m_view->trail()};
        std::vector<JoinCommand> players = playersOf(*content);
        if (playtest.bots)
            players.resize(1);
        World world = startWorld(
            *content, players, 1, Countdown::Skip,
            {playtest.bots ? content->settings.match.capacity : 0, playtest.bots.value_or(Strength::Normal)});
        const QRectF area = toRect(document.level().size);
        const QPointF cursor = m_view->cursorPlace();
        if (playtest.start == Playtest::Start::AtCursor)
            movePlayersTo(*content, world,
                          {Fixed::nearest(std::clamp(cursor.x(), 0.0, area.width() - 1)),
                           Fixed::nearest(std::clamp(cursor.y(), 0.0, area.height() - 1))});
        return {content, std::move(world), {}};
    });
}

void Playtester::warn(GameRunner& runner) {
    if (!m_view || !runner.session() || runner.kind() != GameRunner::Playtest)
        return;
    if (!m_view->checker().isFresh()) {
        QObject::connect(
            &m_view->checker(), &Checker::changed, &runner, [this, &runner] { warn(runner); },
            Qt::SingleShotConnection);
        return;
    }
    const auto& problems = m_view->checker().survey()->problems;
    const auto grave = std::ranges::find_if(problems, [](const Problem& problem) {
        return problem.severity == Problem::Error || problem.code == std::string_view("unreachable");
    });
    if (grave != problems.end())
        emit runner.noticed(grave->message);
}

void Playtester::followFiles(GameRunner& runner) {
    QObject::disconnect(m_following);
    m_following = QObject::connect(&m_view->document(), &Document::filesChanged, &runner, [this, &runner] {
        const Session* session = runner.kind() == GameRunner::Playtest ? runner.session() : nullptr;
        if (!session || !differOnlyInFiles(session->content().source, m_view->document().map()))
            return;
        if (const auto content = buildContent(m_view->document().map(), session->content().options)) {
            runner.play(*content, withScriptsReloaded(session->world()), GameRunner::Playtest, runner.trail());
            emit runner.noticed(phrase("The scripts were loaded again."));
        }
    });
}

void Playtester::end(const GameRunner& runner, Editor& editor) {
    QObject::disconnect(m_following);
    const auto& session = static_cast<const LocalSession&>(*runner.session());
    World world = session.world();
    world.match.paused = false;
    // A saved game of another map may have been loaded in between.
    const bool ofThisMap = m_view && session.content().source == m_view->document().map();
    m_stopped = ofThisMap && world.match.status == Status::Playing
                    ? std::optional(SavedGame{session.sharedContent(), world})
                    : std::nullopt;
    editor.setResumable(m_stopped ? m_view.data() : nullptr);
    if (ofThisMap)
        m_view->setTrail(runner.trail());
}

} // namespace fuseyard
