#pragma once

#include "hostpanel/accounts/unix_time.h"

#include <array>

namespace fuseyard {

/// The names of the kinds, as the database and the commands have them.
inline constexpr std::array banKindNames{"ban", "mute"};

/// Keeps a name, or a range of addresses, off the server (Entry) or out of its chat (Chat).
struct Ban {
    enum Kind : std::uint8_t { Entry, Chat };

    qint64 id = 0;
    Kind kind = Entry;
    QString target; ///< A name, or an AddressRange as text.
    QString reason;
    QString by; ///< The name of whoever made the ban.
    UnixTime madeAt = 0;
    UnixTime endsAt = 0; ///< 0 for a ban that never ends.

    bool isActiveAt(UnixTime now) const { return endsAt == 0 || now < endsAt; }
    /// Returns what the banned player is told.
    QString explanation() const;
};

} // namespace fuseyard
