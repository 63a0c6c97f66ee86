#include "tests/support/formats.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/scene/swatch_sheet.h"

namespace fuseyard::test {

QString exportTo(const Map& map, const MapLocation& place) {
    const Export prepared = must(prepareExport(map, place, paintSwatches));
    must(writeExport(prepared));
    QString losses;
    for (const Diagnostic& loss : prepared.losses)
        losses += loss.cause + '\n';
    return losses;
}

Map throughFile(const Map& map, Format format, const QString& path) {
    exportTo(map, {format, path});
    Map reopened = must(openMap(path)).map;
    // That depends on where the file is, and not on what it holds.
    reopened.outsideFiles = map.outsideFiles;
    return reopened;
}

Recording throughFile(const Recording& recording) {
    const Folder folder;
    must(saveRecording(recording, folder.filePath("game")));
    return must(readRecording(folder.read("game")));
}

QByteArray sampleFile(const QString& name) {
    return must(readFile(dataPath("fuzz/" + name)));
}

} // namespace fuseyard::test
