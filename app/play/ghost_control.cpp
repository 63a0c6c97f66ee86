#include "app/play/ghost_control.h"

#include "gamecore/base/limits.h"
#include "gamecore/rules/mode.h"
#include "gamecore/scene/ghost_sprites.h"
#include "gamecore/scene/models/score_text.h"

namespace fuseyard {
namespace {

QString idOfRunner(const QString& name, bool own) {
    return (own ? "own/" : "other/") + name;
}

/// It is the difference of the two times as they are shown, which are cut to hundredths.
QString differenceText(Tick ticks, Tick rivals) {
    const qint64 hundredths = qint64{ticks} * 100 / ticksPerSecond - qint64{rivals} * 100 / ticksPerSecond;
    return (hundredths < 0 ? u'−' : u'+') + QString::number(static_cast<double>(std::abs(hundredths)) / 100, 'f', 2);
}

} // namespace

void GhostControl::follow(std::shared_ptr<const Session> session) {
    m_race.reset();
    m_session = session && session->content().mode->ranksByTime() ? std::move(session) : nullptr;
    m_course = m_session ? courseIdOf(m_session->content()) : QString();
    m_stored = m_session ? m_store.entriesOf(m_course) : std::vector<GhostStore::Entry>();
    m_running = m_session ? m_session->localPlayers() : std::vector<PlayerId>();
    m_serverTimes.clear();
    m_fetch = {};
    m_tracker = {};
    m_verdict.clear();
    applyChoice();
    emit changed();
}

void GhostControl::setServerTimes(std::vector<ServerTime> times, Fetch fetch) {
    m_serverTimes = std::move(times);
    m_fetch = std::move(fetch);
    // The ghost does not change in the middle of a run.
    if (m_race)
        showTimes();
    else
        applyChoice();
}

Result<> GhostControl::add(const Ghost& ghost) {
    return m_store.keepIfBest(ghost, GhostStore::Source::Other).map([&](bool) {
        const QString id = idOfRunner(ghost.name, false);
        if (ghost.course != m_course || id != m_rivalId)
            m_choices[ghost.course] = id;
        if (!m_session || ghost.course != m_course)
            return;
        std::erase_if(m_serverTimes, [&](const ServerTime& time) { return time.name == ghost.name; });
        m_stored = m_store.entriesOf(m_course);
        applyChoice();
    });
}

void GhostControl::choose(const QString& id) {
    m_choices[m_course] = id;
    applyChoice();
}

void GhostControl::exportOwn() {
    const auto best = std::ranges::find(m_stored, GhostStore::Source::Own, &GhostStore::Entry::source);
    if (best != m_stored.end())
        emit exportRequested(m_session->content().map.name + " - " + best->ghost.name, writeGhost(best->ghost));
}

std::vector<GhostControl::Time> GhostControl::allTimes() const {
    std::vector<Time> times;
    for (const auto& [source, ghost] : m_stored) {
        const bool own = source == GhostStore::Source::Own;
        times.push_back({idOfRunner(ghost.name, own), ghost.name, ghost.ticks, own, &ghost});
    }
    for (const ServerTime& listed : m_serverTimes) {
        const auto isAsFast = [&](const Time& time) { return time.name == listed.name && time.ticks <= listed.ticks; };
        if (std::ranges::any_of(times, isAsFast))
            continue;
        const QString id = idOfRunner(listed.name, false);
        std::erase_if(times, [&](const Time& time) { return time.id == id; });
        times.push_back({id, listed.name, listed.ticks});
    }
    std::ranges::stable_sort(times, {}, &Time::ticks);
    return times;
}

/// Until the player chooses, the ghost is their own best, or else the record.
void GhostControl::applyChoice() {
    const std::vector<Time> times = allTimes();
    auto rival = std::ranges::find_if(times, &Time::own);
    if (const auto choice = m_choices.find(m_course); choice != m_choices.end())
        rival = std::ranges::find(times, choice->second, &Time::id);
    else if (rival == times.end())
        rival = times.begin();
    m_rivalId = rival != times.end() ? rival->id : QString();
    m_race.reset();
    if (rival != times.end() && rival->ghost)
        m_race.emplace(m_session->content(), m_session->world(), *rival->ghost);
    showTimes();
    showRace();
    if (rival != times.end() && !rival->ghost)
        m_fetch(rival->name);
}

void GhostControl::showTimes() {
    QList<QVariantMap> records;
    for (const Time& time : allTimes())
        records << QVariantMap{{"id", time.id},
                               {"place", records.size() + 1},
                               {"name", time.name.left(2 * qsizetype{limits::nameLength})},
                               {"time", finishTimeText(time.ticks)},
                               {"own", time.own},
                               {"chosen", time.id == m_rivalId}};
    m_times.setRecords(records);
}

void GhostControl::update() {
    if (!m_session)
        return;
    m_tracker.add(m_session->world());
    if (const std::vector<PlayerId> locals = m_session->localPlayers(); m_race && !locals.empty())
        m_race->update(m_session->world(), locals.front());
    keepFinishedRuns();
    showRace();
}

void GhostControl::keepFinishedRuns() {
    for (const PlayerId player : std::vector(m_running)) {
        const std::optional<Ghost> run = m_tracker.ghostOf(m_session->world(), player, m_course);
        if (!run)
            continue;
        std::erase(m_running, player);
        const auto best = std::ranges::find(m_stored, GhostStore::Source::Own, &GhostStore::Entry::source);
        if (best == m_stored.end())
            m_verdict = tr("Your first time on this course: %1").arg(finishTimeText(run->ticks));
        else if (run->ticks < best->ghost.ticks)
            m_verdict = tr("A new best time: %1 (%2)")
                            .arg(finishTimeText(run->ticks), differenceText(run->ticks, best->ghost.ticks));
        else
            m_verdict = tr("Your best time is %1").arg(finishTimeText(best->ghost.ticks));
        if (const Result<bool> kept = m_store.keepIfBest(*run, GhostStore::Source::Own); !kept)
            emit storingFailed(kept.error());
        m_stored = m_store.entriesOf(m_course);
        showTimes();
        emit changed();
    }
}

void GhostControl::showRace() {
    QVariantMap rival;
    QList<QVariantMap> splits;
    if (m_race) {
        rival = {{"name", m_race->ghost().name.left(2 * qsizetype{limits::nameLength})},
                 {"time", finishTimeText(m_race->ghost().ticks)},
                 {"progress", m_race->ghostProgress()}};
        for (const GhostRace::Split& split : m_race->splits())
            splits << QVariantMap{{"id", split.percent},
                                  {"text", finishTimeText(split.ticks)},
                                  {"difference", differenceText(split.ticks, split.ticks - split.behind)},
                                  {"ahead", split.behind < 0}};
    }
    m_splits.setRecords(splits);
    if (std::exchange(m_rival, rival) != rival)
        emit rivalChanged();
}

std::vector<Sprite> GhostControl::sprites() const {
    if (!m_race || m_session->world().match.countdown > 0)
        return {};
    return spritesOfGhost(m_session->content(), m_session->world(), m_race->ghost(), m_session->world().tick);
}

} // namespace fuseyard
