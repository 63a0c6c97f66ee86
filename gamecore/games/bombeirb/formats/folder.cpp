#include "gamecore/games/bombeirb/formats/folder.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/games/bombeirb/dialect.h"

namespace fuseyard::bombeirb {

std::vector<TextFile> textFilesIn(const QDir& folder) {
    constexpr qint64 largestFile = 1 << 20;
    qint64 budget = 16 * largestFile;
    std::vector<TextFile> files;
    // Looking at a file does not make it a source of the map.
    const ReadLog unlisted;
    for (const QFileInfo& info : folder.entryInfoList(QDir::Files, QDir::Name)) {
        // A file that is not read may still belong to a series by its name.
        if (info.size() > std::min(largestFile, budget)) {
            files.push_back({info, {}});
            continue;
        }
        budget -= info.size();
        auto lines = catchDiagnostic({}, [&] { return linesOf(valueOrThrow(readFile(info.filePath()))); });
        files.push_back({info, std::move(lines).value_or(std::vector<TextLine>())});
    }
    return files;
}

QString guessDialectIn(const QDir& folder, const std::map<QString, std::vector<TextLine>>& instead) {
    ValueHistogram histogram;
    QStringList counted;
    for (const auto& [path, lines] : instead) {
        countValues(lines, histogram);
        counted << QFileInfo(path).fileName();
    }
    for (const TextFile& file : textFilesIn(folder))
        if (!counted.contains(file.info.fileName()) && looksLikeLevel(file.lines))
            countValues(file.lines, histogram);
    return guessDialect(histogram).name;
}

QByteArray optionsFileBytes(const Map& map) {
    const Dialect dialect = dialectOf(map);
    return QByteArray("format: 1\ndialect: ") + dialect.name +
           "\ndoors: " + doorSchemeNames[static_cast<std::size_t>(dialect.scheme)] + '\n';
}

void readOptionsFile(const QDir& folder, Map& map) {
    const QString path = folder.filePath(optionsFileName);
    if (!QFileInfo::exists(path))
        return;
    map = valueOrThrow(catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)));
        if (root.require("format").integer(1, 1'000'000) > 1)
            root.refuse(phrase("the file has a newer format than this program reads"));
        root.refuseOthers({"format", "dialect", "doors"});
        Map chosen = map;
        chosen.setGameOption(dialectKey, root.textOr("dialect", map.gameOption(dialectKey)).toLower());
        if (!findDialect(chosen.gameOption(dialectKey)))
            root.require("dialect").refuse(
                phrase("there is no dialect \"%1\"", excerpt(chosen.gameOption(dialectKey))));
        if (const YamlNode* doors = root.find("doors"); doors && doors->choice(doorSchemeNames) > 0)
            chosen.setGameOption(doorsKey, doors->text().toLower());
        return chosen;
    }));
}

} // namespace fuseyard::bombeirb
