#pragma once

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

/// Runs the real program without a display. The given folder is its working directory, and holds its user's files.
namespace fuseyard::test {

/// The exit status and the output of a program that has ended. The status is -1 if it crashed or timed out.
struct Outcome {
    int status = 0;
    QString out;
    QString error;
    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

void startProgram(QProcess& process, const Folder& folder, const QString& line, const QString& password = {});
Outcome runProgram(const Folder& folder, const QString& line, const QString& password = {},
                   const QByteArray& input = {});

/// Runs `fuseyard serve` on a free loopback port for as long as this object lives.
struct Served {
    Served(const Folder& home, const QString& flags);
    ~Served();
    Q_DISABLE_COPY_MOVE(Served)

    /// Returns the certificate's fingerprint, from the invite in the server's log.
    QString fingerprint();
    /// These two need "--metrics-port 0" among the flags.
    QByteArray metrics() const;
    double metric(const QString& series) const;

    const Folder& folder;
    QProcess process;
    QString address;
    QString metricsAddress;
    QString log;
};

} // namespace fuseyard::test
