#include "app/audio/game_audio.h"
#include "app/audio/sound_file.h"
#include "gamecore/formats/builtin.h"
#include "tests/support/drawn_game.h"

#include <ranges>

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::audio;

/// The synthesizer, the decoder and the mixer, without an audio device.
class AudioTest : public QObject {
    Q_OBJECT

    static float peakOf(const Clip& clip) {
        return std::abs(std::ranges::max(*clip, {}, [](float sample) { return std::abs(sample); }));
    }
    static Clip steady(float level, std::size_t length) { return std::make_shared<std::vector<float>>(length, level); }
    static std::array<std::int16_t, 2> next(Mixer& mixer) {
        std::array<std::int16_t, 2> frame{};
        mixer.mix(frame);
        return frame;
    }

private slots:
    void everyEventHasAnAudibleEffectThatDoesNotClip() {
        const Effects effects = must(synthesizeEffects());
        std::vector<std::string_view> names(eventNames.begin(), eventNames.end());
        // The event "sound" has no built-in effect, because a script names the sound to play.
        std::erase(names, "sound");
        for (const char* name : names | std::views::transform(&std::string_view::data)) {
            QVERIFY2(effects.contains(name), name);
            QVERIFY2(peakOf(effects.at(name)) > 0.05, name);
            QVERIFY2(peakOf(effects.at(name)) < 1.2, name);
        }
    }

    void aMapsSoundIsDecodedAndLoopsUntilItsEmitterGoes() {
        // Four samples of 8 bits, in stereo at 22,050 Hz.
        const QByteArray wave = QByteArray::fromHex("524946462c00000057415645666d74201000000001000200225600004"
                                                    "4ac0000020008006461746108000000c0c0c0c0c0c0c0c0");
        const Clip clip = decodeSound(wave);
        QCOMPARE(*clip, std::vector(8, 0.5F));
        QVERIFY(!decodeSound(wave.left(30)));
        QVERIFY(!decodeSound("not a sound"));
        Mixer mixer;
        std::vector<std::int16_t> stereo(200);
        mixer.setLoops({{1, {clip, {1, 0}}}});
        mixer.mix(stereo);
        QVERIFY(stereo[198] > 1000);
        QCOMPARE(stereo[199], 0);
        mixer.setLoops({});
        mixer.mix(stereo);
        QCOMPARE(stereo[0], 0);
    }

    void everyTuneIsALongLoopWithoutASeam() {
        const Effects effects = must(synthesizeEffects());
        QVERIFY(builtin::musicNames().size() >= 4);
        for (const QString& name : builtin::musicNames()) {
            const Clip tune = must(synthesizeMusic(name, effects));
            QVERIFY2(tune->size() > std::size_t{20} * sampleRate, qPrintable(name));
            QVERIFY2(peakOf(tune) > 0.2, qPrintable(name));
            QVERIFY2(peakOf(tune) < 1, qPrintable(name));
            QVERIFY2(std::abs(tune->front() - tune->back()) < 0.02, qPrintable(name));
        }
    }

    void aLevelHasItsOwnTuneOrThatOfItsBackdropOrGame() {
        Map map = platformerMap({"P"});
        map.levels[0].backdrop = "castle";
        QCOMPARE(musicOf(map, 0).tune, "castle");
        map.levels[0].music = "stalking";
        QCOMPARE(musicOf(map, 0).tune, "stalking");
        QCOMPARE(musicOf(bombeirbMap({{"P"}}), 0).tune, "bombeirb");
    }

    void effectsPanAndFadeWithDistanceFromTheCamera() {
        const QRectF view(0, 0, 800, 450);
        const Gains middle = gainsAt(view.center(), view);
        const Gains right = gainsAt({780, 225}, view);
        const Gains beyond = gainsAt({1200, 225}, view);
        QVERIFY(middle.left == 1);
        QVERIFY(middle.right == 1);
        QVERIFY(right.left < right.right / 2);
        QVERIFY(beyond.right < right.right);
        QVERIFY(beyond.right > 0);
        QCOMPARE(gainsAt({3000, 225}, view).right, 0.F);
    }

    void severalEffectsSoundAtOnceAndEnd() {
        Mixer mixer;
        mixer.setVolumes({1, 1, 1});
        mixer.play(steady(0.1F, 1), {1, 0});
        mixer.play(steady(0.1F, 2), {1, 1});
        QCOMPARE(next(mixer), (std::array<std::int16_t, 2>{6467, 3265}));
        QCOMPARE(next(mixer), (std::array<std::int16_t, 2>{3265, 3265}));
        QCOMPARE(next(mixer)[0], 0);
    }

    void musicLoopsAndEachVolumeActsOnItsOwnPart() {
        Mixer mixer;
        mixer.setMusic(steady(0.1F, 1));
        mixer.play(steady(0.1F, 9), {1, 0});
        for (const auto& [volumes, left, right] :
             {std::tuple(Volumes{1, 1, 0}, 3265, 3265), {{1, 0, 1}, 3265, 0}, {{0, 1, 1}, 0, 0}}) {
            mixer.setVolumes(volumes);
            const auto frame = next(mixer);
            QCOMPARE(frame[0], left);
            QCOMPARE(frame[1], right);
        }
    }
};

FUSEYARD_SUITE(AudioTest);
#include "audio_test.moc"
