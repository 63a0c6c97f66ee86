#include "app/play/progress_store.h"

#include "app/play/player_storage.h"
#include "app/play/save_slots.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/storage/settings_file.h"
#include "gamecore/scene/models/score_text.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

namespace fuseyard {
namespace {

constexpr auto progressGroup = "slots";

/// A slot's name may have characters that a key cannot.
QString indexKeyOf(const QString& slot) {
    return QString(progressGroup) + u'/' + slot.toUtf8().toHex();
}

QString progressToJson(const SavedProgress& progress) {
    const QJsonObject entry{{"title", progress.title},
                            {"level", progress.level},
                            {"level_name", progress.levelName},
                            {"ticks", progress.ticks},
                            {"left_first_level", progress.leftFirstLevel}};
    return QString::fromUtf8(QJsonDocument(entry).toJson(QJsonDocument::Compact));
}

/// A game of which the index knows nothing counts as far advanced, so that it is not replaced without a question.
SavedProgress progressIn(const SettingsFile& index, const QString& slot) {
    const QJsonObject entry = QJsonDocument::fromJson(index.value(indexKeyOf(slot)).toString().toUtf8()).object();
    return {.title = entry["title"].toString(),
            .level = std::clamp(entry["level"].toInt(), 0, limits::levels),
            .levelName = entry["level_name"].toString(),
            .ticks = entry["ticks"].toInt(std::numeric_limits<Tick>::max()),
            .leftFirstLevel = entry["left_first_level"].toBool(true)};
}

Result<> addToProgressIndex(const QString& path, const QString& slot, const SavedProgress& progress) {
    constexpr int formatVersion = 1;
    SettingsFile index(path);
    index.setValue("format", std::max(formatVersion, index.value("format").toInt()));
    index.setValue(indexKeyOf(slot), progressToJson(progress));
    return index.sync();
}

} // namespace

ProgressStore::ProgressStore(const PlayerStorage& storage, QString indexPath, QObject* parent)
    : QObject(parent), m_storage(storage), m_indexPath(std::move(indexPath)) {
    m_writer.setMaxThreadCount(1);
}

ProgressStore::~ProgressStore() {
    waitForWrites();
}

QString ProgressStore::slotOf(const Map& map, const QString& mode) {
    return saveSlotName(QStringLiteral("Progress"), map, mode);
}

std::optional<SavedProgress> ProgressStore::find(const QString& slot) {
    waitForWrites();
    if (!m_storage.hasSave(slot))
        return std::nullopt;
    return progressIn(SettingsFile(m_indexPath), slot);
}

void ProgressStore::save(const QString& slot, SavedGame game, const SavedProgress& progress) {
    auto copy = std::make_shared<const SavedGame>(std::move(game));
    m_writer.start([this, slot, progress, path = m_storage.pathOfSave(slot), copy = std::move(copy)]() mutable {
        const Result<> written = storeSavedGame(path, *copy->content, copy->world).and_then([&] {
            return addToProgressIndex(m_indexPath, slot, progress);
        });
        // The copy shares copy-on-write data with the running game, so it must be released on the game's thread.
        QMetaObject::invokeMethod(this, [this, written, released = std::move(copy)] {
            refresh();
            if (written)
                emit saved();
            else
                emit savingFailed(written.error());
        });
    });
}

void ProgressStore::clear(const QString& slot) {
    m_writer.start([this, path = m_storage.pathOfSave(slot)] {
        QFile::remove(path);
        QMetaObject::invokeMethod(this, &ProgressStore::refresh);
    });
}

QVariantMap ProgressStore::recordOf(const QString& slot) const {
    const QString path = m_storage.pathOfSave(slot);
    for (const QVariantMap& record : m_games.records())
        if (record["id"] == path)
            return record;
    return {};
}

void ProgressStore::refresh() {
    const SettingsFile index(m_indexPath);
    QList<QVariantMap> records;
    for (const QString& key : index.keysIn(progressGroup)) {
        const QString slot = QString::fromUtf8(QByteArray::fromHex(key.toLatin1()));
        const QFileInfo file(m_storage.pathOfSave(slot));
        const SavedProgress progress = progressIn(index, slot);
        if (file.exists())
            records << QVariantMap{{"id", file.filePath()},
                                   {"title", progress.title},
                                   {"level", progress.level + 1},
                                   {"levelName", progress.levelName},
                                   {"time", clockText(std::max(0, progress.ticks) / ticksPerSecond)},
                                   {"modified", file.lastModified().toMSecsSinceEpoch()}};
    }
    std::ranges::stable_sort(records, std::greater(),
                             [](const QVariantMap& record) { return record["modified"].toLongLong(); });
    if (records == m_games.records())
        return;
    m_games.setRecords(records);
    emit changed();
}

} // namespace fuseyard
