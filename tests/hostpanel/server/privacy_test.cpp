#include "gamecore/replay/snapshot.h"
#include "tests/support/network.h"
#include "tests/support/scripted_game.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// What a script shows to one player reaches nobody else.
class PrivacyTest : public QObject {
    Q_OBJECT

    static Map cardTable() {
        return withScript(roomMap(), R"(
            function S:update()
                self.ticks = (self.ticks or 0) + 1
                for _, player in ipairs(game.players()) do
                    hud.text("hand", { text = "hand of " .. player.name, player = player, x = self.ticks % 100 / 100 })
                    camera.zoom(2, player)
                end
                hud.text("title", { text = "for all" })
                hud.text("answer", { text = "not yet", visible = false })
            end)");
    }

    static QStringList textsIn(const World& world) {
        QStringList texts;
        for (const HudElement& element : world.presentation->hud)
            texts << element.text;
        texts.sort();
        return texts;
    }

private slots:
    void aPlayerGetsOnlyTheirOwnElementsAndCamera() {
        Network net(cardTable());
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        net.play({&ada, &bo});
        net.run(30);
        for (const GameClient* link : {&ada, &bo}) {
            QCOMPARE(textsIn(link->world()), (QStringList{"for all", "hand of " + link->accepted().name}));
            QCOMPARE(link->world().presentation->cameras.size(), 1U);
            QCOMPARE(link->world().presentation->cameraOf(link->player()).zoomPercent, 200);
        }
        QCOMPARE(textsIn(net.world()).size(), 4);
    }

    void spectatorsAndPreviewsGetOnlyWhatIsForAll() {
        Network net(cardTable());
        net.play({&net.browse("Ada")});
        GameClient& watcher = net.browse("Watcher");
        watcher.join({1, {}, true});
        net.run(30);
        World preview = blankWorld(*watcher.content());
        const QJsonValue answer = net.runCommand("glimpse", {{"matches", QJsonArray{1}}})["matches"][0];
        QVERIFY(applySnapshot(preview, QByteArray::fromBase64(answer[u"snapshot"].toString().toLatin1())));
        for (const World& world : {watcher.world(), preview}) {
            QCOMPARE(textsIn(world), QStringList{"for all"});
            QVERIFY(world.presentation->cameras.empty());
        }
    }
};

FUSEYARD_SUITE(PrivacyTest);
#include "privacy_test.moc"
