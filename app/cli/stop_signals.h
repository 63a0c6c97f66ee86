#pragma once

#include <QObject>

#include <functional>

namespace fuseyard::cli {

/// While `owner` lives, calls `stop` from the event loop on SIGTERM, SIGINT, the first SIGHUP, or a line "q" on
/// standard input. The end of the input is not a request, because a service has no input. On Windows, the signals are
/// Ctrl+C, Ctrl+Break, and closing the console.
void onStopRequest(QObject* owner, const std::function<void()>& stop);
/// Calls `cleanUp` from the event loop on SIGTERM, SIGINT or SIGHUP, and then lets that signal end the process.
void beforeEndingBySignal(QObject* owner, const std::function<void()>& cleanUp);

} // namespace fuseyard::cli
