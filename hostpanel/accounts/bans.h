#pragma once

#include "hostpanel/accounts/moment.h"

#include <array>

namespace fuseyard {

inline constexpr std::array banKindNames{"ban", "mute"};

/// Keeps a name, or a range of addresses, off the server or out of its chat.
struct Ban {
    enum Kind : std::uint8_t { Entry, Chat };

    qint64 id = 0;
    Kind kind = Entry;
    QString target;
    QString reason;
    QString by;
    Moment madeAt = 0;
    Moment endsAt = 0; ///< 0 for never.

    bool holdsAt(Moment now) const { return endsAt == 0 || now < endsAt; }
    /// What the one whom it stops is told.
    QString explanation() const;
};

} // namespace fuseyard
