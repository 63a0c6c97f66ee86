#include "app/play/auto_save.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/mode.h"
#include "gamecore/rules/step.h"

namespace fuseyard {

void AutoSave::begin(ContentPtr content, const World& world) {
    m_unsaved.reset();
    m_content = content->mode->canContinue() ? std::move(content) : nullptr;
    if (!m_content)
        return;
    m_slot = ProgressStore::slotOf(m_content->source, m_content->mode->name);
    m_level = m_content->mode->levelReached(world);
    m_status = world.match.status;

    const SavedProgress saved = m_store.find(m_slot).value_or(SavedProgress());
    const bool isAsFar = world.tick >= saved.ticks && m_level >= saved.level;
    m_permission = isAsFar || !saved.leftFirstLevel ? Permission::Given : Permission::NotAsked;
    m_leftFirstLevel = m_level != m_content->firstLevel || (isAsFar && saved.leftFirstLevel);
}

void AutoSave::update(const World& world) {
    if (!m_content)
        return;
    const int level = m_content->mode->levelReached(world);
    const bool changedLevel = level != m_level;
    const bool hasJustEnded = world.match.status != Status::Playing && m_status == Status::Playing;
    m_level = level;
    m_status = world.match.status;
    m_leftFirstLevel |= changedLevel;

    const bool isBetweenLevels = changedLevel && m_status == Status::Playing;
    if (m_permission == Permission::NotAsked && isBetweenLevels) {
        m_permission = Permission::Withheld;
        m_unsaved = world;
        emit permissionNeeded();
    } else if (m_permission == Permission::Given && hasJustEnded && m_status != Status::Lost) {
        m_store.clear(m_slot);
    } else if (m_permission == Permission::Given && (isBetweenLevels || hasJustEnded)) {
        save(world);
    }
}

void AutoSave::replaceSavedGame() {
    if (!m_content || !m_unsaved)
        return;
    m_permission = Permission::Given;
    save(*m_unsaved);
    m_unsaved.reset();
}

/// A lost game is saved as it would be continued, so that it can be played as soon as it is loaded.
void AutoSave::save(World world) {
    applyCommands(*m_content, world, std::array{continuingInput()});
    const int level = m_content->mode->levelReached(world);
    const SavedProgress progress{.title = m_content->map.name,
                                 .level = level,
                                 .levelName = at(m_content->map.levels, level).name,
                                 .ticks = world.tick,
                                 .leftFirstLevel = m_leftFirstLevel};
    m_store.save(m_slot, {m_content, std::move(world)}, progress);
}

} // namespace fuseyard
