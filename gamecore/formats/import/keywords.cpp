#include "gamecore/formats/import/keywords.h"

#include "gamecore/base/text.h"

namespace fuseyard {

QString wordsOf(const QString& name) {
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return name.split(gap, Qt::SkipEmptyParts).join(u' ').toLower();
}

QRegularExpression anyKeywordOf(const char* alternatives) {
    return QRegularExpression(QString(R"(\b(%1)s?\d*\b)").arg(alternatives));
}

QRegularExpression onlyKeywordOf(const char* alternatives, const char* fillers) {
    const QString filler =
        QString(R"((?:(?:%1|area|zone|point|pos|position|location|marker|object|obj|tile|layer|rect|box|level|map|)"
                R"(left|right|top|bottom|middle|small|big|large|long|short|\w)s?\d*|\d+))")
            .arg(fillers);
    return QRegularExpression(QString(R"(\A(?:%2 ){0,4}(?:%1)s?\d*(?: %2){0,4}\z)").arg(alternatives, filler));
}

const QRegularExpression& collisionKeywords() {
    static const QRegularExpression words =
        anyKeywordOf("collision|collider|collide|colliding|collidable|collideable|hitbox|hitboxes|physics|meta");
    return words;
}

const QRegularExpression& sceneryKeywords() {
    static const QRegularExpression words =
        anyKeywordOf("bg|bkg|back|behind|background|backdrop|deco|decor|decoration|decorative|decal|scenery|sky|cloud|"
                     "parallax|detail|shadow|no collision|non ?solid|non ?colliding");
    return words;
}

std::optional<Collision> specialCollisionOf(const QString& words) {
    static const std::array table{
        std::pair(Collision::OneWay, anyKeywordOf("one ?way|semi ?solid|(jump|pass|drop|fall) ?thr(ough|u)|ledge")),
        std::pair(Collision::SlopeUp, anyKeywordOf("slope up")),
        std::pair(Collision::SlopeDown, anyKeywordOf("slope down")),
        std::pair(Collision::Lava, anyKeywordOf("lava|magma|acid")),
        std::pair(Collision::Spikes,
                  anyKeywordOf("spike|thorn|hazard|danger|trap|deadly|lethal|death|kill|damage|hurt")),
        std::pair(Collision::Breakable, anyKeywordOf("breakable|destructible|destroyable")),
        std::pair(Collision::Ladder, anyKeywordOf("ladder|climb|climbable")),
        std::pair(Collision::Water, anyKeywordOf("water|swim|swimmable")),
        std::pair(Collision::Ice, anyKeywordOf("slippery")),
        std::pair(Collision::Ice, onlyKeywordOf("ice")),
        std::pair(Collision::ConveyorLeft, anyKeywordOf("conveyor left")),
        std::pair(Collision::ConveyorRight, anyKeywordOf("conveyor right")),
    };
    for (const auto& [collision, pattern] : table)
        if (words.contains(pattern))
            return collision;
    return std::nullopt;
}

std::optional<bool> solidFlagOf(const Properties& properties) {
    static const QRegularExpression solid = onlyKeywordOf(
        "solid|collide|collision|collider|collidable|collideable|blocked|blocking|wall|obstacle|impassable",
        "is|has|can");
    static const QRegularExpression open = onlyKeywordOf("passable|walkable|sensor", "is");
    for (const auto& [key, value] : properties) {
        const std::optional<bool> flag = parseFlag(value);
        const QString words = flag ? wordsOf(key) : QString();
        if (flag && words.contains(solid))
            return flag;
        if (flag && words.contains(open))
            return !*flag;
    }
    return std::nullopt;
}

bool namesAType(const QString& key) {
    static const QRegularExpression ending(R"((type|class|kind|category|role|tag|entity|prefab)s?(\[\])?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return key.contains(ending);
}

} // namespace fuseyard
