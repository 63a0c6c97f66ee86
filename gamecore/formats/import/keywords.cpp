#include "gamecore/formats/import/keywords.h"

namespace fuseyard {

QString wordsOf(const QString& name) {
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return name.split(gap, Qt::SkipEmptyParts).join(u' ').toLower();
}

QRegularExpression anyKeywordOf(const char* alternatives) {
    return QRegularExpression(QString(R"(\b(%1)s?\d*\b)").arg(alternatives));
}

const QRegularExpression& portalKeywords() {
    static const QRegularExpression words = anyKeywordOf("door|portal|warp|teleport|teleporter");
    return words;
}

const QRegularExpression& collisionKeywords() {
    static const QRegularExpression words =
        anyKeywordOf("collision|collider|collide|collidable|hitbox|hitboxes|physics|meta");
    return words;
}

const QRegularExpression& groundKeywords() {
    static const QRegularExpression words =
        anyKeywordOf("solid|ground|terrain|platform|wall|floor|block|obstacle|level|main|world");
    return words;
}

} // namespace fuseyard
