#include "app/play/hud.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/report.h"
#include "hostpanel/panel/records.h"
#include "hostpanel/panel/score_text.h"

#include <QColor>

namespace fuseyard {
namespace {

constexpr Tick feedTicks = 5 * ticksPerSecond;
constexpr qsizetype longestFeed = 5;

/// The server's, once it has come, as that has those who left. It gives no points below 0, so the world's stand.
std::vector<Standing> withVerdict(const std::vector<Standing>& present, std::vector<Standing> verdict) {
    for (Standing& row : verdict) {
        const auto own = std::ranges::find(present, row.player, &Standing::player);
        if (own == present.end())
            continue;
        row.points = own->points;
        row.character = own->character;
    }
    return verdict.empty() ? present : verdict;
}

QString bannerOf(const World& world) {
    if (world.match.status != Status::Playing)
        return {};
    if (world.match.paused)
        return phrase("Paused");
    if (world.match.countdown > 0)
        return QString::number(wholeSeconds(world.match.countdown));
    if (world.match.roundEndsAt == 0)
        return {};
    for (const Entity& entity : world.entities)
        if (const auto* player = entity.tryGet<Player>(); player && !player->out)
            return phrase("%1 takes the round", world.nameOf(player->id));
    return phrase("A draw");
}

QString headlineOf(const World& world, const Standings& standings) {
    const std::vector<Standing>& table = standings.rows;
    // The rules call a race won when its last racer is in, whoever has left it.
    const bool contested = standings.byTime && table.size() > 1;
    if (world.match.status == Status::Won && !contested)
        return phrase("You made it!");
    if (world.match.status == Status::Lost)
        return phrase("Game over");
    if (standings.byTime && !table.empty() && table.front().finishedAt == 0)
        return phrase("Nobody finished");
    if (table.size() < 2 || table.front().left)
        return phrase("Match over");
    return table[1].place == 1 ? phrase("A tie!") : phrase("%1 wins!", table.front().name);
}

QVariantMap seatRecord(const Content& content, const World& world, const Entity& player) {
    QVariantMap record = describePlayer(content, world, player).toVariantMap();
    for (const QString& key : record.keys())
        if (key.endsWith("_ticks"))
            record[key.chopped(5) + "seconds"] = wholeSeconds(record.take(key).toInt());
    // They change in every frame, and no panel shows them.
    for (const char* key : {"x", "y", "heading"})
        record.remove(key);
    // With the game in it, so that another game's panel is made anew.
    record["id"] = content.map.game + QString::number(player.get<Player>().id);
    record["game"] = content.map.game;
    record["mode"] = content.mode->name;
    record["portrait"] = portraitUrl(content.map.game, world.prefabName(player.prefab));
    record["invincible"] = player.get<Player>().invincible;
    record["endless"] = player.get<Player>().endlessAmmunition;
    return record;
}

QString feedLine(const Event& event, const Content& content, const World& world) {
    const Prefab* prefab = findNamed(content.prefabs, world.prefabName(event.prefab));
    const QString subject = event.player != 0 || !prefab ? world.nameOf(event.player) : prefab->label;
    if (event.kind == EventKind::Death && prefab && prefab->numerous)
        return {};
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
    return {};
}

} // namespace

void Hud::clear() {
    m_feed.setRecords({});
    m_elements.setRecords({});
    m_shownElements.clear();
    m_buttons.clear();
    m_pictures.clear();
}

void Hud::showElements(const Map& map, const PresentationState& presentation, PlayerId viewer) {
    std::vector<HudElement> shown;
    std::ranges::copy_if(presentation.hud, std::back_inserter(shown),
                         [&](const HudElement& each) { return each.isShownTo(viewer); });
    if (std::exchange(m_shownElements, shown) == shown)
        return;
    m_buttons.clear();
    const auto share = [](int parts) { return static_cast<double>(parts) / HudElement::whole; };
    QList<QVariantMap> records;
    for (const HudElement& element : shown) {
        const QByteArray file = findAsset(map, element.image, pictureEndings);
        QString& own = m_pictures[element.image];
        if (own.isEmpty() && isUsablePicture(file))
            own = "data:image/png;base64," + file.toBase64();
        const bool hasKey = element.kind == HudElement::Button && m_buttons.size() < 9;
        if (hasKey)
            m_buttons << element.id;
        records << QVariantMap{{"id", QString::number(element.player) + u' ' + element.id},
                               {"digit", hasKey ? m_buttons.size() : 0},
                               {"name", element.id},
                               {"kind", HudElement::kindNames[element.kind]},
                               {"text", element.text},
                               {"image", own.isEmpty() ? "image://art/" + element.image : own},
                               {"builtIn", own.isEmpty()},
                               {"x", share(element.x)},
                               {"y", share(element.y)},
                               {"size", share(element.size)},
                               {"anchor", std::array{0.5, 0.0, 1.0}[element.align]},
                               {"colour", QColor(static_cast<QRgb>(element.colour))},
                               {"depth", element.depth}};
    }
    m_elements.setRecords(records);
}

void Hud::addEvents(const Events& events, const Session& session) {
    QList<QVariantMap> lines = m_feed.records();
    for (const Event& event : events)
        if (const QString text = feedLine(event, session.content(), session.world()); !text.isEmpty())
            lines << QVariantMap{{"id", ++m_lastFeedId}, {"text", text}, {"until", session.world().steps + feedTicks}};
    lines.removeIf([&](const QVariantMap& line) { return line["until"].toInt() < session.world().steps; });
    m_feed.setRecords(lines.last(std::min(lines.size(), longestFeed)));
}

void Hud::addChat(const QString& line, const Session& session) {
    m_feed.setRecords(
        m_feed.records() +
        QList{QVariantMap{{"id", ++m_lastFeedId}, {"text", line}, {"until", session.world().steps + 2 * feedTicks}}});
}

void Hud::show(const Session& session, PlayerId watched, int level) {
    const Content& content = session.content();
    const World& world = session.world();
    const auto locals = session.localPlayers();
    const bool over = world.match.status != Status::Playing;
    Standings table = m_scoreboard.rank(content, world);
    if (over)
        table.rows = withVerdict(table.rows, session.finalStandings());

    showElements(content.map, *world.presentation,
                 locals.empty() || !world.findPlayer(locals.front()) ? watched : locals.front());

    QList<QVariantMap> seats;
    for (const PlayerId id : locals)
        if (const Entity* player = world.findPlayer(id))
            seats << seatRecord(content, world, *player);
    m_seats.setRecords(seats);

    QList<QVariantMap> rows;
    for (const Standing& row : table.rows)
        rows << QVariantMap{{"id", row.player},
                            {"place", row.place},
                            {"name", row.name},
                            {"portrait", portraitUrl(content.map.game, row.character)},
                            {"score", scoreText(row, table.byTime, over)},
                            {"mine", std::ranges::count(locals, row.player) > 0}};
    m_ranking.setRecords(rows);

    const bool timed = world.match.endsAt != 0;
    const int seconds = timed ? wholeSeconds(world.match.endsAt - world.tick) : world.tick / ticksPerSecond;
    const QVariantMap match{{"game", content.map.game},
                            {"map", content.map.name},
                            {"mode", translated(content.mode->label)},
                            {"goal", translated(content.mode->goal)},
                            {"level", content.map.levels.size() > 1 ? at(content.map.levels, level).name : QString()},
                            {"watching", std::ranges::count(locals, watched) > 0 ? QString() : world.nameOf(watched)},
                            {"clock", clockText(seconds)},
                            {"urgent", timed && seconds <= 10},
                            {"banner", bannerOf(world)},
                            {"status", statusNames[static_cast<std::size_t>(world.match.status)]},
                            {"headline", headlineOf(world, table)}};
    if (std::exchange(m_match, match) != match)
        emit matchChanged();
}

} // namespace fuseyard
