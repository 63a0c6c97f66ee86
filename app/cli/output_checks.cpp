#include "app/cli/output_checks.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"

#include <QFileInfo>

namespace fuseyard::cli {
namespace {

bool isAmong(const QString& path, const QStringList& files) {
    return QFileInfo(path).isFile() && std::ranges::any_of(files, [&](const QString& file) {
               return QFileInfo(file).isFile() && liesWithin(path, file);
           });
}

/// The packed format counts as the native one, because both are Fuseyard maps.
Format kindOf(Format format) {
    return format == Format::Packed ? Format::Native : format;
}

/// Returns whether `path` is a file of the opened map that would be replaced by a newer version of itself.
bool isSameMapAgain(const QString& path, const Export& prepared, const OpenedMap& opened) {
    const MapLocation& from = opened.place;
    const MapLocation& to = prepared.place;
    if (from.path.isEmpty() || kindOf(from.format) != kindOf(to.format))
        return false;
    if (from.format == bombeirb::fileFormat)
        return isAmong(from.levelFiles.value(0), to.levelFiles) || isAmong(path, from.levelFiles);
    return isAmong(to.path, {from.path});
}

} // namespace

Result<> checkIsNew(const QString& output) {
    if (QFileInfo(output).size() > 0)
        return failure({phrase("exists already"), phrase("Choose another name, or remove it first"), output});
    return {};
}

Result<> checkOutput(const QString& output, const Arguments& arguments, const OpenedMap& opened) {
    if (isAmong(output, opened.sources + QStringList{arguments.inputs, arguments.script, arguments.config}))
        return failure({phrase("this command reads that file, and would replace it with another"),
                        phrase("Choose another name for the output"), output});
    return {};
}

Result<> checkOutputs(const Export& prepared, const Arguments& arguments, const OpenedMap& opened) {
    for (const QString& path : filesReplacedBy(prepared)) {
        // One level in another game is not a newer version of the campaign that it was made from.
        if (!arguments.topdown && isSameMapAgain(path, prepared, opened))
            continue;
        if (Result<> safe = checkOutput(path, arguments, opened); !safe)
            return safe;
    }
    return {};
}

} // namespace fuseyard::cli
