#pragma once

#include "tests/support/drawn_game.h"

namespace fuseyard::test {

/// Adds an object that stands on the bottom of a cell. Its id is also its name.
Object& addObject(Map& map, const QString& id, const QString& prefab, Cell cell, const Properties& properties = {},
                  int level = 0);
/// Returns the source of a script in which `body` fills the table `S`. The body begins on line 1.
QByteArray scriptOf(const QByteArray& body);
/// Returns the map with `scriptOf(body)` as its script "main".
Map withScript(Map map, const QByteArray& body);
/// A floor of 16 tiles under five empty rows, with a spawn at its left.
Map roomMap();

/// A game that collects what its scripts print, and their errors.
class ScriptedGame : public DrawnGame {
public:
    using DrawnGame::DrawnGame;

    /// Works like `run`, and collects the log of each tick.
    ScriptedGame& play(Tick ticks, const QString& first = {}, const QString& second = {});
    void click(PlayerId player, const QString& element);
    /// Returns the entity of the object with that id, and throws if there is none. In a map without scripts, it finds
    /// only the objects that a link names.
    Entity& object(const QString& id);
    /// What was printed since the last call, with `|` between lines.
    QString takePrinted() { return std::exchange(m_printed, {}).join(u'|'); }

    QStringList errors;

private:
    void collectLog();

    QStringList m_printed;
};

} // namespace fuseyard::test
