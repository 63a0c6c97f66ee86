#include "app/play/quick_save.h"

#include "gamecore/rules/game.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace fuseyard {
namespace {

/// Writes the tiles and objects in a form that is the same for a map's file and for the copy in a saved game.
void writeLevels(const Map& map, QDataStream& out) {
    for (const Level& level : map.levels) {
        out << level.size.width << level.size.height;
        for (const Layer& layer : level.layers)
            layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell first, int length, TileValue value) {
                for (int x = first.x; x < first.x + length && value != 0; ++x)
                    out << x << first.y << value;
            });
        for (const Object& object : *level.objects)
            out << object.prefab << qRound(object.x) << qRound(object.y);
    }
}

/// Distinguishes maps that have the same name. A playtest's fingerprint has the document's key in place of the levels,
/// so that it survives edits. The result is part of a file name, so any change to this function hides the quick saves
/// that players already have.
QString fingerprintOf(const Content& content, const QString& documentKey) {
    constexpr int digits = 8;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << content.source.name << content.source.game << QString(content.mode->name);
    if (documentKey.isEmpty())
        writeLevels(content.source, out);
    else
        out << documentKey;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

QString slotNameOf(const Content& content, const QString& documentKey) {
    constexpr int maxMapNameLength = 24;
    return QStringLiteral("%1, %2 (%3)")
        .arg(documentKey.isEmpty() ? "Quick save" : "Playtest", content.source.name.left(maxMapNameLength),
             fingerprintOf(content, documentKey))
        .simplified();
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
