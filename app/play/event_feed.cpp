#include "app/play/event_feed.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/teams.h"
#include "gamecore/scene/models/score_text.h"

namespace fuseyard {
namespace {

constexpr Tick feedTicks = 5 * ticksPerSecond;
constexpr qsizetype maxFeedLines = 5;

/// Returns the line that reports an event, or an empty string if the event is not worth one.
QString feedLine(const Event& event, const Content& content, const World& world) {
    const Prefab* prefab = findNamed(content.prefabs, world.prefabName(event.prefab));
    const QString subject = event.player != 0 || !prefab ? world.nameOf(event.player) : prefab->label;
    QString gamesOwnLine = content.game->describeEvent(content, world, event);
    if (event.kind == EventKind::Death && !gamesOwnLine.isEmpty())
        return gamesOwnLine;
    if (event.kind == EventKind::Death && prefab && prefab->numerous)
        return {};
    if (const Entity* moved = event.kind == EventKind::TeamChange ? world.findPlayer(event.player) : nullptr)
        return phrase("%1 now plays for %2, to even the teams", subject, labelOf(moved->get<Player>().team));
    if (event.kind == EventKind::LevelUp)
        return phrase("%1 reached a new level", subject);
    if (event.kind == EventKind::Death && event.cause != 0 && event.cause != event.player)
        return phrase("%1 knocked out %2", world.nameOf(event.cause), subject);
    if (event.kind == EventKind::Death && event.player != 0)
        return phrase("%1 is down", subject);
    // Online, an event comes with a later world than its own, so the world's tick is not its time.
    const Entity* finisher = event.kind == EventKind::Goal ? world.findPlayer(event.player) : nullptr;
    if (finisher && finisher->get<Player>().finishedAt != 0 && world.match.endsAt != 0)
        return phrase("%1 finished in %2", subject, finishTimeText(finisher->get<Player>().finishedAt));
    return gamesOwnLine;
}

} // namespace

void EventFeed::addEvents(const Events& events, const Session& session) {
    const int now = session.world().steps;
    QList<QVariantMap> lines = m_lines.records();
    for (const Event& event : events) {
        const QString text = feedLine(event, session.content(), session.world());
        if (!text.isEmpty())
            lines << makeLine(text, now + feedTicks);
    }
    lines.removeIf([&](const QVariantMap& line) { return line["until"].toInt() < now; });
    m_lines.setRecords(lines.last(std::min(lines.size(), maxFeedLines)));
}

void EventFeed::addChat(const QString& text, const Session& session) {
    QList<QVariantMap> lines = m_lines.records();
    lines << makeLine(text, session.world().steps + 2 * feedTicks);
    m_lines.setRecords(lines);
}

QVariantMap EventFeed::makeLine(const QString& text, int lastStep) {
    ++m_lastId;
    return {{"id", m_lastId}, {"text", text}, {"until", lastStep}};
}

} // namespace fuseyard
