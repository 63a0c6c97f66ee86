#include "gamecore/base/limits.h"
#include "gamecore/map/own_art.h"
#include "gamecore/replay/saved_game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"
#include "tests/support/media.h"
#include "tests/support/network.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// A map with megabytes of music reaches players, saved games and recordings whole.
class LargeMapsTest : public QObject {
    Q_OBJECT

    Map m_map = platformerMap({"......", "P....P"});

private slots:
    void initTestCase() {
        for (std::uint32_t song = 1; song <= 3; ++song)
            m_map.nearby[QString("song-%1.wav").arg(song)] = noiseFile(3 << 20, song);
        m_map.levels[0].music = "song-2.wav";
    }

    void playersDownloadTheMusicWithTheMap() {
        Network net(m_map);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        const Map& received = ada.replica()->content().map;
        QVERIFY(received.files == m_map.nearby);
        QVERIFY(musicFileOf(received, received.levels[0]) == m_map.nearby.at("song-2.wav"));
    }

    void aSavedGameAndARecordingHoldTheMusic() {
        const DrawnGame game(m_map);
        const SavedGame saved = must(readSavedGame(writeSavedGame(*game.content, game.world)));
        QVERIFY(saved.content->map.files == m_map.nearby);
        LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
        session.tick(std::array<Controls, 1>{});
        QVERIFY(throughFile(session.recording()).content->map.files == m_map.nearby);
    }

    void aMapThatIsTooLargeToSendIsRefusedWithTheLimit() {
        Map map = m_map;
        map.nearby["song-4.wav"] = QByteArray(limits::attachedBytes, 'x');
        VERIFY_CONTAINS(errorOf(makeHostedMap("large", map, {})), "larger than the limit of 64 MiB");
    }
};

FUSEYARD_SUITE(LargeMapsTest);
#include "large_maps_test.moc"
