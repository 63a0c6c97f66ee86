#pragma once

#include "editor/together/live_session.h"

/// The windows of a shared map. Those for its history and its invites are not modal, and close with their session.
namespace fuseyard {

/// Lists who changed what. The owner can restore a revision there, or take back one person's edits.
void showSharedHistory(LiveSession& session);
/// Lets the owner make and revoke invites.
void showInvites(LiveSession& session);
/// Stores the edits that the server has not got, and asks if they cannot be sent now. Returns false to stay.
bool confirmClosingWithUnsentEdits(LiveSession& session);

} // namespace fuseyard
