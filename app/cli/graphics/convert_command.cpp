#include "app/cli/graphics/graphics_commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/storage/large_buffer.h"
#include "gamecore/games/conversions/bombeirb_to_topdown.h"
#include "gamecore/scene/swatch_sheet.h"

#include <QFileInfo>

namespace fuseyard::cli {
namespace {

/// Returns where and in which format to write. A map that is converted in place keeps its format, unless --to is given.
Result<MapLocation> destinationOf(const Arguments& arguments, const OpenedMap& opened) {
    const bool inPlace = !opened.place.path.isEmpty() && QFileInfo(arguments.output) == QFileInfo(opened.place.path);
    if (inPlace && arguments.format.isEmpty())
        return opened.place;
    const auto format = chooseFormat(arguments.format, arguments.output);
    if (!format)
        return failure(format.error());
    if (inPlace && *format == opened.place.format)
        return opened.place;
    return MapLocation{.format = *format, .path = arguments.output, .startsAfresh = true};
}

Result<Map> mapToWrite(const Arguments& arguments, const OpenedMap& opened, Format format, Warnings& losses) {
    const bool packs = format == Format::Packed && !opened.folder.isEmpty();
    Result<Map> map = packs ? withNamedFiles(opened.map, opened.folder, losses) : opened.map;
    if (map && arguments.topdown)
        return topdown::fromBombeirb(*map, arguments.level);
    return map;
}

} // namespace

ExitStatus runConvert(const Arguments& arguments) {
    keepFreedMemory();
    const auto opened = openWithOptions(arguments);
    if (!opened)
        return reportError(opened.error());
    const auto destination = destinationOf(arguments, *opened);
    if (!destination)
        return reportError(destination.error());
    Warnings losses;
    const auto prepared = mapToWrite(arguments, *opened, destination->format, losses).and_then([&](const Map& map) {
        return prepareExport(map, *destination, paintSwatches, progressOnTerminal(phrase("writing")));
    });
    if (!prepared)
        return reportError(prepared.error());
    const QStringList replaced = filesReplacedBy(*prepared);
    const auto written = checkOutputs(*prepared, arguments, *opened).and_then([&] { return writeExport(*prepared); });
    if (!written)
        return reportError(written.error());
    printWarnings(losses);
    printWarnings(prepared->losses);
    for (const QString& path : replaced)
        if (path != prepared->place.path)
            printMessage(phrase("replaced: %1", path));
    return Success;
}

} // namespace fuseyard::cli
