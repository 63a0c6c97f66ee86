#pragma once

#include "tests/support/drawn_game.h"

namespace fuseyard::test {

/// Stands an object in a cell of a level. Its id is also its name.
Object& addObject(Map& map, const QString& id, const QString& prefab, Cell cell, const Properties& properties = {},
                  int level = 0);
/// A script whose table is `S` in `body`. The body begins on line 1.
QByteArray scriptOf(const QByteArray& body);
/// With `body` as the map's script "main".
Map withScript(Map map, const QByteArray& body);
/// A floor of 16 tiles under five empty rows, with a spawn at its left.
Map roomMap();

/// A game that keeps what its scripts say.
class ScriptedGame : public DrawnGame {
public:
    using DrawnGame::DrawnGame;

    ScriptedGame& play(Tick ticks, const QString& first = {}, const QString& second = {});
    void click(PlayerId player, const QString& element);
    /// The object with that id.
    Entity& object(const QString& id);
    /// What was printed since the last call, with `|` between lines.
    QString takePrinted() { return std::exchange(m_printed, {}).join(u'|'); }

    QStringList errors;

private:
    void listen();

    QStringList m_printed;
};

} // namespace fuseyard::test
