#include "gamecore/formats/native/native.h"
#include "tests/support/authority.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <QClipboard>
#include <QQuickItem>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Two windows play together through a server that one of them hosts.
class OnlineTest : public QObject {
    Q_OBJECT

    static Map shortDuel() {
        Map map = platformerMap({"..........", "P........P"});
        map.settings = {{"match.seconds", "3"}, {"match.countdown-ticks", "0"}};
        return map;
    }

    static void host(User& user, const QString& port, const QString& password = {}, const Map& map = shortDuel()) {
        user.folder.write("data/server/maps/drawn.fuse.yaml", writeNative(map));
        user.folder.write("data/server/config.yaml", "password: " + password.toUtf8());
        user.click("Host");
        user.fill("port", port);
        user.click("Start the server");
        QTRY_VERIFY(user.sees("Running at"));
    }

    static void connectTo(User& user, const QString& name, const QString& address) {
        user.click("Join");
        user.fill("name", name);
        user.fill("address", address);
        user.click("Connect");
    }

private slots:
    void aMapThatIsDownloadedForTheLobbyShowsItsPicture() {
        Map large = shortDuel();
        large.properties["padding"] = QString(300'000, u'x');
        User owner;
        host(owner, "0", "", large);
        owner.click("Play here");
        owner.click("New match");
        owner.click("Create");
        QTRY_VERIFY(owner.sees("I am ready"));
        const auto showsPicture = [&] {
            const auto* page = owner.window().findChild<QQuickWidget*>()->rootObject();
            return std::ranges::any_of(page->findChildren<QQuickItem*>(), [](const QQuickItem* item) {
                return item->isVisible() && item->property("source").toString().startsWith("image://map/") &&
                       item->inherits("QQuickImage") && item->implicitWidth() > 100;
            });
        };
        QTRY_VERIFY(showsPicture());
    }

    void anInviteLeadsIntoAMatchWithChatAndARematch() {
        User owner;
        host(owner, "0", "sesame");
        owner.click("Play here");
        owner.click("New match");
        owner.click("Create");
        QTRY_VERIFY(owner.sees("I am ready"));
        owner.click("Copy invite");

        User guest;
        connectTo(guest, "Guest", "Join me! " + QGuiApplication::clipboard()->text());
        QTRY_VERIFY(guest.sees("needs a password"));
        guest.fill("password", "sesame");
        guest.click("Connect");
        QTRY_VERIFY(guest.sees("I am ready"));
        guest.fill("chat", "<b>hello");
        guest.press(Qt::Key_Return);
        QTRY_VERIFY(owner.sees("<b>hello"));
        guest.click("I am ready");
        owner.click("I am ready");
        QTRY_VERIFY(owner.isPlaying());
        QTRY_VERIFY(guest.isPlaying());

        guest.press(Qt::Key_Return);
        guest.fill("chat", "watch out");
        // The HUD is masked to what it draws, which is the whole field and not only its text.
        const auto* hud = guest.window().gamePage().findChild<QQuickWidget*>();
        const auto* field = hud->rootObject()->findChild<QQuickItem*>("chat");
        QTRY_VERIFY(hud->mask().contains(field->mapToScene({field->width() - 8, field->height() / 2}).toPoint()));
        guest.press(Qt::Key_Return);
        QTRY_VERIFY(owner.sees("Guest: watch out"));
        QTRY_VERIFY_WITH_TIMEOUT(guest.sees("Rematch"), 15000);
        QTRY_VERIFY_WITH_TIMEOUT(owner.sees("Rematch"), 15000);
        // Enter goes on meaning chat, also for one who presses it just as the match ends.
        guest.press(Qt::Key_Return);
        guest.fill("chat", "again?");
        guest.press(Qt::Key_Return);
        QTRY_VERIFY(guest.sees("Rematch"));
        guest.click("Rematch");
        QTRY_VERIFY(owner.sees("Votes: 1"));
        owner.click("Rematch");
        // There is no world while the next game's lobby is shown.
        const auto isInNewGame = [&] { return guest.isPlaying() && guest.world().match.status == Status::Playing; };
        QTRY_VERIFY(isInNewGame());
        QTRY_COMPARE(guest.world().roster.size(), 2U);
    }

    void aLostAdventureIsContinuedByAVote() {
        Map map = platformerCampaign({{".......", ".......", "F..P..%"}});
        map.settings = {{"platformer.lives", "1"}, {"match.countdown-ticks", "0"}};
        User owner;
        host(owner, "0", {}, map);
        owner.click("Play here");
        owner.click("New match");
        owner.click("Create");
        owner.click("Start now");
        QTRY_VERIFY(owner.isPlaying());
        owner.hold(Qt::Key_Right, true);
        QTRY_VERIFY_WITH_TIMEOUT(owner.sees("Game over"), 15000);
        owner.hold(Qt::Key_Right, false);
        owner.click("Continue");
        QTRY_COMPARE(owner.runner().overlay(), GameRunner::NoOverlay);
        owner.hold(Qt::Key_Left, true);
        QTRY_VERIFY_WITH_TIMEOUT(owner.sees("Your adventure is complete"), 15000);
        QVERIFY(!owner.sees("Continue"));
    }

    void aServerIsRememberedAndAChangedCertificateIsWarnedOf() {
        User guest;
        QString port;
        {
            User first;
            host(first, "0");
            port = QString::number(first.window().shell().host()->invite().address.port);
            connectTo(guest, "Guest", "127.0.0.1:" + port);
            QTRY_VERIFY(guest.sees("Connected as Guest"));
        }
        User second;
        host(second, port);
        guest.restart();
        guest.click("Join");
        QTRY_VERIFY(guest.sees("Server on"));
        guest.click("Connect");
        QTRY_VERIFY(guest.sees("certificate has changed"));
        QTRY_VERIFY(guest.sees(fingerprintText(second.window().shell().host()->invite().fingerprint)));
        guest.click("Trust it and connect");
        QTRY_VERIFY(guest.sees("Connected as Guest"));
    }

    void aPinOfTheFirstReleaseGivesWayToTheKeyWhichSurvivesARenewal() {
        Authority unknown;
        User guest;
        QString port = "0";
        for (const bool isRenewed : {false, true}) {
            User owner;
            QFile certificate(unknown.issue("localhost", "key"));
            QVERIFY(certificate.open(QIODevice::ReadOnly));
            owner.folder.write("data/server/identity.pem", certificate.readAll());
            host(owner, port);
            const Invite invite = owner.window().shell().host()->invite();
            port = QString::number(invite.address.port);
            if (!isRenewed)
                must(guest.window().shell().preferences()->pins().set(invite.address, {invite.fingerprint, {}}));
            guest.restart();
            connectTo(guest, "Guest", invite.address.toString());
            QTRY_VERIFY(guest.sees("Connected as Guest"));
            QCOMPARE(guest.window().shell().preferences()->pins().of(invite.address), invite.key);
        }
    }

    void aRecentServerKeepsItsFurtherAddresses() {
        User owner;
        host(owner, "0");
        Invite invite = owner.window().shell().host()->invite();
        // Nothing listens on this address of the loopback interface.
        invite.prepend({"127.0.0.2", invite.address.port});
        User guest;
        connectTo(guest, "Guest", invite.toString());
        QTRY_VERIFY(guest.sees("Connected as Guest"));
        guest.restart();
        guest.click("Join");
        guest.click("Connect");
        QTRY_VERIFY(guest.sees("Connected as Guest"));
    }
};

FUSEYARD_SUITE(OnlineTest);
#include "online_test.moc"
