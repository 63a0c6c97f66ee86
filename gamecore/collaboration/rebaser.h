#pragma once

#include "gamecore/collaboration/rebase.h"

#include <QPoint>

#include <set>

namespace fuseyard::collab {

/// The walk behind `rebase`: it writes into one map whatever differs between two others. The three must have common
/// tile ids and links. It visits the members as patches do, so it cannot forget one.
class Rebaser {
public:
    /// `notes` may be null. Otherwise it gets each part that is written. The levels with `keptLevels` as their ids are
    /// not removed.
    Rebaser(const Precedence& precedence, WriteLog* notes, std::set<QString> keptLevels)
        : m_precedence(precedence), m_notes(notes), m_keptLevels(std::move(keptLevels)) {}

    Rebased run(const Edit& edit, const Map& onto);

private:
    /// Names a part of the map, both for the log and for the designer.
    struct Place {
        QString path;
        QString words;

        Place inner(const QString& key) const { return {path + u'\n' + key, words}; }
    };

    /// Each `carry` writes into `target` what differs between `before` and `after`.
    template <typename T>
    void carry(const T& before, const T& after, T& target, const Place& place);
    template <typename T>
    void carry(const std::map<QString, T>& before, const std::map<QString, T>& after, std::map<QString, T>& target,
               const Place& place);
    template <typename T>
    void carry(const Shared<T>& before, const Shared<T>& after, Shared<T>& target, const Place& place);
    void carry(const TileGrid& before, const TileGrid& after, TileGrid& target, const Place& place);
    void carry(const Level& before, const Level& after, Level& target, const Place& place);
    void carry(const Object& before, const Object& after, Object& target, const Place& place);
    void carry(const std::vector<Tile>& before, const std::vector<Tile>& after, std::vector<Tile>& target,
               const Place& place);

    template <typename T>
    void carryValue(const T& before, const T& after, T& target, const Place& place);
    template <typename T>
    void carryMembers(const T& before, const T& after, T& target, const Place& place);
    template <typename Item>
    class ListRebaser;

    QRect chooseExtent(const Level& before, const Level& after, const Level& target, const Place& place);
    /// Whether parts may be taken whole, because nothing has to be known about what is inside them.
    bool mayTakeWhole() const { return !m_notes && !m_precedence.log; }
    /// Returns whether a part may be written, and notes that it is. `isAsExpected` says that it has its old value.
    bool claim(const Place& place, bool isAsExpected);
    void lose(const QString& sentence);
    void loseToOthers(const Place& place);

    Precedence m_precedence;
    WriteLog* m_notes;
    std::set<QString> m_keptLevels;
    GridSize m_tilePixels;
    QPoint m_corner; ///< The top left cell of the level that is being walked, counted from its origin.
    QStringList m_losses;
};

} // namespace fuseyard::collab
