#include "gamecore/games/bombeirb/formats/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/bombeirb/formats/campaign_file.h"
#include "gamecore/games/bombeirb/formats/folder.h"
#include "gamecore/games/bombeirb/formats/layout.h"
#include "gamecore/games/bombeirb/formats/repair.h"

#include <QRegularExpression>

namespace fuseyard::bombeirb {
namespace {

std::vector<TextLine> linesAt(const QString& path) {
    return valueOrThrow(catchDiagnostic(path, [&] { return linesOf(valueOrThrow(readFile(path))); }));
}

void placeStart(Level& level, Cell cell) {
    const double x = static_cast<double>(cell.x) * unitsPerTile;
    const double y = static_cast<double>(cell.y) * unitsPerTile;
    level.addObject({.id = {}, .prefab = "start", .x = x, .y = y}, 0);
}

LevelFile readOrRepair(const QString& path, const std::vector<TextLine>& lines, bool repair, Warnings& repairs) {
    auto file = catchDiagnostic(path, [&] { return readLevelFile(lines); });
    if (file || !repair)
        return valueOrThrow(std::move(file));
    Warnings changes;
    file = catchDiagnostic(path, [&] { return repairLevelFile(lines, changes); });
    for (const Diagnostic& change : changes)
        repairs.push_back(change.inFile(path));
    return valueOrThrow(std::move(file));
}

/// Refuses levels that are past the limits from their size lines alone, before any of them is read whole.
void checkStatedSizes(const QStringList& paths) {
    constexpr qint64 opening = 256;
    std::int64_t cells = 0;
    for (const QString& path : paths) {
        // Reading from a pipe would use it up.
        if (!QFileInfo(path).isFile())
            continue;
        QFile file(path);
        const auto lines = catchDiagnostic(
            {}, [&] { return linesOf(file.open(QIODevice::ReadOnly) ? file.read(opening) : QByteArray()); });
        const GridSize size = lines ? layoutOf(*lines).size.value_or(GridSize()) : GridSize();
        if (std::max(size.width, size.height) > limits::levelSide)
            throw DiagnosticError(
                {.cause = phrase("the level is larger than the limit of %1 x %1 cells", limits::levelSide),
                 .file = path,
                 .line = lines->front().number});
        cells += static_cast<std::int64_t>(size.area());
        checkCellCount(cells, 0);
    }
}

void addLevel(const QString& path, const std::vector<TextLine>& lines, const LevelFile& file, bool hasStart,
              OpenedMap& opened) {
    Map& map = opened.map;
    Level level{QFileInfo(path).fileName(), file.cells.size()};
    level.layers = {{phrase("Cells"), file.cells}};
    if (map.levels.empty()) {
        map.setGameOption(dialectKey, guessDialectIn(QFileInfo(path).dir(), {{path, lines}}));
        readOptionsFile(QFileInfo(path).dir(), map);
        if (!hasStart && file.arrival)
            placeStart(level, *file.arrival);
    }
    map.levels.push_back(std::move(level));
    checkCellCount(map.cellCount(), 0);
    opened.place.levelFiles << QFileInfo(path).absoluteFilePath();
}

/// In a folder, a level that cannot be read gets a stand-in, so that the other levels keep their numbers.
void readLevels(const QString& name, const QStringList& paths, bool hasStart, const OpenOptions& options,
                OpenedMap& opened) {
    opened.map = {name, "bombeirb"};
    checkStatedSizes(paths);
    const bool isFolder = QFileInfo(opened.place.path).isDir();
    Warnings faults;
    int readable = 0;
    for (const QString& path : paths) {
        options.progress.report(countOf(opened.map.levels), paths.size());
        std::vector<TextLine> lines;
        const Result<LevelFile> file = catchDiagnostic(path, [&] {
            lines = linesAt(path);
            return readOrRepair(path, lines, options.repair, opened.repairs);
        });
        if (!file && !isFolder)
            throw DiagnosticError(file.error());
        addLevel(path, lines, file.value_or(LevelFile{standInCells(), {}}), hasStart, opened);
        if (file)
            readable = countOf(opened.map.levels);
        else
            faults.push_back(file.error());
    }
    if (readable == 0)
        throw DiagnosticError(faults.front());
    for (Diagnostic fault : faults) {
        fault.remedy = phrase("The other levels were opened without it. Open this file by itself to repair it");
        opened.warnings.push_back(fault);
    }
    // Only the doors to later levels need a stand-in, unless a campaign file counts the levels.
    if (opened.place.campaignFile.isEmpty()) {
        opened.map.levels.resize(static_cast<std::size_t>(readable));
        opened.place.levelFiles.resize(readable);
    }
}

/// Holds the paths of level files by the part of their name before the number, and then by that number.
using Series = std::map<QString, std::map<int, QString>>;

Series seriesIn(const std::vector<TextFile>& files, Warnings& warnings) {
    static const QRegularExpression numbered(R"(^(.*?)(\d{1,6})(\.txt)?$)", QRegularExpression::CaseInsensitiveOption);
    Series series;
    for (const TextFile& file : files) {
        const QString name = file.info.fileName();
        if (name.endsWith(u'~') || !looksLikeLevel(file.lines))
            continue;
        const auto match = numbered.match(name);
        if (!match.hasMatch() ||
            !series[match.captured(1)].emplace(match.captured(2).toInt(), file.info.filePath()).second)
            warnings.push_back({phrase("%1 is left out, as it has no level number of its own", name)});
    }
    // A damaged file inside a series must keep its place, or every later door would lead one level too far.
    for (const TextFile& file : files) {
        const auto match = numbered.match(file.info.fileName());
        if (match.hasMatch() && series.contains(match.captured(1)) && !looksLikeCampaign(file.lines))
            series[match.captured(1)].emplace(match.captured(2).toInt(), file.info.filePath());
    }
    return series;
}

/// One thing in a folder that could be opened: a campaign file, or else a series.
struct Candidate {
    QString name;
    TextFile campaign = {};
    std::map<int, QString> levels = {};
};

/// `faults` gets the errors of the campaign files that cannot be used.
std::vector<Candidate> candidatesIn(const QDir& folder, Warnings& warnings, Warnings& faults) {
    std::vector<Candidate> found;
    QStringList prefixes;
    QStringList places{"."};
    places += folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)
                  .filter(QRegularExpression("^(data|game|monde|maps?)$", QRegularExpression::CaseInsensitiveOption));
    std::vector<std::vector<TextFile>> files;
    for (const QString& place : places) {
        files.push_back(textFilesIn(QDir::cleanPath(folder.filePath(place))));
        for (const TextFile& file : files.back()) {
            if (!looksLikeCampaign(file.lines) || file.info.fileName().endsWith(u'~'))
                continue;
            const Result<QString> prefix = catchDiagnostic(file.info.filePath(), [&] {
                Warnings ignored;
                const CampaignFile campaign = readCampaignFile(file.lines);
                findLevelFiles(campaign, file.info.filePath(), ignored);
                return campaign.prefix;
            });
            if (!prefix) {
                faults.push_back(prefix.error());
                continue;
            }
            found.push_back({folder.relativeFilePath(file.info.absoluteFilePath()), file});
            prefixes << *prefix;
        }
    }
    const auto isNamed = [&](const QString& stem) {
        return std::ranges::any_of(prefixes, [&](const QString& prefix) {
            return QStringList{prefix, prefix + '_', "map_" + prefix + '_'}.contains(stem, Qt::CaseInsensitive);
        });
    };
    for (int index = 0; index < countOf(places); ++index)
        for (const auto& [stem, levels] : seriesIn(at(files, index), warnings))
            if (!isNamed(stem))
                found.push_back({QDir::cleanPath(places[index] + '/' + stem + 'N'), {}, levels});
    // A single level beside the only campaign is most likely a game that was saved there, so it is not offered.
    if (prefixes.size() == 1)
        std::erase_if(found, [](const Candidate& each) { return each.levels.size() == 1; });
    return found;
}

void readSeries(const std::map<int, QString>& levels, const OpenOptions& options, OpenedMap& opened) {
    if (countOf(levels) > limits::levels)
        throwAtLine(0, phrase("there are more levels than the limit of %1", limits::levels));
    QStringList paths;
    int expected = levels.begin()->first;
    for (const auto& [number, path] : levels) {
        if (number != expected)
            opened.warnings.push_back(
                {phrase("there is no level %1, so the doors to later levels may lead astray", expected)});
        expected = number + 1;
        paths << path;
    }
    readLevels(QDir(opened.place.path).dirName(), paths, false, options, opened);
}

} // namespace

