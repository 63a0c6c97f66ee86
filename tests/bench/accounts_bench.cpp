#include "hostpanel/accounts/account_store.h"
#include "tests/support/databases.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

void fillWithAccounts(Database& database, qint64 count) {
    const auto fill = [&] {
        database.run("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < " +
                     QString::number(count) +
                     ") INSERT INTO accounts (name, looks, role, password_hash, made_at) "
                     "SELECT 'User ' || n, 'user' || n, 'player', 'hash', 1 FROM numbers");
        database.run("INSERT INTO logins (account, token_hash, made_at) SELECT id, name, 1 FROM accounts");
        database.run("INSERT INTO likes SELECT 'map', name, id FROM accounts");
    };
    database.transaction(fill, Database::Duration::Long);
}

/// Measures each kind of change to one account, until its own server and another on the same database have seen it.
void changeAccounts(benchmark::State& state, bool isPostgres) {
    const Folder data;
    Databases databases;
    const QString url = isPostgres ? databases.freshPostgres() : QString();
    AccountStore own(data.path(), url);
    AccountStore other(data.path(), url);
    fillWithAccounts(own.database(), state.range(0));
    other.adopt(own.snapshot());

    std::map<std::string, double> sums;
    const auto measure = [&](const char* counter, const std::function<void()>& change) {
        QElapsedTimer clock;
        clock.start();
        change();
        own.snapshot();
        other.snapshot();
        sums[counter] += static_cast<double>(clock.nsecsElapsed()) / 1e6;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        measure("register_ms", [&] { own.addAccount({0, "Ada", Role::Player, "hash", 1}); });
        const AccountId ada = other.snapshot()->find("Ada")->id;
        measure("role_ms", [&] { own.setRole(ada, Role::Moderator); });
        measure("password_ms", [&] { own.setPasswordHash(ada, "another"); });
        measure("ban_ms", [&] { own.addBan({0, Ban::Entry, "Ada", {}, {}}); });
        measure("unban_ms", [&] { own.removeBan(other.snapshot()->findBan(Ban::Entry, "Ada")->id); });
        measure("delete_ms", [&] { own.removeAccount(ada); });
    }
    double slowest = 0;
    for (const auto& [counter, sum] : sums) {
        const double mean = sum / static_cast<double>(state.iterations());
        state.counters[counter] = mean;
        slowest = std::max(slowest, mean);
    }
    state.counters["slowest_ms"] = slowest;
}
BENCHMARK_CAPTURE(changeAccounts, sqlite, false)->Arg(2000)->Arg(200'000)->Iterations(100);
BENCHMARK_CAPTURE(changeAccounts, postgres, true)->Arg(2000)->Arg(200'000)->Iterations(100);

} // namespace
} // namespace fuseyard::test
