#pragma once

#include "tests/support/suite.h"

namespace fuseyard::test {

/// A certificate authority with an intermediate, run through the openssl program.
class Authority {
public:
    Authority();
    ~Authority();
    Q_DISABLE_COPY_MOVE(Authority)

    /// Makes it the system's only authority, for this process and while it lives.
    void install() const;
    /// Returns the path of a PEM file with a new certificate for `host`, its issuer, and its key. The key is made when
    /// `keyName` is first used. With negative `days`, the certificate has expired.
    QString issue(const QString& host, const QString& keyName, int days = 30);

private:
    void openssl(const QString& arguments) const;
    void sign(const QString& name, const QString& keyName, const QString& issuer, const QString& extension,
              int days) const;

    Folder m_folder;
    int m_issued = 0;
};

} // namespace fuseyard::test
