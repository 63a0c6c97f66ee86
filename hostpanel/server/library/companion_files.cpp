#include "hostpanel/server/library/companion_files.h"

#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/map/assets.h"

#include <QDirIterator>

namespace fuseyard {
namespace {

bool hasCompanionsName(const QString& name) {
    constexpr std::array ownEndings{tilesetSuffix, ruleSetSuffix};
    constexpr std::array otherEditorsEndings{".tsx",           ".tsj",           ".tx",   ".tj",
                                             ".tiled-project", ".tiled-session", ".ldtkl"};
    constexpr std::array unusedEndings{".svg", ".aseprite", ".mp3", ".md"};
    return hasAnyEnding(name, scriptEndings) || hasAnyEnding(name, pictureEndings) ||
           hasAnyEnding(name, soundEndings) || hasAnyEnding(name, ownEndings) ||
           hasAnyEnding(name, otherEditorsEndings) || hasAnyEnding(name, unusedEndings);
}

} // namespace

bool isCompanionOfMaps(const QFileInfo& entry) {
    constexpr int mostFilesToLookAt = 10'000;
    if (!entry.isDir())
        return hasCompanionsName(entry.fileName());
    QDirIterator files(entry.filePath(), QDir::Files, QDirIterator::Subdirectories);
    for (int count = 0; count < mostFilesToLookAt && files.hasNext(); ++count)
        if (!hasCompanionsName(files.next()))
            return false;
    return !files.hasNext();
}

} // namespace fuseyard
