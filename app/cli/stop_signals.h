#pragma once

#include <QObject>

#include <functional>

namespace fuseyard::cli {

/// While `owner` lives, calls `stop` from the event loop on SIGTERM, SIGINT, the first SIGHUP, or a line "q" on
/// standard input. The end of the input is not a request, because a service has no input. This does nothing on systems
/// without POSIX signals.
void onStopRequest(QObject* owner, const std::function<void()>& stop);
/// Calls `cleanUp` from the event loop on SIGTERM, SIGINT or SIGHUP, and then lets that signal end the process.
void beforeEndingBySignal(QObject* owner, const std::function<void()>& cleanUp);

} // namespace fuseyard::cli
