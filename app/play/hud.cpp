#include "app/play/hud.h"

#include "app/play/match_texts.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/briefing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/player_colours.h"
#include "gamecore/rules/report.h"
#include "gamecore/rules/tallies.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/models/image_urls.h"
#include "gamecore/scene/models/score_text.h"

namespace fuseyard {
namespace {

/// Prefers the server's final standings once they have arrived, because they include the players who left. The server
/// reports no points below 0, so the points are taken from the world.
std::vector<Standing> withFinalStandings(const std::vector<Standing>& present, std::vector<Standing> fromServer) {
    for (Standing& row : fromServer) {
        const auto own = std::ranges::find(present, row.player, &Standing::player);
        if (own == present.end())
            continue;
        row.points = own->points;
        row.character = own->character;
        row.colour = own->colour;
        row.tally = own->tally;
        row.progress = own->progress;
    }
    return fromServer.empty() ? present : fromServer;
}

/// Converts a game's description for QML. Its times become whole seconds, so that they do not change in every frame.
QVariantMap recordInSeconds(const QJsonObject& description) {
    QVariantMap record;
    for (auto entry = description.begin(); entry != description.end(); ++entry) {
        const QString key = entry.key();
        const QJsonValue value = entry.value();
        if (key.endsWith(QLatin1String("_ticks")))
            record[key.chopped(5) + "seconds"] = wholeSeconds(value.toInt());
        else
            record[key] = value.isObject() ? recordInSeconds(value.toObject()) : value.toVariant();
    }
    return record;
}

QString colourNameOf(Team team, int colour) {
    return QColor(colourOf(team, colour)).name();
}

QVariantList awardRecords(const std::vector<Standing>& rows) {
    QVariantList records;
    for (const Award& award : awardsOf(rows))
        records << QVariantMap{{"title", award.title},
                               {"reason", award.reason},
                               {"name", std::ranges::find(rows, award.player, &Standing::player)->name}};
    return records;
}

QVariantMap seatRecord(const Content& content, const World& world, const Entity& player) {
    QVariantMap record = recordInSeconds(describePlayer(content, world, player));
    // These change in every frame, and no panel shows them.
    for (const char* key : {"x", "y", "heading"})
        record.remove(key);
    // The id includes the game, so that QML creates a new panel when the game changes.
    record["id"] = content.map.game + QString::number(player.get<Player>().id);
    record["game"] = content.map.game;
    record["mode"] = content.mode->name;
    record["portrait"] = portraitUrl(content.map.game, world.prefabName(player.prefab));
    record["colour"] = colourNameOf(player.get<Player>().team, player.get<Player>().colour);
    record["invincible"] = player.get<Player>().invincible;
    record["endless"] = player.get<Player>().endlessAmmunition;
    return record;
}

/// The point is rounded, so that it changes in few frames.
QPointF headIn(const QRectF& view, const QRectF& body) {
    constexpr double steps = 50;
    const auto rounded = [](double fraction) { return std::round(fraction * steps) / steps; };
    return {rounded((body.center().x() - view.left()) / view.width()),
            rounded((body.top() - view.top()) / view.height())};
}

} // namespace

void Hud::clear() {
    m_timeLimit = 0;
    setKnockout({});
    m_feed.clear();
    m_scriptHud.clear();
}

void Hud::addEvents(const Events& events, const Session& session) {
    constexpr int stepsShown = 3 * ticksPerSecond;
    m_feed.addEvents(events, session);
    const World& world = session.world();
    if (world.steps > m_knockout.value("until").toInt())
        setKnockout({});
    for (const Event& event : events) {
        if (event.kind != EventKind::Death || event.cause == 0 || event.cause == event.player)
            continue;
        const std::vector<PlayerId> locals = session.localPlayers();
        const Entity* attacker = world.findPlayer(event.cause);
        if (!attacker || std::ranges::count(locals, event.player) == 0)
            continue;
        const QString name = world.nameOf(event.cause);
        setKnockout({{"text", locals.size() == 1 ? tr("%1 knocked you out").arg(name)
                                                 : phrase("%1 knocked out %2", name, world.nameOf(event.player))},
                     {"portrait", portraitUrl(session.content().map.game, world.prefabName(attacker->prefab))},
                     {"colour", colourNameOf(attacker->get<Player>().team, attacker->get<Player>().colour)},
                     {"until", world.steps + stepsShown}});
    }
}

void Hud::setKnockout(const QVariantMap& knockout) {
    if (std::exchange(m_knockout, knockout) != knockout)
        emit knockoutChanged();
}

void Hud::showPlayers(const Session& session, const std::vector<PlayerId>& locals, PlayerId watched,
                      const QRectF& view) {
    const World& world = session.world();
    const Entity* followed = world.findPlayer(watched);
    QList<QVariantMap> seats;
    std::vector<SignBubbles::Reader> readers;
    QVariantList heads;
    for (const Profile& profile : world.roster) {
        const bool isLocal = std::ranges::count(locals, profile.id) > 0;
        const Entity* player = isLocal || profile.id == watched ? world.findPlayer(profile.id) : nullptr;
        if (!player)
            continue;
        QVariantMap record = seatRecord(session.content(), world, *player);
        const QString sign = record.take("sign").toString().trimmed();
        const bool isOnShownLevel = followed && followed->body().level == player->body().level;
        const QRectF body = toRect(player->body().box());
        if (isOnShownLevel && !sign.isEmpty())
            readers.push_back({profile.id, sign, body});
        if (isOnShownLevel && view.intersects(body))
            heads << headIn(view, body);
        if (isLocal)
            seats << record;
    }
    m_seats.setRecords(seats);
    m_signs.show(readers, view);
    for (const QRectF& flag : m_flags)
        if (view.intersects(flag))
            heads << headIn(view, flag);
    if (std::exchange(m_heads, heads) != heads)
        emit headsChanged();
}

void Hud::showLevel(const Content& content, const World& world, int level) {
    const Level& shown = at(content.map.levels, level);
    const bool waits = world.match.countdown > 0 && world.match.status == Status::Playing && !world.match.paused;
    const QVariantMap record{{"number", level + 1},
                             {"name", shown.name},
                             {"subtitle", propertyOf(shown.properties, "subtitle")},
                             {"titleCard", (waits || m_previewsTitleCard) && content.mode->hasTitleCards()}};
    if (record == m_level)
        return;
    m_level = record;
    emit levelChanged();
}

void Hud::showDetails(const Content& content, const World& world) {
    const QVariantMap details = recordInSeconds(content.game->describeMatch(content, world));
    if (details == m_details)
        return;
    m_details = details;
    emit detailsChanged();
}

void Hud::showRanking(const Session& session, const Standings& standings, const std::vector<PlayerId>& locals) {
    const bool over = session.world().match.status != Status::Playing;
    QList<QVariantMap> rows;
    // Teams that tie are still listed one after the other.
    std::vector<Standing> ordered = standings.rows;
    std::ranges::stable_sort(ordered, {}, [](const Standing& row) { return std::pair(row.place, row.team); });
    std::map<Team, int> listed;
    for (const Standing& row : ordered)
        rows << QVariantMap{{"id", row.player},
                            {"place", row.place},
                            {"name", row.name},
                            {"portrait", portraitUrl(session.content().map.game, row.character)},
                            {"score", scoreText(row, standings.byTime, over)},
                            {"colour", colourNameOf(row.team, row.colour)},
                            {"team", static_cast<int>(row.team)},
                            {"indexInTeam", listed[row.team]++},
                            {"kills", row.tally.kills},
                            {"deaths", row.tally.deaths},
                            {"progress", row.finishedAt != 0 ? 100 : row.progress},
                            {"mine", std::ranges::count(locals, row.player) > 0}};
    m_ranking.setRecords(rows);
}

void Hud::show(const Session& session, PlayerId watched, int level, const QRectF& view) {
    const Content& content = session.content();
    const World& world = session.world();
    const std::vector<PlayerId> locals = session.localPlayers();
    Standings table = m_scoreboard.rank(content, world);
    if (world.match.status != Status::Playing)
        table.rows = withFinalStandings(table.rows, session.finalStandings());

    const bool spectates = locals.empty() || !world.findPlayer(locals.front());
    m_scriptHud.show(session, spectates ? watched : locals.front(), level, view);
    showPlayers(session, locals, watched, view);
    showRanking(session, table, locals);
    showLevel(content, world, level);
    showDetails(content, world);

    const Tick ownEnd = world.match.endsAt;
    const Tick endsAt = ownEnd != 0 && m_timeLimit != 0 ? std::min(ownEnd, m_timeLimit) : std::max(ownEnd, m_timeLimit);
    const bool isRaceOver = table.byTime && world.match.status != Status::Playing;
    const bool timed = endsAt != 0 && !isRaceOver;
    const int seconds = timed ? wholeSeconds(std::max(0, endsAt - world.tick)) : world.tick / ticksPerSecond;
    const QVariantMap match{
        {"game", content.map.game},
        {"map", content.map.name},
        {"mode", modeTitleOf(content)},
        {"goal", goalTextOf(content)},
        {"level", content.map.levels.size() > 1 ? at(content.map.levels, level).name : QString()},
        {"watching", std::ranges::count(locals, watched) > 0 ? QString() : world.nameOf(watched)},
        {"clock", clockText(seconds)},
        {"urgent", timed && seconds <= 10},
        {"banner", bannerOf(*content.mode, world)},
        {"status", statusNames[static_cast<std::size_t>(world.match.status)]},
        {"headline", headlineOf(*content.mode, world, table)},
        {"race", table.byTime},
        {"teams", content.mode->hasTeams},
        {"red", world.match.redScore},
        {"blue", world.match.blueScore},
        {"awards", world.match.status != Status::Playing ? awardRecords(table.rows) : QVariantList()},
        {"ending", endingOf(content, world)},
        {"canContinue", world.match.status == Status::Lost && content.mode->canContinue()}};
    if (match == m_match)
        return;
    m_match = match;
    emit matchChanged();
}

} // namespace fuseyard
