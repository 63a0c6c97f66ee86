#include "app/play/save_slots.h"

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
/// and the progress that players already have.
QString fingerprintOf(const Map& map, const QString& mode, const QString& documentKey) {
    constexpr int digits = 8;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << map.name << map.game << mode;
    if (documentKey.isEmpty())
        writeLevels(map, out);
    else
        out << documentKey;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace

QString saveSlotName(const QString& kind, const Map& map, const QString& mode, const QString& documentKey) {
    constexpr int maxMapNameLength = 24;
    return QStringLiteral("%1, %2 (%3)")
        .arg(kind, map.name.left(maxMapNameLength), fingerprintOf(map, mode, documentKey))
        .simplified();
}

} // namespace fuseyard
