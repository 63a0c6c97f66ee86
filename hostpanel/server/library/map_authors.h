#pragma once

#include "hostpanel/accounts/account_snapshot.h"

#include <map>

namespace fuseyard {

/// Who has submitted a map. A name does not tell that, because any guest can take one that is free.
struct MapAuthor {
    AccountId account = 0;
    QString keyHash = {}; ///< The hash of the secret that the author's computer keeps. It is empty if none was sent.

    /// Refuses a key that is short enough to guess. An empty one stands for none.
    static Result<MapAuthor> of(AccountId account, const QString& key);
    /// Either the account or the key suffices, so an author may change computers, or register their name.
    bool isSameAs(const MapAuthor& other) const;
};

/// The keys are the names of the maps.
using MapAuthors = std::map<QString, MapAuthor>;

/// A missing file counts as one that names no map.
Result<MapAuthors> readMapAuthors(const QString& path);
Result<> writeMapAuthors(const QString& path, const MapAuthors& authors);

} // namespace fuseyard
