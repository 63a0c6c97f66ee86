#include "app/play/player_storage.h"
#include "app/shell/preferences.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/report.h"
#include "gamecore/session/playback.h"
#include "hostpanel/accounts/journal.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/state/stored_matches.h"
#include "hostpanel/server/state/stored_tournament.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonDocument>

using namespace fuseyard;
using namespace fuseyard::test;

/// The files in tests/data/format-N were written by the first release of that format, and never change.
class CompatibilityTest : public QObject {
    Q_OBJECT

    /// One message of a recorded conversation, with the bytes that it was sent as.
    struct Frame {
        QByteArray bytes;
        protocol::Message message;
    };

    static QString pathOf(const QString& name) { return dataPath("format-1/" + name); }
    static QByteArray bytesOf(const QString& name) { return must(readFile(pathOf(name))); }

    /// Returns whether `now` has everything that `then` had. Later versions may add keys.
    static bool holdsAllOf(const QJsonValue& now, const QJsonValue& then) {
        if (then.isObject())
            return std::ranges::all_of(then.toObject().keys(),
                                       [&](const QString& key) { return holdsAllOf(now[key], then[key]); });
        if (!then.isArray())
            return now == then;
        for (qsizetype index = 0; index < then.toArray().size(); ++index)
            if (!holdsAllOf(now[index], then[index]))
                return false;
        return now.toArray().size() == then.toArray().size();
    }

    static std::vector<Frame> framesOf(const QString& name) {
        protocol::Decoder decoder(protocol::largestServerFrame);
        std::vector<Frame> frames;
        QByteArray pending;
        for (const char byte : bytesOf(name)) {
            pending += byte;
            decoder.feed(pending.right(1));
            if (auto message = must(decoder.next())) {
                frames.push_back({pending, *std::move(message)});
                pending.clear();
            }
        }
        if (!pending.isEmpty())
            throw std::runtime_error("the stream ends inside a frame");
        return frames;
    }

    template <typename Message>
    static std::vector<Message> allIn(const std::vector<Frame>& frames) {
        std::vector<Message> found;
        for (const Frame& frame : frames)
            if (const auto* message = std::get_if<Message>(&frame.message))
                found.push_back(*message);
        return found;
    }

    static int pointsAfter(const Map& map, const std::vector<protocol::State>& states) {
        World world = blankWorld(*must(buildContent(map)));
        for (const protocol::State& state : states)
            if (!applySnapshot(world, state.snapshot))
                throw std::runtime_error("a snapshot cannot be read");
        return world.findPlayer(1) ? world.findPlayer(1)->get<Player>().points : -1;
    }

private slots:
    void aMapWithItsTilesetAndScript() {
        const OpenedMap opened = must(openMap(pathOf("keep.fuse.yaml")));
        QVERIFY(opened.warnings.empty());
        QCOMPARE(writeNative(opened.map, pathOf({})), bytesOf("keep.fuse.yaml"));
        DrawnGame game(opened.map);
        game.run(120, "right");
        QCOMPARE(game.seat().points, 32);
    }

    void aMapWithIdsAndItsRecording() {
        const QString path = dataPath("format-2/keep.fuse.yaml");
        const Map map = must(openMap(path)).map;
        QCOMPARE(map.levels[0].id, "Level 1");
        QCOMPARE(map.levels[0].origin.value_or(LevelOrigin()).cell, Cell(2, 0));
        QCOMPARE(writeNative(map, dataPath("format-2")), must(readFile(path)));

        const Recording recording = must(openRecording(dataPath("format-2/keep.fusereplay")));
        QCOMPARE(recording.segments.size(), 2U);
        Playback playback(recording);
        playback.seek(playback.length());
        QCOMPARE(playback.world().match.status, Status::Won);
        if (recording.rulesVersion == rulesVersion)
            QCOMPARE(must(rerun(recording)), recording.finalHash);
    }

    void aServersMatchesAndItsEvent() {
        const StoredMatch match = must(readStoredMatches(dataPath("format-2/server/matches.yaml"))).at(0);
        QVERIFY(match.setup == (MatchSetup{.name = "Table one", .capacity = 6, .waitsForHost = true}));
        QCOMPARE(match.password, "snow");
        QCOMPARE(match.bots, 2);

        const Tournament event = must(readTournament(dataPath("format-2/server/events/1.yaml"), {}));
        QCOMPARE(event.name, "Winter cup");
        QCOMPARE(event.courses.at(1).map, "hilltop-dash");
        QCOMPARE(event.entrants.at(0).scores.at(0).points, 20);
    }

