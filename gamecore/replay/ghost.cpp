#include "gamecore/replay/ghost.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/replay/archive.h"
#include "gamecore/world/field_codec.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace fuseyard {
namespace {

constexpr ArchiveKind ghostArchive{"Fuseyard ghost\n", 1, QT_TRANSLATE_NOOP("Fuseyard", "ghost")};
constexpr Tick ticksBetweenSamples = 3;
/// The ghost of a longer run stands still after half an hour.
constexpr int mostSamples = 30 * 60 * ticksPerSecond / ticksBetweenSamples;

void eraseMatchSettings(Properties& settings) {
    std::erase_if(settings, [](const auto& setting) { return setting.first.startsWith("match."); });
}

} // namespace

QString courseIdOf(const Content& content) {
    Map course = content.source;
    course.name.clear();
    course.mode.clear();
    course.roundTrip = {};
    for (const char* key : {"author", "saving", "goal-text", "mode-title"})
        course.properties.erase(key);
    for (const auto& [key, value] : content.options.settings)
        course.settings[key] = value;
    eraseMatchSettings(course.settings);
    for (Level& level : course.levels) {
        level.name.clear();
        level.backdrop.clear();
        level.music.clear();
        for (Layer& layer : level.layers)
            if (!layer.solid && !content.scripts)
                layer.tiles = TileGrid(level.size);
    }
    const QByteArray how = QByteArray::number(content.firstLevel) + (content.options.peaceful ? " peaceful" : "");
    const QByteArray hash = QCryptographicHash::hash(packForPlay(std::move(course)) + how, QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(12).toHex());
}

bool isSameCourse(const PlayOptions& one, const PlayOptions& other) {
    const auto ofCourse = [](PlayOptions options) {
        eraseMatchSettings(options.settings);
        return options;
    };
    return ofCourse(one) == ofCourse(other);
}

Body Ghost::bodyAt(double tick) const {
    Q_ASSERT(!track.empty());
    constexpr Fixed longestStride = tileLength * 4;
    const auto next = std::ranges::upper_bound(track, tick, {}, [](const Sample& sample) { return 1.0 * sample.tick; });
    if (next == track.begin())
        return next->body;
    const Sample& last = *std::prev(next);
    Body body = last.body;
    if (next == track.end())
        return body;
    const Vec way{next->body.x - body.x, next->body.y - body.y};
    // A longer one is a respawn or a teleport.
    if (way.x.abs() + way.y.abs() > longestStride)
        return body;
    const double share = (tick - last.tick) / (next->tick - last.tick);
    body.x += Fixed::nearest(way.x.toDouble() * share);
    body.y += Fixed::nearest(way.y.toDouble() * share);
    return body;
}

QByteArray writeGhost(const Ghost& ghost) {
    ByteWriter out;
    out.text(ghost.course);
    out.text(ghost.name);
    out.text(ghost.character);
    out.number(static_cast<std::uint64_t>(ghost.ticks));
    out.number(ghost.track.size());
    Ghost::Sample last{.tick = -1, .body = {}};
    for (const Ghost::Sample& sample : ghost.track) {
        out.number(static_cast<std::uint64_t>(sample.tick - last.tick - 1));
        writeFieldDifferences(last.body, sample.body, changedFields(last.body, sample.body, Detail::Whole), out);
        last = sample;
    }
    return writeArchive(ghostArchive, out.bytes());
}

Result<Ghost> readGhost(const QByteArray& bytes) {
    constexpr Tick longestRun = 31 * 24 * ticksPerHour;
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    const Result<Archive> archive = readArchive(ghostArchive, file);
    if (!archive)
        return failure(archive.error());
    ByteReader in(archive->payload);
    Ghost ghost{
        .course = in.text(), .name = in.text(), .character = in.text(), .ticks = in.upTo(longestRun), .track = {}};
    Ghost::Sample sample{.tick = -1, .body = {}};
    for (int left = in.upTo(mostSamples); left > 0 && !in.failed(); --left) {
        sample.tick += 1 + in.upTo(std::max(0, longestRun - sample.tick - 1));
        readFields(sample.body, Coded::AsDifferences, in);
        ghost.track.push_back(sample);
    }
    if (in.failed() || ghost.track.empty() || ghost.ticks == 0)
        return damagedArchive(ghostArchive);
    return ghost;
}

void GhostTracker::add(const World& world) {
    if (m_firstTick < 0)
        m_firstTick = world.tick;
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (!player || isBot(player->id))
            continue;
        std::vector<Ghost::Sample>& track = m_tracks[player->id];
        const Tick last = track.empty() ? -ticksBetweenSamples : track.back().tick;
        const bool isDue =
            player->finishedAt != 0 ? last < player->finishedAt : world.tick >= last + ticksBetweenSamples;
        if (isDue && world.tick > last && countOf(track) < mostSamples)
            track.push_back({world.tick, entity.body()});
    }
}

std::optional<Ghost> GhostTracker::ghostOf(const World& world, PlayerId player, const QString& course) const {
    const Entity* entity = world.findPlayer(player);
    const auto track = m_tracks.find(player);
    if (!entity || entity->get<Player>().finishedAt == 0 || world.match.cheated || m_firstTick > ticksBetweenSamples ||
        track == m_tracks.end() || track->second.empty())
        return std::nullopt;
    return Ghost{course, world.nameOf(player), world.prefabName(entity->prefab), entity->get<Player>().finishedAt,
                 track->second};
}

} // namespace fuseyard
