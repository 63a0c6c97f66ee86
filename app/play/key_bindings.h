#pragma once

#include "app/play/map_bindings.h"
#include "gamecore/rules/game.h"

#include <QList>
#include <QVariantList>

namespace fuseyard {

/// Maps keys to actions. A seat is one of the players at this computer: seats 0 and 1 share the keyboard, and all
/// gamepads share the bindings of `padSeat`.
class KeyBindings {
public:
    /// The seat of the bindings that every gamepad has.
    static constexpr int padSeat = -1;
    /// The keys of one action of one seat.
    struct Binding {
        int seat = 0;
        Action action = Action::Left;
        QList<int> keys; ///< Each is a `physicalKey`, a Qt::Key or a PadKey.

        /// Returns the binding's name in the settings and in QML, such as "player1/jump".
        QString id() const;
    };

    KeyBindings();

    std::span<const Binding> all() const { return m_bindings; }
    /// Returns what `key` does for `seat` in a game with `seats` local players. A single player may also
    /// move and lay bombs with the second seat's keys.
    Actions actionsOf(const KeyPress& key, int seat, int seats, const Game& game) const;
    /// Binds `key` to the binding `id`. If that takes the last key from another action of the same game, that action
    /// gets this binding's old keys. Returns false if the key is reserved or belongs to the other kind of device.
    bool rebind(const QString& id, const KeyPress& key);
    /// Returns how many players can share the keyboard in a game.
    int keyboardSeats(const Game& game) const;
    /// Sets keys that were read from the settings, without looking for conflicts.
    void restore(const QString& id, const QList<int>& keys);

    /// Returns records of {id, seat, action, games, label, keys} for the first `seats` seats and the gamepads. If
    /// `game` is null, the actions of all games are included.
    QVariantList records(const Game* game, int seats) const;
    /// Returns only those that do something in the content's mode.
    QVariantList recordsFor(const Content& content, int seats) const;

    /// The bindings of the map that is being played.
    const MapBindings& ofMap() const { return m_ofMap; }
    MapBindings& ofMap() { return m_ofMap; }

private:
    std::vector<Binding> m_bindings;
    MapBindings m_ofMap;
};

/// Returns the first part of the ids of a seat's bindings.
QString nameOfSeat(int seat);
/// Returns what a player calls these keys. `layout` is the result of `physicalKeyNames`.
QString namesOfKeys(const QList<int>& keys, const std::map<int, QString>& layout);
/// Returns whether the key is not reserved, and belongs to the seat's kind of device.
bool isBindable(const KeyPress& key, int seat);

/// Returns whether the window needs the key for itself, so that it cannot be bound.
bool isReservedKey(int key);

} // namespace fuseyard
