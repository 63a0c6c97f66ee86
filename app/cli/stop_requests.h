#pragma once

#include <QObject>

#include <functional>

namespace fuseyard::cli {

/// Calls `stop` from the event loop on SIGTERM, SIGINT, the first SIGHUP, or a line "q" on standard input, for as long
/// as `owner` lives. The end of the input is no request: a service has none. Does nothing on systems without POSIX
/// signals.
void onStopRequest(QObject* owner, const std::function<void()>& stop);
/// Calls `cleanUp` from the event loop on SIGTERM, SIGINT or SIGHUP, and then lets that signal end the process.
void beforeEndingBySignal(QObject* owner, const std::function<void()>& cleanUp);

} // namespace fuseyard::cli
