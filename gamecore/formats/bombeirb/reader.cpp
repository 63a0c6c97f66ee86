#include "gamecore/formats/bombeirb/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/bombeirb/campaign_file.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/refusal.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard::bombeirb {
namespace {

struct TextFile {
    QFileInfo info;
    std::vector<TextLine> lines;
};

/// The small text files of a folder, which may hold anything else besides.
std::vector<TextFile> textFilesIn(const QDir& folder) {
    constexpr qint64 largestFile = 1 << 20;
    qint64 budget = 16 * largestFile;
    std::vector<TextFile> files;
    for (const QFileInfo& info : folder.entryInfoList(QDir::Files, QDir::Name)) {
        if (info.size() > std::min(largestFile, budget))
            continue;
        budget -= info.size();
        if (auto lines = reading({}, [&] { return linesOf(valueOrRefuse(readFile(info.filePath()))); }))
            files.push_back({info, *std::move(lines)});
    }
    return files;
}

QString dialectAround(const QFileInfo& level, const std::vector<TextLine>& lines) {
    ValueCensus census;
    countValues(lines, census);
    for (const TextFile& file : textFilesIn(level.dir()))
        if (file.info.fileName() != level.fileName() && looksLikeLevel(file.lines))
            countValues(file.lines, census);
    return guessDialect(census).name;
}

void placeStart(Level& level, Cell cell) {
    level.addObject(
        {{}, "start", static_cast<double>(cell.x) * unitsPerTile, static_cast<double>(cell.y) * unitsPerTile}, 0);
}

void addLevel(Map& map, const QString& path, const std::vector<TextLine>& lines, bool hasStart) {
    const LevelFile file = valueOrRefuse(reading(path, [&] { return readLevelFile(lines); }));
    Level level{QFileInfo(path).fileName(), file.cells.size()};
    level.layers = {{phrase("Cells"), file.cells}};
    if (map.levels.empty()) {
        map.dialect = dialectAround(QFileInfo(path), lines);
        if (!hasStart && file.arrival)
            placeStart(level, *file.arrival);
    }
    map.levels.push_back(std::move(level));
}

Map readLevels(const QString& name, const QStringList& paths, bool hasStart) {
    Map map{name, "bombeirb"};
    for (const QString& path : paths)
        addLevel(map, path, valueOrRefuse(reading(path, [&] { return linesOf(valueOrRefuse(readFile(path))); })),
                 hasStart);
    return map;
}

/// Level files by the name before their number, then by that number.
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
    // A damaged file inside a series must be refused by name, or every later door would lead one level too far.
    for (const TextFile& file : files)
        if (const auto match = numbered.match(file.info.fileName());
            match.hasMatch() && series.contains(match.captured(1)))
            series[match.captured(1)].emplace(match.captured(2).toInt(), file.info.filePath());
    return series;
}

Map readSeries(const QDir& folder, const Series& series, Warnings& warnings) {
    if (series.size() > 1) {
        QStringList names;
        for (const auto& [prefix, levels] : series)
            names << prefix + 'N';
        refuseLine(0, phrase("the folder holds several campaigns (%1)", names.join(", ")),
                   phrase("Open a campaign file, or one level"));
    }
    const auto& levels = series.begin()->second;
    if (countOf(levels) > limits::levels)
        refuseLine(0, phrase("there are more levels than the limit of %1", limits::levels));
    QStringList paths;
    int expected = levels.begin()->first;
    for (const auto& [number, path] : levels) {
        if (number != expected)
            warnings.push_back(
                {phrase("there is no level %1, so the doors to later levels may lead astray", expected)});
        expected = number + 1;
        paths << path;
    }
    return readLevels(QDir(folder.absolutePath()).dirName(), paths, false);
}

} // namespace

Map readCampaign(const QString& path, const std::vector<TextLine>& lines, Warnings& warnings) {
    const CampaignFile campaign = readCampaignFile(lines);
    Map map = readLevels(QFileInfo(path).completeBaseName(), findLevelFiles(campaign, path, warnings),
                         campaign.start.has_value());
    if (campaign.start) {
        Level& level = at(map.levels, campaign.start->level);
        if (!level.size.contains(campaign.start->cell))
            warnings.push_back({phrase("the start lies outside its level, so play begins on the nearest free cell"),
                                {},
                                {},
                                campaign.start->line});
        placeStart(level, campaign.start->cell);
    }
    return map;
}

Map readSingleLevel(const QString& path, const std::vector<TextLine>& lines) {
    Map map{QFileInfo(path).completeBaseName(), "bombeirb"};
    addLevel(map, path, lines, false);
    return map;
}

Map readFolder(const QString& path, Warnings& warnings) {
    const QDir folder(path);
    std::vector<TextFile> campaigns;
    for (const char* place : {".", "data"})
        for (TextFile& file : textFilesIn(QDir::cleanPath(folder.filePath(place))))
            if (looksLikeCampaign(file.lines) && !file.info.fileName().endsWith(u'~'))
                campaigns.push_back(std::move(file));
    if (campaigns.size() > 1) {
        QStringList names;
        for (const TextFile& campaign : campaigns)
            names << folder.relativeFilePath(campaign.info.absoluteFilePath());
        refuseLine(0, phrase("the folder holds several campaigns (%1)", names.join(", ")),
                   phrase("Open one of those files"));
    }
    if (!campaigns.empty()) {
        const QString file = campaigns.front().info.filePath();
        return valueOrRefuse(reading(file, [&] { return readCampaign(file, campaigns.front().lines, warnings); }));
    }
    for (const char* place : {".", "map", "maps"})
        if (const Series series = seriesIn(textFilesIn(QDir::cleanPath(folder.filePath(place))), warnings);
            !series.empty())
            return readSeries(folder, series, warnings);
    refuseLine(0, phrase("the folder holds no Bombeirb campaign and no numbered levels"));
}

} // namespace fuseyard::bombeirb
