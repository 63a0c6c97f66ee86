#pragma once

#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/accounts/database.h"

namespace fuseyard {

/// The tokens by which programs log in again without a password. Only their hashes are stored, so a copy of the
/// database lets nobody in. Every function blocks, and may throw DatabaseError.
class LoginTable {
public:
    static constexpr int lifetimeDays = 90;
    static constexpr int mostPerAccount = 10;

    explicit LoginTable(Database& database) : m_database(database) {}

    /// Does nothing if the account's password has changed since `account` was read. The oldest token makes room.
    void add(const Account& account, const QString& token, UnixTime now);
    bool isValid(AccountId account, const QString& token, UnixTime now);
    void revoke(AccountId account, const QString& token);
    void revokeAll(AccountId account);

private:
    Database& m_database;
};

} // namespace fuseyard
