#include "gamecore/formats/map_file.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/bombeirb/campaign_file.h"
#include "gamecore/formats/bombeirb/reader.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/classic_reader.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

void readYaml(const QString& path, const QByteArray& bytes, OpenedMap& opened) {
    const YamlNode root = parseYaml(bytes);
    const auto has = [&](const char* key) { return root.type == YamlNode::Type::Mapping && root.find(key); };
    if (has("format") || has("levels")) {
        opened.map = readNative(root, opened.warnings, QFileInfo(path).absolutePath());
        opened.nativePath = path.startsWith(u':') ? QString() : QFileInfo(path).absoluteFilePath();
    } else if (has("map_width") || has("map_height") || has("player_spawnpoints")) {
        opened.map = readClassic(root, opened.warnings);
        opened.map.name = mapNameOf(path);
    } else {
        root.refuse(phrase("this is not a map in a format that Fuseyard knows"),
                    phrase("It reads its own maps, classic platformer maps, and Bombeirb levels and campaigns"));
    }
}

OpenedMap read(const QString& path) {
    OpenedMap opened;
    if (QFileInfo(path).isDir()) {
        opened.map = bombeirb::readFolder(path, opened.warnings);
        return opened;
    }
    const QByteArray bytes = valueOrRefuse(readFile(path));
    // Even, so that UTF-16 is cut between characters.
    constexpr qsizetype enoughToTell = 1 << 16;
    const auto opening = bombeirb::linesOf(bytes.left(enoughToTell));
    if (bombeirb::looksLikeCampaign(opening))
        opened.map = bombeirb::readCampaign(path, bombeirb::linesOf(bytes), opened.warnings);
    else if (opening.empty() || bombeirb::looksLikeLevel(opening))
        opened.map = bombeirb::readSingleLevel(path, bombeirb::linesOf(bytes));
    else
        readYaml(path, bytes, opened);
    return opened;
}

} // namespace

Result<OpenedMap> openMap(const QString& path, const QString& dialect) {
    if (!bombeirb::findDialect(dialect))
        return failure(phrase("there is no dialect \"%1\"", excerpt(dialect)),
                       phrase("Choose from: %1", bombeirb::dialectNames().join(", ")));
    const bool exists = QFileInfo::exists(path);
    if (!exists && !builtin::mapNames().contains(path))
        return failure({phrase("there is no such file or built-in map"),
                        phrase("The built-in maps are: %1", builtin::mapNames().join(", ")), path});

    auto opened = reading(path, [&] { return read(exists ? path : builtin::mapPath(path)); });
    if (!opened)
        return opened;
    for (Diagnostic& warning : opened->warnings)
        warning = warning.inFile(path);
    if (!dialect.isEmpty() && opened->map.game == "bombeirb")
        opened->map.dialect = dialect;
    return opened;
}

Result<> saveMap(const Map& map, const QString& path) {
    const QByteArray bytes = writeNative(map, QFileInfo(path).absolutePath());
    if (bytes.size() > limits::fileBytes)
        return failure({phrase("would be larger than the limit of %1 MiB, and so could not be opened again",
                               limits::fileBytes >> 20),
                        phrase("Remove some layers or levels"), path});
    return writeFile(path, bytes);
}

QString mapNameOf(const QString& path) {
    const QFileInfo info(path);
    const QLatin1String suffix(nativeSuffix);
    return info.fileName().endsWith(suffix, Qt::CaseInsensitive) ? info.fileName().chopped(suffix.size())
                                                                 : info.completeBaseName();
}

} // namespace fuseyard
