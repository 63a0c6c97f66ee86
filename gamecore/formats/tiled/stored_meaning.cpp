#include "gamecore/formats/tiled/stored_meaning.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/first_release_guesses.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/map/implied.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace fuseyard::tiled {
namespace {

constexpr QLatin1String collisionPrefix("collides-as:");

LayerRole parseRole(const QString& text) {
    const QStringList words = text.simplified().split(u' ');
    LayerRole role{words.contains("solid"), words.contains("designer-only"), words.contains("front"),
                   words.contains("fades")};
    for (const QString& word : words)
        if (word.startsWith(collisionPrefix))
            role.collision = findCollision(word.sliced(collisionPrefix.size()));
    return role;
}

void applyFigureText(const Map& map, Object& object, const QString& text, std::span<const Prefab> prefabs) {
    const qsizetype brace = text.indexOf(u'{');
    const QJsonObject stored = QJsonDocument::fromJson(text.mid(std::max<qsizetype>(brace, 0)).toUtf8()).object();
    Properties properties;
    for (const QString& key : stored.keys())
        properties[key] = stored[key].toString();
    setFigurePrefab(map, object, stored.isEmpty() ? text : text.first(brace).trimmed(), properties, prefabs);
}

void guessFiguresAsMarked(Map& map, Node root) {
    if (root.attribute(evidenceMark)) {
        guessFigures(map);
        return;
    }
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    for (Level& level : map.levels) {
        const std::map<QString, QString> guesses = first_release::guessPrefabs(level, map.game, prefabs);
        for (Object& object : level.objects.edit())
            if (!object.figure.shape.isEmpty())
                setFigurePrefab(map, object, guesses.at(kindOf(object.figure)), {}, prefabs);
    }
}

/// A packed map has left its templates behind, so a file that is written from it names none.
void forgetLostTemplates(Map& map) {
    for (Level& level : map.levels)
        if (map.roundTrip.folder.isEmpty())
            for (Object& object : level.objects.edit())
                object.figure.templateName.clear();
}

} // namespace

void applyMeaning(Map& map, std::span<const StoredMeaning> stored, Node root, bool hasMetadata,
                  const Progress& progress) {
    Q_ASSERT(stored.size() == map.levels.size());
    if (!hasMetadata)
        guessMeaning(map, {}, progress);
    for (int index = 0; index < countOf(stored); ++index) {
        Level& level = at(map.levels, index);
        const auto& roles = at(stored, index).roles;
        // A layer that was added in Tiled to a map whose other layers are known goes by its name.
        const std::vector<LayerRole> byName =
            hasMetadata ? first_release::guessLayerRoles(level) : std::vector<LayerRole>();
        for (int layer = 0; layer < countOf(roles); ++layer) {
            if (const std::optional<QString>& role = at(roles, layer))
                setRole(at(level.layers, layer), parseRole(*role));
            else if (hasMetadata)
                setRole(at(level.layers, layer), at(byName, layer));
        }
        if (roles.empty())
            level.layers = {madeUpLayer(level.size)};
    }
    if (hasMetadata)
        guessFiguresAsMarked(map, root);
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    for (int index = 0; index < countOf(stored); ++index)
        for (Object& object : at(map.levels, index).objects.edit())
            if (const auto& figures = at(stored, index).figures;
                !object.figure.shape.isEmpty() && figures.contains(object.id))
                applyFigureText(map, object, figures.at(object.id), prefabs);
    if (!hasMetadata)
        set(root, guessMark, digestOfMeaning(map));
}

Layer madeUpLayer(GridSize size) {
    return {phrase("Tiles"), TileGrid(size)};
}

QString textOfRole(const LayerRole& role) {
    QStringList words{role.solid ? "solid" : "scenery"};
    if (role.designerOnly)
        words << "designer-only";
    if (role.front)
        words << "front";
    if (role.fades)
        words << "fades";
    if (role.collision)
        words << collisionPrefix + nameOfCollision(*role.collision);
    return words.join(u' ');
}

QString textOfFigure(const Object& object) {
    if (object.figure.implied.empty())
        return object.prefab;
    QJsonObject properties;
    for (const auto& [key, value] : object.figure.implied)
        properties[key] = value;
    return (object.prefab + u' ' + QJsonDocument(properties).toJson(QJsonDocument::Compact)).trimmed();
}

std::vector<std::map<QString, QString>> guessedFigureTexts(Map map, Node root) {
    forgetLostTemplates(map);
    guessFiguresAsMarked(map, root);
    std::vector<std::map<QString, QString>> texts;
    for (const Level& level : map.levels) {
        std::map<QString, QString>& ofLevel = texts.emplace_back();
        for (const Object& object : *level.objects)
            if (!object.figure.shape.isEmpty())
                ofLevel[object.id] = textOfFigure(object);
    }
    return texts;
}

bool isAsGuessed(const Map& map, const Progress& progress) {
    if (map.levels.size() != 1)
        return false;
    Map guess = map;
    forgetLostTemplates(guess);
    guess.mode.clear();
    guess.settings.clear();
    guess.levels.front().settings.clear();
    for (Layer& layer : guess.levels.front().layers)
        setRole(layer, {});
    guessMeaning(guess, {}, progress);
    const Level& level = map.levels.front();
    const bool hasGuessedRoles = level.layers == std::vector{madeUpLayer(level.size)} ||
                                 std::ranges::equal(level.layers, guess.levels.front().layers, {}, roleOf, roleOf);
    return hasGuessedRoles && guess.game == map.game && guess.mode == map.mode && guess.settings == map.settings &&
           guess.levels.front().settings == level.settings;
}

QString digestOfMeaning(const Map& map) {
    QStringList parts{map.game, map.mode};
    const auto addSettings = [&](const Properties& settings) {
        for (const auto& [key, value] : settings)
            parts << key + u'=' + value;
    };
    addSettings(map.settings);
    for (const Level& level : map.levels) {
        parts << "level";
        addSettings(level.settings);
        for (const Layer& layer : level.layers)
            parts << textOfRole(roleOf(layer));
    }
    const QByteArray hash = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(8).toHex());
}

} // namespace fuseyard::tiled