void readCampaign(const QString& path, const std::vector<TextLine>& lines, const OpenOptions& options,
                  OpenedMap& opened) {
    const CampaignFile campaign = readCampaignFile(lines);
    opened.place.campaignFile = QFileInfo(path).absoluteFilePath();
    readLevels(QFileInfo(path).completeBaseName(), findLevelFiles(campaign, path, opened.warnings),
               campaign.start.has_value(), options, opened);
    if (!campaign.start)
        return;
    Level& level = at(opened.map.levels, campaign.start->level);
    if (!level.size.contains(campaign.start->cell))
        opened.warnings.push_back(
            {.cause = phrase("the start lies outside its level, so play begins on the nearest free cell"),
             .line = campaign.start->line});
    placeStart(level, campaign.start->cell);
}

void readSingleLevel(const QByteArray& bytes, const OpenOptions& options, OpenedMap& opened) {
    const QString& path = opened.place.path;
    opened.map = {QFileInfo(path).completeBaseName(), "bombeirb"};
    checkStatedSizes({path});
    const std::vector<TextLine> lines = linesOf(bytes);
    addLevel(path, lines, readOrRepair(path, lines, options.repair, opened.repairs), false, opened);
}

QStringList campaignsIn(const QString& folder) {
    if (!QFileInfo(folder).isDir())
        return {};
    Warnings ignored;
    QStringList names;
    for (const Candidate& candidate : candidatesIn(folder, ignored, ignored))
        names << candidate.name;
    return names;
}

