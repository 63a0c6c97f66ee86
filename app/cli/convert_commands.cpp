#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/merge/markers.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/nearby_files.h"
#include "gamecore/formats/topdown/imports.h"
#include "gamecore/scene/swatch_sheet.h"

#include <QDir>

namespace fuseyard::cli {

ExitStatus runConvert(const Arguments& arguments) {
    auto opened = openWithOptions(arguments);
    if (!opened)
        return refuse(opened.error());
    const bool inPlace = !opened->place.path.isEmpty() && QFileInfo(arguments.output) == QFileInfo(opened->place.path);
    const auto format =
        inPlace && arguments.format.isEmpty() ? opened->place.format : chooseFormat(arguments.format, arguments.output);
    if (!format)
        return refuse(format.error());
    const Place place = inPlace && *format == opened->place.format ? opened->place : Place{*format, arguments.output};

    Warnings losses;
    const bool packs = *format == Format::Packed && !opened->folder.isEmpty();
    const auto prepared =
        (packs ? withNamedFiles(opened->map, opened->folder, losses) : opened->map)
            .and_then(
                [&](const Map& map) { return arguments.topdown ? topdown::fromBombeirb(map, arguments.level) : map; })
            .and_then([&](const Map& map) {
                return prepareExport(map, place, paintSwatches, progressOnTerminal(phrase("writing")));
            });
    if (const auto written = prepared.and_then(writeExport); !written)
        return refuse(written.error());
    warn(losses);
    warn(prepared->losses);
    return Success;
}

ExitStatus runMerge(const Arguments& arguments) {
    // Git hands over copies in another folder. Read and written from the same one, the paths in them stay as they are.
    const QString folder = QFileInfo(arguments.output).absolutePath();
    std::vector<Map> sides;
    for (const QString& path : {arguments.path, arguments.output, arguments.theirs}) {
        Warnings ignored;
        const auto bytes = readFile(path);
        // For a map that both sides added, git's base is an empty file.
        const bool noBase = sides.empty() && bytes && bytes->isEmpty();
        const auto map =
            noBase ? Map() : bytes.and_then([&](const QByteArray& text) { return parseNative(text, ignored, folder); });
        if (!map)
            return refuse(map.error().inFile(path));
        sides.push_back(*map);
    }
    const Merged merged = mergeMaps(sides[0], sides[1], sides[2]);
    const QByteArray ours = writeNative(merged.favouringOurs, folder);
    const bool clean = merged.conflicts.isEmpty();
    Warnings ignored;
    // Each side may be within a limit that the two together pass.
    const auto written = parseNative(ours, ignored, folder).and_then([&](const Map&) {
        return writeFile(arguments.output,
                         clean ? ours : withConflictMarkers(ours, writeNative(merged.favouringTheirs, folder)));
    });
    if (!written)
        return refuse(written.error().inFile(arguments.output));
    for (const QString& conflict : merged.conflicts)
        tell(phrase("conflict: %1", conflict));
    return clean ? Success : AnswerIsNo;
}

} // namespace fuseyard::cli
