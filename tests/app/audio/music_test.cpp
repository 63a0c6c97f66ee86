#include "app/audio/music_player.h"
#include "app/audio/sound_file.h"
#include "tests/support/drawn_game.h"
#include "tests/support/media.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::audio;

/// A map's own music, without an audio device.
class MusicTest : public QObject {
    Q_OBJECT

    /// A quarter of the greatest amplitude.
    static constexpr std::int16_t quarter = 8192;

    static QList<float> leftOf(MusicStream& stream, int frames) {
        QList<float> samples;
        for (int frame = 0; frame < frames; ++frame)
            samples << stream.next().left * 4;
        return samples;
    }
    static int nextLeft(Mixer& mixer) {
        std::array<std::int16_t, 2> frame{};
        mixer.mix(frame);
        return frame[0];
    }

private slots:
    void musicKeepsItsTwoChannels() {
        const auto stream = MusicStream::open(waveFile(sampleRate, {quarter, -quarter}));
        const StereoFrame frame = stream->next();
        QCOMPARE(frame.left, 0.25F);
        QCOMPARE(frame.right, -0.25F);
    }

    void musicLoopsWithoutAGapAtAnyRate() {
        const std::vector<std::int16_t> samples{quarter, 0, 2 * quarter, 0, 3 * quarter, 0};
        QCOMPARE(leftOf(*MusicStream::open(waveFile(sampleRate, samples)), 7), (QList<float>{1, 2, 3, 1, 2, 3, 1}));
        QCOMPARE(leftOf(*MusicStream::open(waveFile(sampleRate / 2, samples)), 8),
                 (QList<float>{1, 1.5, 2, 2.5, 3, 2, 1, 1.5}));
        QCOMPARE(leftOf(*MusicStream::open(waveFile(sampleRate * 2, samples)), 4), (QList<float>{1, 3, 2, 1}));
    }

    void musicIsPlayedToItsEndHoweverLongItIs() {
        constexpr int rate = 1000;
        constexpr int seconds = maxSoundSeconds + 10;
        std::vector<std::int16_t> samples(std::size_t{2} * rate * seconds, quarter);
        std::fill(samples.end() - std::ptrdiff_t{2} * rate, samples.end(), 2 * quarter);
        const auto stream = MusicStream::open(waveFile(rate, samples));
        const auto skip = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame)
                stream->next();
        };
        skip(seconds * sampleRate - sampleRate / 2);
        QCOMPARE(stream->next().left, 0.5F);
        skip(sampleRate);
        QCOMPARE(stream->next().left, 0.25F);
    }

    void aFileIsDecodedOneSmallBlockAtATime() {
        SoundReader reader(noiseFile(1 << 20));
        QCOMPARE(reader.readBlock().size(), 4096U);
    }

    void whatHoldsNoSoundIsNoStream() {
        QVERIFY(!MusicStream::open("ID3 is not read"));
        QVERIFY(!MusicStream::open("OggS and nothing else"));
        QVERIFY(!MusicStream::open(waveFile(sampleRate, {})));
    }

    void theSameMusicGoesOnInTheNextLevel() {
        Map map = bombeirbMap({{"P"}, {"."}, {"."}});
        map.nearby["a.wav"] = waveFile(sampleRate, {1000, 0, 2000, 0, 3000, 0, 4000, 0});
        map.nearby["b.wav"] = waveFile(sampleRate, {-1000, 0});
        map.levels[0].music = "a.wav";
        map.levels[1].music = "a.wav";
        map.levels[2].music = "b.wav";
        Mixer mixer;
        MusicPlayer player(mixer);
        player.play(musicOf(map, 0), {});
        const int first = nextLeft(mixer);
        QVERIFY(first > 0);
        player.play(musicOf(map, 1), {});
        QVERIFY(nextLeft(mixer) > first);
        player.play(musicOf(map, 2), {});
        QCOMPARE(nextLeft(mixer), -first);
        player.play(musicOf(map, 0), {});
        QCOMPARE(nextLeft(mixer), first);
        player.stop();
        QCOMPARE(nextLeft(mixer), 0);
    }

    void aLevelWhoseFileIsDamagedGetsABuiltInTune() {
        Map map = platformerMap({"P"});
        map.nearby["a.ogg"] = "OggS";
        map.levels[0].music = "a.ogg";
        Mixer mixer;
        MusicPlayer(mixer).play(musicOf(map, 0), must(synthesizeEffects()));
        std::vector<std::int16_t> second(std::size_t{2} * sampleRate);
        mixer.mix(second);
        QVERIFY(std::ranges::max(second) > 500);
    }
};

FUSEYARD_SUITE(MusicTest);
#include "music_test.moc"
