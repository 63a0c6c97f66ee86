#pragma once

#include <QProcess>

/// What a running program uses, as Linux accounts for it.
namespace fuseyard::test {

/// Of all its present threads, since they began.
double cpuMillisecondsOf(const QProcess& process);
double residentMebibytesOf(const QProcess& process);
int openFilesOf(const QProcess& process);
/// In percent of a core. It sleeps for those seconds.
double loadOf(const QProcess& process, int seconds);

} // namespace fuseyard::test
