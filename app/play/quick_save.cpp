#include "app/play/quick_save.h"

#include "app/play/save_slots.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

QString slotNameOf(const Content& content, const QString& documentKey) {
    return saveSlotName(documentKey.isEmpty() ? "Quick save" : "Playtest", content.source, content.mode->name,
                        documentKey);
}

} // namespace

QuickSave::QuickSave(const Content& content, const QStringList& documentKeys)
    : m_documentKey(documentKeys.value(0)), m_name(slotNameOf(content, m_documentKey)) {
    Q_ASSERT(m_name.size() <= PlayerStorage::maxNameLength());
    for (const QString& key : documentKeys.mid(1))
        m_earlierNames << slotNameOf(content, key);
}

QString QuickSave::find(const PlayerStorage& storage) const {
    for (const QString& name : QStringList(m_name) + m_earlierNames)
        if (storage.hasSave(name))
            return storage.pathOfSave(name);
    const QString shared = storage.pathOfSave(QStringLiteral("Quick save"));
    const Result<SavedGame> saved = openSavedGame(shared);
    return saved && slotNameOf(*saved->content, m_documentKey) == m_name ? shared : QString();
}

} // namespace fuseyard