    void aSavedGameAndARecording_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"platformer", "bombeirb", "topdown"})
            QTest::newRow(game) << game;
    }

    void aSavedGameAndARecording() {
        QFETCH(const QString, game);
        const QJsonObject then = QJsonDocument::fromJson(bytesOf(game + ".json")).object();
        SavedGame saved = must(openSavedGame(pathOf(game + savedGameSuffix)));
        QVERIFY(holdsAllOf(describeWorld(*saved.content, saved.world), then["world"]));
        QCOMPARE(countOf(saved.world.entities), then["entities"].toInt());
        for (int tick = 0; tick < 60; ++tick)
            step(*saved.content, saved.world, {});
        QCOMPARE(saved.world.tick, then["world"][u"tick"].toInt() + 60);

        const Recording recording = must(openRecording(pathOf(game + recordingSuffix)));
        Playback playback(recording);
        playback.seek(playback.length());
        const World shown = playback.world();
        QCOMPARE(countOf(shown.entities), then["entities"].toInt());
        for (const char* key : {"name", "x", "y", "points"})
            QCOMPARE(describePlayer(*recording.content, shown, *shown.findPlayer(1))[key],
                     then["world"][u"players"][0][key]);
        if (recording.rulesVersion == rulesVersion)
            QCOMPARE(must(rerun(recording)), recording.finalHash);
    }

    void aPlayersSettingsAndCareer() {
        const Folder home;
        const Preferences preferences(home.write("settings.ini", bytesOf("settings.ini")));
        QCOMPARE(preferences.playerName(), "Zoë");
        QVERIFY(!preferences.darkTheme());
        QCOMPARE(preferences.musicVolume(), 0.25);
        QCOMPARE(preferences.bindings().actionsOf(Qt::Key_J, 0, 1, *findGame("platformer")), only(Action::Jump));
        QCOMPARE(preferences.recentServers().value(0), std::pair(QString("192.0.2.7:7643"), QString("The keep")));
        QCOMPARE(preferences.pins().of({"192.0.2.7", 7643}), QByteArray(32, 'k'));
        QCOMPARE(preferences.recentFiles(), QStringList{"/maps/keep.fuse.yaml"});

        home.write("careers.ini", bytesOf("careers.ini"));
        QCOMPARE(PlayerStorage(home.path()).career("defence"), (Career{{"best", 900}, {"experience", 250}}));
    }

    void aServersDataFolder() {
        const Folder data;
        for (const char* name : {"config.yaml", "rotation.yaml", "journal/result.json"})
            data.write(name, bytesOf(name));
        {
            Database database(data.filePath(databaseName));
            for (const QString& statement : QString(bytesOf("accounts.sql")).split(";\n", Qt::SkipEmptyParts))
                database.run(statement);
        }

        const ServerConfig config = must(loadServerConfig(data.path(), {}));
        QVERIFY(config.name == "The keep");
        QVERIFY(!config.allowGuests);
        QVERIFY(config.recordingsMebibytes == 50);
        QCOMPARE(config.settings, (Properties{{"match.seconds", "90"}}));
        const std::vector<LibraryMap> maps = must(MapLibrary(data.path(), {}, {}).scan());
        QVERIFY(findNamed(maps, "stone-circle") < findNamed(maps, "crate-garden"));
        QVERIFY(findNamed(maps, "stone-circle")->offered);
        QVERIFY(!findNamed(maps, "palm-atoll")->offered);

        AccountStore store(data.path());
        const AccountSnapshotPtr snapshot = store.snapshot();
        QVERIFY(snapshot->find("Ada")->role == Role::Administrator);
        QVERIFY(passwordMatches(snapshot->find("Ada")->passwordHash, "password of Ada"));
        QVERIFY(snapshot->banOf(Ban::Entry, {}, QHostAddress("192.0.2.7"), 0));
        QCOMPARE(store.profile(snapshot->find("Ada")->id)[0][u"points"].toInt(), 30);
        QCOMPARE(store.results({})[0][u"players"].toArray().size(), 2);
        QVERIFY(!store.audit({}).isEmpty());
        QVERIFY(Journal(data.path()).moveInto(store).empty());
        QCOMPARE(store.profile(snapshot->find("Ada")->id)[0][u"points"].toInt(), 42);
    }

    /// The window joined, made a match on keep.fuse.yaml, ran to the right, and chatted.
    void aClientsSideOfAConversationIsStillAnswered() {
        const Map map = must(openMap(pathOf("keep.fuse.yaml"))).map;
        Network network(map, {.tls = false});
        const std::vector<Frame> fromClient = framesOf("client.stream");
        const QByteArray hashThen = allIn<protocol::Create>(fromClient).at(0).map;
        RawClient& client = network.raw();
        for (const Frame& frame : fromClient) {
            client.channel.sendFrame(QByteArray(frame.bytes).replace(hashThen, network.hostedMap->listing.hash));
            network.run(std::holds_alternative<protocol::Input>(frame.message) ? protocol::ticksPerInput : 4);
        }
        QVERIFY(client.all<protocol::Refusal>().empty());
        QCOMPARE(client.all<protocol::Accept>().at(0).name, "Ada");
        QCOMPARE(client.all<protocol::MapPart>().at(0).bytes, network.hostedMap->file);
        QCOMPARE(client.all<protocol::Chat>().at(0).text, "Good game");
        QCOMPARE(pointsAfter(map, client.all<protocol::State>()), 32);
    }

    void aServersSideIsStillUnderstood() {
        const std::vector<Frame> fromServer = framesOf("server.stream");
        Warnings warnings;
        const Map map = must(parseNative(allIn<protocol::MapPart>(fromServer).at(0).bytes, warnings));
        QCOMPARE(allIn<protocol::Entered>(fromServer).at(0).match.map.title, map.name);
        QCOMPARE(allIn<protocol::Chat>(fromServer).at(0).from, "Ada");
        QCOMPARE(pointsAfter(map, allIn<protocol::State>(fromServer)), 32);
    }
};

FUSEYARD_SUITE(CompatibilityTest);
#include "compatibility_test.moc"
