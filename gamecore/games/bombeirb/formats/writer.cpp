#include "gamecore/games/bombeirb/formats/writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/losses.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/bombeirb/formats/folder.h"
#include "gamecore/games/bombeirb/formats/layout.h"
#include "gamecore/games/bombeirb/formats/rewriting.h"
#include "gamecore/map/identity.h"

#include <QRegularExpression>

namespace fuseyard::bombeirb {
namespace {

constexpr int mostLevels = 8;
constexpr auto newPrefix = "map";

Cell cellUnder(const Map& map, const Object& object) {
    return cellAt(map.toUnits(object.x, object.y) + Vec{tileLength / 2, tileLength / 2});
}

QByteArray bytesAt(const QString& path) {
    return readPlainFile(path).value_or(QByteArray());
}

bool isReadable(const QByteArray& level) {
    return catchDiagnostic({}, [&] { return readLevelFile(linesOf(level)); }).has_value();
}

/// Adds the level files, the campaign file and, where needed, the options file of a map to an export.
class CampaignWriter {
public:
    CampaignWriter(const Map& map, Export& prepared)
        : m_map(map), m_export(prepared), m_inPlace(!prepared.place.levelFiles.isEmpty()), m_from(dialectOf(map)),
          m_to(m_inPlace ? m_from : specDialect()), m_ids(idsOf(map.levels)), m_formerIds(prepared.place.levelIds) {
        Q_ASSERT(m_formerIds.size() == prepared.place.levelFiles.size());
    }

    void write() {
        const QStringList paths = levelPaths();
        std::map<QString, std::vector<TextLine>> written;
        for (int index = 0; index < countOf(paths); ++index) {
            // A new level is formatted like the one before it, which is what its project's program reads.
            const qsizetype formerPlace = m_formerIds.indexOf(m_ids[index]);
            QByteArray old;
            if (formerPlace >= 0)
                old = bytesAt(m_export.place.levelFiles[formerPlace]);
            else if (m_inPlace)
                old = index > 0 ? m_export.files.back().second : bytesAt(paths[index]);
            const TileGrid cells = cellsOf(index);
            const bool isUnread = formerPlace >= 0 && !isReadable(old);
            if (isUnread && cells == standInCells()) {
                m_export.files.emplace_back(paths[index], old);
                written[paths[index]] =
                    catchDiagnostic({}, [&] { return linesOf(old); }).value_or(std::vector<TextLine>());
                continue;
            }
            // A file that was opened by itself was repaired, and has no stand-in.
            if (isUnread && m_formerIds.size() > 1)
                m_export.lose(phrase("what %1 holds could not be read, and is replaced by the level that is shown",
                                     QFileInfo(paths[index]).fileName()));
            const QByteArray bytes = levelBytes(cells, old.contains('\0') && !isReadable(old) ? QByteArray() : old);
            m_export.files.emplace_back(paths[index], bytes);
            written[paths[index]] = linesOf(bytes);
        }
        writeCampaignFile(written.at(paths.front()));
        writeOptionsFile(QFileInfo(paths.front()).dir(), written);
        listMoves(paths);
        m_export.removals = m_export.place.levelFiles.mid(paths.size());
        m_export.place.levelFiles = paths;
        m_export.place.levelIds = m_ids;
    }

private:
    QStringList levelPaths() {
        static const QRegularExpression numbered(R"(\d+(?=(\.txt)?$))", QRegularExpression::CaseInsensitiveOption);
        const MapLocation& place = m_export.place;
        const int count = countOf(m_map.levels);
        // A campaign that has more files already may keep them, because some projects' own programs read more.
        if (count > std::max(mostLevels, countOf(place.levelFiles)))
            throwAtLine(0,
                        phrase("Bombeirb files hold at most %1 levels, so not a ninth level or more; the map has %2",
                               mostLevels, count),
                        phrase("Remove levels, or save it as a Fuseyard map"));
        QStringList paths = place.levelFiles.mid(0, count);
        while (paths.size() < count && !m_inPlace)
            paths << place.path + "/map/" + newPrefix + '_' + QString::number(paths.size());
        while (paths.size() < count) {
            const auto number = numbered.match(paths.last());
            if (!number.hasMatch() || place.path == place.levelFiles.front())
                throwAtLine(0, phrase("a level file holds one level, and the map has %1", count),
                            phrase("Export it as a Bombeirb campaign"));
            paths << QString(paths.last())
                         .replace(number.capturedStart(), number.capturedLength(),
                                  QString::number(number.captured().toInt() + 1));
            if (QFileInfo::exists(paths.last()))
                m_export.lose(
                    phrase("%1, which was no level of the map, is replaced", QFileInfo(paths.last()).fileName()));
        }
        return paths;
    }

