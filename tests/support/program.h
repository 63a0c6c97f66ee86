#pragma once

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

/// Runs the real program in a folder, with no display, and with that folder as its user's.
namespace fuseyard::test {

struct Outcome {
    int status = 0;
    QString out;
    QString error;
    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

void startProgram(QProcess& process, const Folder& folder, const QString& line, const QString& password = {});
Outcome runProgram(const Folder& folder, const QString& line, const QString& password = {},
                   const QByteArray& input = {});

/// `fuseyard serve` on a free port of loopback, for as long as this lives.
struct Served {
    Served(const Folder& home, const QString& flags);
    ~Served();
    Q_DISABLE_COPY_MOVE(Served)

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
