#include "hostpanel/server/library/map_contents.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// Building takes time for each cell and object. Rules that place objects, and shapes that collide, take far more.
bool isQuickToBuild(const Map& map, const Content& built) {
    constexpr int mostObjects = 300;
    const bool rulesPlaceObjects = built.source.ruleSets != map.ruleSets;
    const auto isOwn = [](const MapTileset& entry) { return entry.tileset->art.isEmpty(); };
    const bool mayHaveShapes = std::ranges::any_of(map.tilesets, isOwn);
    const qint64 mostCells = rulesPlaceObjects || mayHaveShapes ? 5000 : 100'000;
    qint64 cells = 0;
    int objects = 0;
    for (const Level& level : built.source.levels) {
        cells += qint64{level.size.width} * level.size.height * countOf(level.layers);
        objects += countOf(*level.objects);
    }
    return cells <= mostCells && std::max(objects, countOf(built.placed)) <= mostObjects;
}

} // namespace

Content withMode(Content content, const Mode& mode) {
    Q_ASSERT(content.game->findMode(mode.name) == &mode);
    content.mode = &mode;
    content.options.mode = mode.name;
    if (content.options.level < 0)
        content.firstLevel = content.game->firstLevel(content);
    return content;
}

MapContents::MapContents(Map map, const ContentPtr& built) : m_map(std::move(map)), m_options(built->options) {
    Q_ASSERT(m_options.mode == QLatin1String(built->mode->name));
    if (isQuickToBuild(m_map, *built))
        return;
    m_contents[m_options.mode] = built;
    // With so many objects, even a copy would hold up a tick.
    constexpr int mostObjectsToCopy = 2000;
    if (countOf(built->placed) > mostObjectsToCopy)
        for (const Mode* mode : built->game->modes())
            contentFor(mode->name);
}

ContentPtr MapContents::build() const {
    const Result<ContentPtr> content = buildContent(m_map, m_options);
    Q_ASSERT(content);
    return *content;
}

ContentPtr MapContents::contentFor(const QString& mode) {
    const Mode* wanted = findGame(m_map.game)->findMode(mode);
    if (!wanted)
        return nullptr;
    const std::scoped_lock lock(m_mutex);
    if (m_contents.empty())
        m_contents[m_options.mode] = build();
    if (!m_contents.contains(wanted->name))
        m_contents[wanted->name] = std::make_shared<const Content>(withMode(*m_contents.at(m_options.mode), *wanted));
    return m_contents.at(wanted->name);
}

std::shared_ptr<NavigationJob> MapContents::botNavigationFor(const QString& mode) {
    const ContentPtr content = contentFor(mode);
    Q_ASSERT(content);
    const std::scoped_lock lock(m_mutex);
    std::weak_ptr<NavigationJob>& known = m_botNavigation[content->mode->name];
    std::shared_ptr<NavigationJob> job = known.lock();
    if (!job) {
        job = std::make_shared<NavigationJob>(content);
        known = job;
    }
    return job;
}

ContentPtr MapContents::temporaryContent() {
    return isPrepared() ? contentFor(m_options.mode) : build();
}

bool MapContents::isPrepared() {
    const std::scoped_lock lock(m_mutex);
    return !m_contents.empty();
}

} // namespace fuseyard
