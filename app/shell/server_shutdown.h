#pragma once

class QWidget;

/// The questions that the window asks about its own server before it quits. Each returns false if it is to stay open.
namespace fuseyard {

class LocalServer;

/// Asks whether to quit although players are connected.
bool confirmDisconnectingPlayers(QWidget& window, const LocalServer& server);
/// Stops the server. If results or audit entries cannot be stored, it asks what is to become of them. The server is
/// left running if the user stays because of entries from before the stop.
bool stopServerKeepingHistory(QWidget& window, LocalServer& server);

} // namespace fuseyard
