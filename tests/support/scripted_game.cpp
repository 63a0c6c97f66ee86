#include "tests/support/scripted_game.h"

#include "gamecore/formats/builtin.h"

namespace fuseyard::test {

Object& addObject(Map& map, const QString& id, const QString& prefab, Cell cell, const Properties& properties,
                  int level) {
    const auto prefabs = must(builtin::prefabsFor(map));
    const Prefab& kind = *findNamed(prefabs, prefab);
    Object& object = at(map.levels, level).objects.edit().emplace_back();
    object.id = id;
    object.prefab = prefab;
    object.x = cell.x * 32.0 + (32 - kind.width) / 2.0;
    object.y = (cell.y + 1) * 32.0 - kind.height;
    object.properties = properties;
    object.properties.emplace("name", id);
    return object;
}

QByteArray scriptOf(const QByteArray& body) {
    return "local S = {} " + body + "\nreturn S\n";
}

Map withScript(Map map, const QByteArray& body) {
    map.files["main.lua"] = scriptOf(body);
    map.properties["scripts"] = "main";
    return map;
}

Map roomMap() {
    Drawing rows(4, "................");
    rows.insert(rows.end(), {"P...............", "################"});
    return platformerMap(rows);
}

ScriptedGame& ScriptedGame::play(Tick ticks, const QString& first, const QString& second) {
    for (Tick tick = 0; tick < ticks; ++tick) {
        run(1, first, second);
        collectLog();
    }
    return *this;
}

void ScriptedGame::click(PlayerId player, const QString& element) {
    step(*content, world, std::array{PlayerInput{player, Actions::None, {ClickCommand{element}}}});
    collectLog();
}

Entity& ScriptedGame::object(const QString& id) {
    for (Entity& entity : world.entities)
        if (hasIndex(content->origins, entity.body().origin - 1) &&
            at(content->origins, entity.body().origin - 1).object == id)
            return entity;
    if (Entity* linked = world.findLinked(textKeyOf(id), world.match.level))
        return *linked;
    throw std::runtime_error("there is no entity " + id.toStdString());
}

void ScriptedGame::collectLog() {
    for (const ScriptLogLine& logLine : world.scripts->logLines) {
        if (logLine.isError)
            errors << logLine.toString();
        else
            m_printed << logLine.said.cause;
    }
}

} // namespace fuseyard::test
