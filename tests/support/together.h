#pragma once

#include "editor/together/live_session.h"
#include "tests/support/editing.h"

namespace fuseyard::test {

/// Returns the session of the user's current tab. Throws if it has none.
LiveSession& sessionOf(User& user);
/// Has the user choose Edit Together, with a server on a free port of loopback. Returns the invite.
QString shareCurrentMap(User& user, const QString& name);
/// Opens the invite, and waits for the map.
void joinSharedMap(User& user, const QString& name, const QString& invite);

} // namespace fuseyard::test
