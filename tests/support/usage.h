#pragma once

#include <QProcess>

/// Measures the resources that a running process uses, from Linux's /proc.
namespace fuseyard::test {

/// Returns the CPU time of all threads that the process has now.
double cpuMillisecondsOf(const QProcess& process);
double residentMebibytesOf(const QProcess& process);
int openFilesOf(const QProcess& process);
/// Returns a port on which the process listens for TCP connections over IPv4, or 0 if there is none.
quint16 listeningPortOf(const QProcess& process);
/// Sleeps for `seconds`, and returns the process's CPU load during that time in percent of one core.
double loadOf(const QProcess& process, int seconds);

} // namespace fuseyard::test