    /// A level's number is its file's, so removing or moving one changes the files of others.
    void listMoves(const QStringList& paths) {
        const QStringList& formerPaths = m_export.place.levelFiles;
        for (qsizetype former = 0; former < m_formerIds.size(); ++former) {
            const QString file = QFileInfo(formerPaths[former]).fileName();
            const qsizetype place = m_ids.indexOf(m_formerIds[former]);
            if (place < 0)
                m_export.lose(phrase("the level that is now in %1 is deleted, with its doors", file));
            else if (place != former)
                m_export.lose(
                    phrase("the level that is now in %1 moves to %2", file, QFileInfo(paths[place]).fileName()));
        }
        for (const QString& surplus : formerPaths.mid(paths.size()))
            m_export.lose(
                phrase("the file %1 is deleted, as the campaign has fewer levels", QFileInfo(surplus).fileName()));
    }

    [[noreturn]] static void refuseCell(int level, Cell cell, const QString& what) {
        throwAtLine(0, phrase("Bombeirb files cannot hold %1 (level %2, cell %3,%4)", what, level, cell.x, cell.y),
                    phrase("Change it, or save the map as a Fuseyard map"));
    }

    /// Converts a cell from the map's dialect to that of the files.
    TileValue translate(TileValue value, int level, Cell cell) {
        CellType meaning = m_from.cellTypeOf(value, level);
        const bool scenery =
            meaning.kind == Kind::Stone || meaning.kind == Kind::Tree || meaning.kind == Kind::Princess;
        const bool sameDialect = std::string_view(m_from.name) == m_to.name;
        if (value < 256 && m_to.cellTypeOf(value, level) == meaning && (sameDialect || !scenery))
            return value;
        if (meaning.kind == Kind::Unknown) {
            m_export.lose(phrase("the undefined value %1 becomes floor", value));
            meaning = {Kind::Floor};
        } else if (meaning.kind == Kind::UnknownScenery) {
            m_export.lose(phrase("the undefined value %1 becomes a stone", value));
            meaning = {Kind::Stone};
        } else if (meaning.kind == Kind::Start) {
            meaning = {Kind::Floor};
        } else if (meaning.kind == Kind::Bonus && meaning.loot == Loot::Key) {
            meaning = {Kind::Key};
        }
        const auto translated = m_to.valueOf(meaning, level);
        if (!translated || *translated > 255)
            refuseCell(level, cell,
                       meaning.kind == Kind::Door ? phrase("a door to level %1", meaning.target)
                                                  : phrase("a box with a key"));
        return *translated;
    }

    TileGrid cellsOf(int index) {
        const Level& level = at(m_map.levels, index);
        const TileGrid& own = level.layers.front().tiles;
        TileGrid cells = own;
        std::map<TileValue, TileValue> values;
        own.forEachDifference(TileGrid(level.size), [&](Cell cell) {
            const auto [entry, isNew] = values.try_emplace(own.at(cell));
            if (isNew)
                entry->second = translate(entry->first, index, cell);
            cells.set(cell, entry->second);
        });
        for (const Object& object : *level.objects) {
            const Cell cell = cellUnder(m_map, object);
            if (object.prefab == u"monster" && cells.at(cell) == 0 && level.size.contains(cell))
                cells.set(cell, m_to.valueOf({Kind::Monster}, index).value_or(0));
            else if (object.prefab == u"monster")
                m_export.lose(phrase("a monster that is not on bare floor is left out"));
        }
        if (level.layers.size() > 1)
            m_export.lose(phrase("layers of scenery are left out"));
        return cells;
    }

