#pragma once

#include "app/play/physical_keys.h"

#include <QVariantList>

namespace fuseyard {

/// Maps keys to the actions that one map declares. Seats are those of `KeyBindings`. These bindings are apart from the
/// game's own, so that a map never changes the keys of other maps. A key that is in both does both.
class MapBindings {
public:
    /// The keys of one declared action of one seat.
    struct Binding {
        QString id; ///< Its name in the settings and in QML, such as "player1/maps/Cave:dash".
        int seat = 0;
        QString label;
        int button = 0; ///< Its bit in `ScriptControls::buttons`.
        QList<int> keys;
    };

    MapBindings() = default;
    /// `declaration` is the value of the map's property `script::declaredActionsKey`.
    MapBindings(const QString& mapName, const QString& declaration);

    const std::vector<Binding>& all() const { return m_bindings; }
    /// Returns the bits that `key` sets for `seat` in a game with `seats` local players.
    int buttonsOf(const KeyPress& key, int seat, int seats) const;
    /// Binds `key` to the binding `id`. Another of the map's actions that had it gets this binding's old keys. Returns
    /// false if there is no such binding, or if the key is reserved or belongs to the other kind of device.
    bool rebind(const QString& id, const KeyPress& key);
    /// Sets keys that were read from the settings, without looking for conflicts.
    void restore(const QString& id, const QList<int>& keys);

    /// Returns records like those of `KeyBindings::records`, with no `games` and with `ofMap` set.
    QVariantList records(int seats) const;

private:
    std::vector<Binding> m_bindings;
};

} // namespace fuseyard
