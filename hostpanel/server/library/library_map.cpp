#include "hostpanel/server/library/library_map.h"

#include "gamecore/analysis/validation_report.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

Diagnostic outsideFolderError(const QString& file, const QString& mapPath) {
    return {phrase("%1 lies outside the server's folder of maps, and is not sent to players",
                   QFileInfo(file).canonicalFilePath()),
            phrase("Copy it into that folder, or add the map in the panel"), mapPath};
}

} // namespace

void LibraryMap::validate(const Progress& progress) {
    Q_ASSERT(hostedMap);
    const ContentPtr content = hostedMap->contents->temporaryContent();
    std::vector<Problem> found;
    for (const auto& problem : validateMap(content->source, content->options, progress).problems)
        found.push_back({problem.severity == fuseyard::Problem::Error, messageWithLevel(content->source, problem)});
    problems.insert(problems.begin(), found.begin(), found.end());
    awaitsValidation = false;
}

Diagnostic LibraryMap::readError() const {
    Q_ASSERT(!hostedMap && !problems.empty());
    // The message is a whole sentence, and a Diagnostic adds a full stop of its own.
    return {problems.front().message.chopped(1)};
}

Result<OpenedMap> openUploadedMap(const QByteArray& bytes) {
    Warnings warnings;
    return parseNative(bytes, warnings).map([&](Map&& map) { return OpenedMap{std::move(map), {}, warnings}; });
}

Result<OpenedMap> openMapWithin(const QString& folder, const QString& path, const OpenOptions& options) {
    if (QFileInfo::exists(path) && !liesWithin(path, folder))
        return failure(outsideFolderError(path, path));
    Result<OpenedMap> opened = openMap(path, options);
    if (!opened)
        return opened;
    std::set<QString> files = filesNamedBy(opened->map);
    files.insert(opened->sources.cbegin(), opened->sources.cend());
    const std::set<QString> outside = filesOutside(files, {folder});
    if (!outside.empty())
        return failure(outsideFolderError(*outside.begin(), path));
    // A map in a subfolder may use files from all of the server's folder.
    opened->map.outsideFiles.clear();
    return opened;
}

LibraryMap makeLibraryMap(const QString& name, LibraryMap::Source source, const Result<OpenedMap>& opened,
                          const PlayOptions& overrides) {
    const auto hosted =
        opened.and_then([&](const OpenedMap& read) { return makeHostedMap(name, read.map, overrides); });
    if (!hosted)
        return {name, source, nullptr, {{true, hosted.error().toString()}}};
    LibraryMap entry{name, source, *hosted};
    // The tests validate the built-in maps, so that is needed again only if the host changes their settings.
    const PlayOptions& options = entry.hostedMap->options;
    const bool isChanged = !options.settings.empty() || options.mode == overrides.mode;
    entry.awaitsValidation = source != LibraryMap::BuiltIn || isChanged;
    for (const Diagnostic& warning : opened->warnings)
        entry.problems.push_back({false, warning.toString()});
    return entry;
}

} // namespace fuseyard