    std::optional<Start> placedStart() const {
        for (int level = 0; level < countOf(m_map.levels); ++level)
            for (const Object& object : *at(m_map.levels, level).objects)
                if (object.prefab == u"start")
                    return Start{level,
                                 {std::max(0, cellUnder(m_map, object).x), std::max(0, cellUnder(m_map, object).y)}};
        return std::nullopt;
    }

    /// Returns where the game begins without a start object: on a cell that marks the start, or else on the floor that
    /// is nearest to the top left corner.
    Start impliedStart() const {
        const TileGrid& cells = m_map.levels.front().layers.front().tiles;
        std::pair<int, Cell> best{std::numeric_limits<int>::max(), {}};
        forEachCell(cells.size(), [&](Cell cell) {
            const Kind kind = m_from.cellTypeOf(cells.at(cell), 0).kind;
            const int distance = kind == Kind::Start ? -1 : cell.x + cell.y;
            if ((kind == Kind::Start || kind == Kind::Floor) && distance < best.first)
                best = {distance, cell};
        });
        return {0, best.second};
    }

    void writeCampaignFile(const std::vector<TextLine>& firstLevel) {
        QString& path = m_export.place.campaignFile;
        const QByteArray old = m_inPlace ? bytesAt(path) : QByteArray();
        const auto before = linesOf(old);
        const bool holdsStart = !m_inPlace || (looksLikeCampaign(before) && readCampaignFile(before).start);
        const auto start = placedStart();
        if (start && !holdsStart && (start->level != 0 || layoutOf(firstLevel).arrival != start->cell))
            m_export.lose(phrase("the start is left out, as only a campaign file of three lines holds it"));
        if (!m_inPlace)
            path = m_export.place.path + "/data/game";
        else if (!looksLikeCampaign(before))
            return;
        m_export.files.emplace_back(
            path, campaignBytes({countOf(m_map.levels), start ? *start : impliedStart(), newPrefix}, old));
    }

    void writeOptionsFile(const QDir& folder, const std::map<QString, std::vector<TextLine>>& written) {
        Map chosen{.name = {}, .game = m_map.game, .gameOptions = {{dialectKey, m_to.name}}};
        chosen.setGameOption(doorsKey, m_inPlace ? m_map.gameOption(doorsKey) : QString());
        if (folder.exists(optionsFileName) || !chosen.gameOption(doorsKey).isEmpty() ||
            guessDialectIn(folder, written) != chosen.gameOption(dialectKey))
            m_export.files.emplace_back(folder.filePath(optionsFileName), optionsFileBytes(chosen));
    }

    const Map& m_map;
    Export& m_export;
    bool m_inPlace;
    Dialect m_from;
    Dialect m_to;
    QStringList m_ids;
    QStringList m_formerIds; ///< The ids of the levels that the files hold before this save.
};

} // namespace

void write(const Map& map, Export& prepared) {
    if (map.game != "bombeirb")
        throwAtLine(0, phrase("Bombeirb files cannot hold a %1 map", map.game));
    if (prepared.place.levelFiles.isEmpty() && QFileInfo(prepared.place.path).isFile())
        throwAtLine(0, phrase("is a file, and a campaign needs a folder"));
    // The files are played as a campaign in any case, and the note of a generated map's seed has no effect on play.
    Map described = map;
    described.properties.erase("generated");
    if (described.mode == u"campaign")
        described.mode.clear();
    listLostMetadata(described, {}, prepared);
    if (!map.comments.empty())
        prepared.lose(phrase("the comments of the map's YAML file are left out"));
    if (!map.settings.empty())
        prepared.lose(phrase("the map's settings are left out"));
    listLostObjects(map, {"start", "monster"}, prepared);
    CampaignWriter(map, prepared).write();
}

} // namespace fuseyard::bombeirb
