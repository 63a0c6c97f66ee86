#include "gamecore/protocol/framing.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::protocol;

/// Encoding messages, and decoding them from a stream.
class FramingTest : public QObject {
    Q_OBJECT

    /// Decodes the stream in pieces of the given size, and returns its messages encoded again.
    static QByteArray decodeInPieces(const QByteArray& stream, qsizetype pieceSize) {
        Decoder decoder(largestServerFrame);
        QByteArray again;
        for (qsizetype start = 0; start < stream.size(); start += pieceSize) {
            decoder.feed(stream.mid(start, pieceSize));
            while (const auto message = must(decoder.next()))
                again += encode(*message);
        }
        return again;
    }

private slots:
    void aFrameIsALengthAHeaderAndItsFields() {
        QCOMPARE(encode(Hello{1, "Ada"}).toHex(), "0d00000103416461000000000000");
        QCOMPARE(encode(Input{{only(Action::Right)}}).toHex(), "0701000102000000");
    }

    void theInputOfRelease1HasNoScriptControls() {
        QCOMPARE(decodeInPieces(QByteArray::fromHex("050100010200"), 1), encode(Input{{only(Action::Right)}}));
    }

    void aStreamMayBeCutAtAnyByte() {
        const MatchSummary match{.id = 3,
                                 .map = {hashOf("map"), "a", "Ä", "bombeirb", "versus", 9, {"versus"}},
                                 .mode = "versus",
                                 .phase = Phase::Playing,
                                 .capacity = 4,
                                 .cheats = true,
                                 .seconds = 12,
                                 .members = {{1, "Ada", "pip"}}};
        const QByteArray stream =
            encode(Listing{{match.map}, {match}}) + encode(Ping{}) + encode(State{2, QByteArray(300, 'x')});
        for (qsizetype size = 1; size <= stream.size(); ++size)
            QCOMPARE(decodeInPieces(stream, size), stream);
    }

    void unknownMessagesAndFieldsAreSkipped() {
        QCOMPARE(decodeInPieces(QByteArray::fromHex("04027fabcd"
                                                    "090100010200000099aa"),
                                1),
                 encode(Input{{only(Action::Right)}}));
    }

    void anOversizedFrameIsRefusedBeforeItArrives() {
        Decoder decoder(largestClientFrame);
        decoder.feed(QByteArray::fromHex("ffff03"));
        QVERIFY(!decoder.next());
    }

    void randomBytesNeverYieldMoreMessagesThanTheyCouldHold() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& body, std::uint8_t category, std::uint8_t message) {
            QByteArray frame{1, static_cast<char>(body.size() + 2)};
            frame.append(static_cast<char>(category % 3)).append(static_cast<char>(message % 9));
            frame.append(reinterpret_cast<const char*>(body.data()), std::ssize(body));
            Decoder decoder(largestClientFrame);
            decoder.feed(frame);
            RC_ASSERT(!decoder.next() || !must(decoder.next()));
        }));
    }

    void actionsAndPhasesOfALaterReleaseEndNoConnection() {
        MatchSummary later;
        later.phase = static_cast<Phase>(9);
        Decoder decoder(largestServerFrame);
        decoder.feed(encode(Input{{static_cast<Actions>(0x8001)}}) + encode(Listing{{}, {later}}));
        QVERIFY(std::get<Input>(must(decoder.next()).value_or(Message())).held == std::vector{static_cast<Actions>(1)});
        QVERIFY(std::get<Listing>(must(decoder.next()).value_or(Message())).matches.at(0).phase == Phase::Playing);
    }
};

FUSEYARD_SUITE(FramingTest);
#include "framing_test.moc"
