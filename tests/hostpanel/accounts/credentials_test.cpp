#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/accounts/login_throttle.h"
#include "hostpanel/accounts/passwords.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Passwords, their throttling, and bans, none of which need a database.
class CredentialsTest : public QObject {
    Q_OBJECT

    static QString rangeOf(const QString& text) {
        return AddressRange::parse(text).value_or(AddressRange()).toString();
    }

private slots:
    void passwordsAreSaltedArgon2id() {
        const QString hash = must(hashPassword("caf\u00e9 au lait"));
        QVERIFY(hash.startsWith("$argon2id$v=19$m=65536,t=2,p=1$"));
        QVERIFY(hash != must(hashPassword("caf\u00e9 au lait")));
        QVERIFY(passwordMatches(hash, "cafe\u0301 au lait"));
        QVERIFY(!passwordMatches(hash, "cafe au lait"));
        QVERIFY(!passwordMatches({}, {}));
        QVERIFY(!passwordMatches("junk", "junk"));
    }

    void strangersCannotLockAnOwnerOut() {
        LoginThrottle throttle;
        throttle.recordResult({"ada", "home"}, true);
        int allowed = 0;
        for (int stranger = 0; stranger < 100; ++stranger) {
            const LoginThrottle::Attempt guess{"ada", QString::number(stranger)};
            allowed += throttle.allows(guess) ? 1 : 0;
            throttle.recordResult(guess, false);
        }
        QCOMPARE(allowed, 20);
        QVERIFY(throttle.allows({"ada", "home"}));
        QVERIFY(throttle.allows({"bo", "1"}));
        QVERIFY(throttle.allows({"ada", "1", false, std::int64_t{11} * ticksPerSecond}));
    }

    void addressRangesAreParsedStrictly() {
        QCOMPARE(rangeOf("192.0.2.77/24"), "192.0.2.0/24");
        QCOMPARE(rangeOf("::ffff:192.0.2.1"), "192.0.2.1");
        QCOMPARE(rangeOf("::ffff:192.0.2.1/120"), "192.0.2.0/24");
        QCOMPARE(rangeOf("[2001:DB8::1:2:3:4]"), "2001:db8::/64");
        QCOMPARE(rangeOf("::/0"), "::/0");
        for (const char* wrong : {"7", "1.2", "010.0.0.1", "192.0.2.1/33", "300.0.0.1", "Ada", "a:b", ""})
            QVERIFY2(!AddressRange::parse(wrong), wrong);
    }

    void aBanCoversItsRangeUntilItEnds() {
        const AccountSnapshot snapshot(
            1, {}, {{1, Ban::Entry, "192.0.2.1", {}, {}}, {2, Ban::Entry, rangeOf("2001:db8::5"), {}, {}, 0, 100}});
        const auto banned = [&](const char* address, UnixTime now) {
            return snapshot.banOf(Ban::Entry, {}, QHostAddress(address), now) != nullptr;
        };
        QVERIFY(banned("::ffff:192.0.2.1", 0));
        QVERIFY(!banned("192.0.2.2", 0));
        QVERIFY(banned("2001:db8::ffff:1:2:3", 99));
        QVERIFY(!banned("2001:db8::5", 100));
        QVERIFY(!banned("2001:db8:0:1::5", 0));
    }

    void aDurationNeedsAPositiveNumberAndAUnit() {
        QCOMPARE(must(parseDuration("2H")), 7200);
        QCOMPARE(must(parseDuration("forever")), 0);
        QVERIFY(!parseDuration("0d"));
        QVERIFY(!parseDuration("5"));
    }
};

FUSEYARD_SUITE(CredentialsTest);
#include "credentials_test.moc"
