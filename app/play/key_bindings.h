#pragma once

#include "app/play/physical_keys.h"
#include "gamecore/rules/game.h"

#include <QList>
#include <QVariantList>

namespace fuseyard {

/// Which keys stand for which actions, for the two players who may share a keyboard, and for all with a gamepad.
class KeyBindings {
public:
    /// The seat of the bindings that every gamepad has.
    static constexpr int padSeat = -1;
    struct Binding {
        int seat = 0;
        Action action = Action::Left;
        QList<int> keys; ///< Each a `physicalKey`, a Qt::Key or a PadKey.

        /// Such as "player1/jump": its name in the settings and in QML.
        QString id() const;
    };

    KeyBindings();

    std::span<const Binding> all() const { return m_bindings; }
    /// What `key` does for a seat in a game. A player who is alone may also use the second seat's keys.
    Actions actionsOf(const KeyPress& key, int seat, int seats, const Game& game) const;
    /// An action of the same game that had `key` gets this one's old keys, so none is left without.
    /// False for a key that is reserved, or of the other device.
    bool rebind(const QString& id, const KeyPress& key);
    /// How many can play a game on one keyboard.
    int keyboardSeats(const Game& game) const;
    /// Without looking for clashes: for what was stored.
    void restore(const QString& id, const QList<int>& keys);

    /// Records of {id, seat, games, label, keys} for QML: those of one game, or with null, of all.
    QVariantList records(const Game* game, int seats) const;

private:
    std::vector<Binding> m_bindings;
};

/// Keys that the window keeps for itself.
bool isReservedKey(int key);

} // namespace fuseyard