void readFolder(const OpenOptions& options, OpenedMap& opened) {
    Warnings strays;
    Warnings faults;
    const std::vector<Candidate> candidates = candidatesIn(opened.place.path, strays, faults);
    for (const Diagnostic& fault : faults)
        if (candidates.empty() ||
            QDir(opened.place.path).relativeFilePath(QFileInfo(fault.file).absoluteFilePath()) == options.campaign)
            throw DiagnosticError(fault);
    opened.warnings = faults;
    if (candidates.empty())
        throwAtLine(0, phrase("the folder holds no Bombeirb campaign and no numbered levels"));
    const Candidate* chosen = options.campaign.isEmpty() && candidates.size() == 1
                                  ? &candidates.front()
                                  : findNamed(candidates, options.campaign);
    if (!chosen)
        throwAtLine(0,
                    options.campaign.isEmpty() ? phrase("the folder holds several campaigns")
                                               : phrase("the folder has no campaign \"%1\"", excerpt(options.campaign)),
                    phrase("Choose with --campaign from: %1", campaignsIn(opened.place.path).join(", ")));
    if (!chosen->levels.empty()) {
        opened.warnings.insert(opened.warnings.end(), strays.begin(), strays.end());
        readSeries(chosen->levels, options, opened);
        return;
    }
    const QString file = chosen->campaign.info.filePath();
    valueOrThrow(catchDiagnostic(file, [&] {
        readCampaign(file, chosen->campaign.lines, options, opened);
        return true;
    }));
}

} // namespace fuseyard::bombeirb
