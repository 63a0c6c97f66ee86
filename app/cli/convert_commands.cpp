#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/outputs.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/merge/file_merge.h"
#include "gamecore/formats/nearby_files.h"
#include "gamecore/games/topdown/formats/imports.h"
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
    const MapLocation place =
        inPlace && *format == opened->place.format ? opened->place : MapLocation{*format, arguments.output};

    Warnings losses;
    const bool packs = *format == Format::Packed && !opened->folder.isEmpty();
    const auto prepared =
        (packs ? withNamedFiles(opened->map, opened->folder, losses) : opened->map)
            .and_then(
                [&](const Map& map) { return arguments.topdown ? topdown::fromBombeirb(map, arguments.level) : map; })
            .and_then([&](const Map& map) {
                return prepareExport(map, place, paintSwatches, progressOnTerminal(phrase("writing")));
            });
    if (!prepared)
        return refuse(prepared.error());
    const QStringList replaced = filesReplacedBy(*prepared);
    const auto written = checkOutputs(*prepared, arguments, *opened).and_then([&] { return writeExport(*prepared); });
    if (!written)
        return refuse(written.error());
    warn(losses);
    warn(prepared->losses);
    for (const QString& path : replaced)
        if (path != prepared->place.path)
            tell(phrase("replaced: %1", path));
    return Success;
}

ExitStatus runMerge(const Arguments& arguments) {
    const auto merged = mergeFiles(arguments.path, arguments.output, arguments.theirs);
    const auto written =
        merged.and_then([&](const MergedFile& file) { return writeFile(arguments.output, file.text); });
    if (!written)
        return refuse(written.error());
    if (const auto& unreadable = merged->unreadable) {
        tell(phrase("Nothing was merged, and every line in which the two sides differ is marked as a conflict."));
        return refuse(*unreadable);
    }
    for (const QString& conflict : merged->conflicts)
        tell(phrase("conflict: %1", conflict));
    return merged->conflicts.isEmpty() ? Success : AnswerIsNo;
}

} // namespace fuseyard::cli
