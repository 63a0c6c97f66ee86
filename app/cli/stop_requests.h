#pragma once

#include <QObject>

#include <functional>

namespace fuseyard::cli {

/// Calls `stop` from the event loop on SIGTERM, SIGINT, the first SIGHUP, or a line "q" on standard input, for as long
/// as `owner` lives. The end of the input is no request: a service has none. Does nothing on systems without POSIX
/// signals.
void onStopRequest(QObject* owner, const std::function<void()>& stop);

} // namespace fuseyard::cli
