#include "hostpanel/accounts/login_table.h"

#include <QCryptographicHash>

namespace fuseyard {
namespace {

/// A token is random and long, so it needs neither salt nor a slow hash.
QString hashOfLoginToken(const QString& token) {
    return QString::fromLatin1(QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256).toHex());
}

UnixTime oldestValidLogin(UnixTime now) {
    return now - UnixTime{LoginTable::lifetimeDays} * 24 * 3600;
}

} // namespace

void LoginTable::add(const Account& account, const QString& token, UnixTime now) {
    m_database.transaction([&] {
        if (m_database.valueOf("SELECT password_hash FROM accounts WHERE id = ?", {account.id}) != account.passwordHash)
            return;
        m_database.run("INSERT INTO logins (account, token_hash, made_at) VALUES (?, ?, ?)",
                       {account.id, hashOfLoginToken(token), now});
        m_database.run("DELETE FROM logins WHERE made_at < ?", {oldestValidLogin(now)});
        m_database.run("DELETE FROM logins WHERE account = ? AND id NOT IN "
                       "(SELECT id FROM logins WHERE account = ? ORDER BY id DESC LIMIT ?)",
                       {account.id, account.id, mostPerAccount});
    });
}

bool LoginTable::isValid(AccountId account, const QString& token, UnixTime now) {
    return m_database
        .valueOf("SELECT id FROM logins WHERE account = ? AND token_hash = ? AND made_at >= ?",
                 {account, hashOfLoginToken(token), oldestValidLogin(now)})
        .isValid();
}

void LoginTable::revoke(AccountId account, const QString& token) {
    m_database.transaction([&] {
        m_database.run("DELETE FROM logins WHERE account = ? AND token_hash = ?", {account, hashOfLoginToken(token)});
    });
}

void LoginTable::revokeAll(AccountId account) {
    m_database.transaction([&] { m_database.run("DELETE FROM logins WHERE account = ?", {account}); });
}

} // namespace fuseyard
