#pragma once

#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/accounts/database.h"

namespace fuseyard {

/// Numbers the changes to the accounts and bans in a database, and remembers which rows the latest ones touched. So
/// each program on that database can bring its snapshot up to date by reading only those rows.
class RevisionLog {
public:
    /// How many revisions it remembers. A program that falls further behind reads everything again.
    static constexpr int keptRevisions = 10'000;

    explicit RevisionLog(Database& database) : m_database(database) {}

    /// Raises the revision, and notes the rows that were added, changed or deleted. Without any, all programs read
    /// everything again. It must be called in the transaction that made the change.
    void record(const std::vector<AccountId>& accounts, const std::vector<qint64>& bans);
    /// Returns the present accounts and bans. That is `known` itself if nothing has changed since.
    AccountSnapshotPtr update(const AccountSnapshotPtr& known);

private:
    /// Returns nothing unless the log has every revision after `known`, up to `revision`.
    std::optional<AccountChanges> changesBetween(qint64 known, qint64 revision);

    Database& m_database;
};

} // namespace fuseyard
