#include "hostpanel/server/hosting/library_service.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/worker.h"
#include "hostpanel/server/classic/classic_service.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/library/generated_names.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

QString mapsFolderOf(const ServerOptions& options) {
    const QString path = options.mapsFolder.isEmpty() ? options.dataFolder + "/maps" : options.mapsFolder;
    return QFileInfo(path).absoluteFilePath();
}

} // namespace

LibraryService::LibraryService(const ServerOptions& options, MatchServer& server, Worker& fileWorker, LogSink log)
    : m_options(options), m_server(server), m_fileWorker(fileWorker), m_log(std::move(log)),
      m_mapsFolder(mapsFolderOf(options)), m_library(options.dataFolder, m_mapsFolder, options.opening),
      m_submissions(options.dataFolder, m_library) {}

Result<> LibraryService::open() {
    if (!m_options.mapsFolder.isEmpty() && !QFileInfo(m_options.mapsFolder).isDir())
        return failure({phrase("there is no such folder"), {}, m_options.mapsFolder});
    if (m_options.classic) {
        const Result<ClassicMapIndex> index = readClassicMapIndex(m_mapsFolder);
        if (!index)
            return failure(index.error());
        m_classicIndex = *index;
    }
    Result<std::vector<LibraryMap>> scanned;
    m_fileWorker.await([&, wanted = overrides()] {
        m_library.setOverrides(wanted);
        scanned = m_library.scan();
        m_submissions.load();
        m_waiting = m_submissions.waiting();
    });
    return applyScan(scanned);
}

void LibraryService::change(const Change& change, const Completion& then) {
    const auto changeAndScan = [this, change, wanted = overrides()] {
        m_library.setOverrides(wanted);
        return change(m_library).and_then([this] { return m_library.scan(); });
    };
    m_fileWorker.run(changeAndScan,
                     [this, then](const Result<std::vector<LibraryMap>>& scanned) { then(applyScan(scanned)); });
}

void LibraryService::changeSubmissions(const std::function<Result<>(Submissions&)>& change, const Completion& then) {
    const auto waiting = std::make_shared<std::vector<LibraryMap>>();
    const auto changeAndList = [this, change, waiting](MapLibrary&) {
        Result<> changed = change(m_submissions);
        *waiting = m_submissions.waiting();
        return changed;
    };
    this->change(changeAndList, [this, waiting, then](const Result<>& changed) {
        m_waiting = *waiting;
        then(changed);
    });
}

void LibraryService::rescan(const Completion& then) {
    change([](MapLibrary&) { return Result<>(); }, then);
}

PlayOptions LibraryService::overrides() const {
    PlayOptions options = m_options.overrides;
    // Keys that are there already are kept, so the command line wins.
    const Properties& configured = m_server.config().settings;
    options.settings.insert(configured.begin(), configured.end());
    return options;
}

Result<> LibraryService::applyScan(const Result<std::vector<LibraryMap>>& scanned) {
    if (!scanned)
        return failure(scanned.error());
    m_maps = *scanned;
    m_checker.follow(m_maps);
    m_server.mapGenerator().setSettings(overrides().settings);
    m_generated.follow(m_maps);
    applyRotation();
    m_server.setClassicMaps(ClassicService::playableMaps(m_classicIndex, m_maps, m_log));
    return {};
}

void LibraryService::applyRotation() {
    m_generated.fillIn(m_maps);
    for (const LibraryMap& map : m_maps)
        logNewError(map);
    std::vector<HostedMapPtr> rotation;
    for (const LibraryMap& map : m_maps)
        if (map.offered && map.hostedMap)
            rotation.push_back(map.hostedMap);
    m_server.setRotation(rotation);
}

bool LibraryService::generates(const QString& name) const {
    const auto entry = std::ranges::find(m_maps, name, &LibraryMap::name);
    return entry != m_maps.end() ? entry->source == LibraryMap::Generated : isGeneratedName(name);
}

void LibraryService::applyCheck(const LibraryMap& checked) {
    const auto map = std::ranges::find(m_maps, checked.hostedMap, &LibraryMap::hostedMap);
    Q_ASSERT(map != m_maps.end());
    map->problems = checked.problems;
    map->awaitsValidation = false;
    logNewError(*map);
}

void LibraryService::logNewError(const LibraryMap& map) {
    if (map.awaitsValidation)
        return;
    const auto error = std::ranges::find_if(map.problems, &LibraryMap::Problem::error);
    if (error == map.problems.end())
        m_loggedErrors.erase(map.name);
    else if (std::exchange(m_loggedErrors[map.name], error->message) != error->message)
        m_log(phrase("warning: the map \"%1\" has an error. %2", map.name, error->message), Topic::Trouble);
}

} // namespace fuseyard
