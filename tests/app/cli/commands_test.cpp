#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/program.h"

#include <QImage>
#include <QJsonArray>

using namespace fuseyard::test;

/// Runs the real program, with no display.
class CommandsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    void start(QProcess& process, const QString& line) const { startProgram(process, m_folder, line); }
    Outcome run(const QString& line) const { return runProgram(m_folder, line); }

private slots:
    void mapsAreCheckedSolvedAndRouted() {
        m_folder.write("walled/map_0", "3:1\n0 16 24\n");
        const Outcome checked = run("check walled/map_0 --dialect spec --json");
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.out, "\"code\":\"unreachable\",\"level\":0");
        VERIFY_CONTAINS(checked.out, "\"severity\":\"error\",\"x\":2,\"y\":0");
        QCOMPARE(run("check sunny-meadow").status, 0);
        const Outcome refused = run("solve walled/map_0 --dialect spec --out never.txt");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.json()["verdict"] == "impossible");
        QVERIFY(!QFile::exists(m_folder.filePath("never.txt")));
        QCOMPARE(run("solve princess-quest --seed 7 --out win.txt").json()["verdict"], "solved");
        QCOMPARE(run("simulate princess-quest --seed 7 --inputs win.txt").json()["status"], "won");
        m_folder.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
        m_folder.write("a.scen", "version 1\n0 a 4 2 0 0 1 1 0\n0 a 4 2 0 0 3 0 0\n");
        QCOMPARE(run("route a.map a.scen").out, "1.41421\ninf\n");
    }

    void aSolutionCarriesItsCharacter() {
        Drawing rows(6, "........................");
        rows.insert(rows.end(), {"P......................F", "####%%%%%%%%%%%%%%%%%###"});
        fuseyard::Map map = platformerMap(rows);
        map.settings = {{"jazz.special-lift", "0"}, {"spaz.special-ticks", "45"}};
        m_folder.write("gap.fuse.yaml", writeNative(map));
        const QJsonObject solved = run("solve gap.fuse.yaml --out win.txt").json();
        QCOMPARE(solved["character"], "spaz");
        QVERIFY(solved["tightest_ticks"].toInt() > 0);
        QCOMPARE(run("simulate gap.fuse.yaml --inputs win.txt").json()["status"], "won");
        m_folder.write("nobody.txt", "0 character=nobody\n");
        const Outcome refused = run("simulate gap.fuse.yaml --inputs nobody.txt");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.error, "no character \"nobody\"");
    }

    void helpAndVersionGoToStandardOutput() {
        VERIFY_CONTAINS(run("--help").out, "simulate");
        VERIFY_CONTAINS(run("serve --help").out, "--bind");
        QVERIFY(run("--version").out.startsWith("fuseyard "));
    }

    void theManualPageHasEveryCommand() {
        QFile page(dataPath("../../resources/packaging/fuseyard.6"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString text = page.readAll();
        const QStringList lines = run("--help").out.section("Subcommands:\n", 1).split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 15);
        for (const QString& line : lines)
            QVERIFY2(
                text.contains(QRegularExpression("\\.TP\n\\.BI? " + line.simplified().section(u' ', 0, 0) + "\\b")),
                qPrintable(line));
    }

    void badUsageAndUnreadableInputExitWithTwoAndSayWhy() {
        m_folder.write("broken", "2:2\n0 0\n0 x\n");
        const std::map<QString, QString> causes{{"info", "PATH"},
                                                {"info broken", "broken:3:"},
                                                {"play broken", "broken:3:"},
                                                {"broken", "broken:3:"},
                                                {"new chess a.fuse.yaml", "chess"},
                                                {"render sunny-meadow a.png --level 4", "no level 4"},
                                                {"info sunny-meadow --mode versus", "versus"},
                                                {"info sunny-meadow --set nope=1", "nope"},
                                                {"convert sunny-meadow a.xyz", "ending"},
                                                {"replay broken --verify", "recording"},
                                                {"host", "no display"}};
        for (const auto& [line, cause] : causes) {
            const Outcome outcome = run(line);
            const QByteArray context = (line + ": " + outcome.error).toUtf8();
            QVERIFY2(outcome.status == 2, context.constData());
            QVERIFY2(outcome.out.isEmpty(), context.constData());
            QVERIFY2(outcome.error.contains(cause), context.constData());
        }
    }

    void aNewMapCanBeDescribedDrawnAndConvertedButNotOverwritten() {
        QCOMPARE(run("new bombeirb mine.fuse.yaml").status, 0);
        const QJsonObject info = run("info mine.fuse.yaml --json").json();
        QCOMPARE(info["dialect"].toString(), "spec");
        QCOMPARE(info["levels"][0]["counts"]["princess"].toInt(), 1);
        QCOMPARE(run("render mine.fuse.yaml mine.png").error, "");
        QCOMPARE(QImage(m_folder.filePath("mine.png")).size(), QSize(13, 11) * 32);
        QCOMPARE(run("convert mine.fuse.yaml copy.fuse.yaml").status, 0);
        QCOMPARE(m_folder.read("copy.fuse.yaml"), m_folder.read("mine.fuse.yaml"));
        QCOMPARE(run("new platformer mine.fuse.yaml").status, 2);
    }

    void convertGoesThroughEveryFormatAndListsItsLosses() {
        QCOMPARE(run("convert sunny-meadow m.tmx").error, "");
        QCOMPARE(run("convert m.tmx m.tmj").status, 0);
        QCOMPARE(run("convert m.tmj back.fuse.yaml").status, 0);
        QCOMPARE(run("convert sunny-meadow own.yaml --to packed").status, 0);
        QCOMPARE(m_folder.read("back.fuse.yaml"), m_folder.read("own.yaml"));
        VERIFY_CONTAINS(run("convert m.tmx old.yaml --to classic").error, "left out");
        QCOMPARE(run("convert princess-quest quest --to bombeirb").status, 0);
        QCOMPARE(run("info quest --json").json()["levels"].toArray().size(), 8);
        m_folder.write("short", "2:2\n0 0\n0\n");
        VERIFY_CONTAINS(run("convert short short --repair").error, "row 1");
        QCOMPARE(run("info short").status, 0);
    }

    void mergeReplacesOursAndExitsWithOneOnAConflict() {
        const auto write = [&](const char* name, const QByteArray& row) {
            m_folder.write(name, "format: 1\ngame: bombeirb\nlevels: [{width: 3, height: 1, layers: [{tiles: " + row +
                                     "}]}]");
        };
        write("base", "0 0 0");
        write("ours", "16 0 0");
        write("theirs", "0 0 20");
        QCOMPARE(run("merge base ours theirs").status, 0);
        VERIFY_CONTAINS(m_folder.read("ours"), "16 0 20");
        write("theirs", "32 0 0");
        const Outcome conflict = run("merge base ours theirs");
        QCOMPARE(conflict.status, 1);
        VERIFY_CONTAINS(conflict.error, "cell 0,0");
        VERIFY_CONTAINS(QString(m_folder.read("ours")).simplified(),
                        "<<<<<<< ours 16 0 20 ======= 32 0 20 >>>>>>> theirs");
    }

    void simulatePrintsTheFinalStateAndItsRecordingVerifies() {
        m_folder.write("level", "4:1\n0 0 0 32\n");
        m_folder.write("moves", "1 bomb\n1 right\n20\n");
        const QJsonObject state = run("simulate level --inputs moves --record game.fusereplay").json();
        QCOMPARE(state["tick"].toInt(), 22);
        QCOMPARE(state["players"][0]["x"].toInt(), 1);
        QCOMPARE(state["players"][0]["bombs"].toInt(), 0);
        QCOMPARE(state["levels"][0]["cells"][0].toArray(), (QJsonArray{112, 0, 0, 32}));
        const Outcome verified = run("replay game.fusereplay --verify");
        QCOMPARE(verified.status, 0);
        QCOMPARE(verified.json()["hash"].toString(), state["hash"].toString());
    }

    void botsPlayOnAServerThatOutlivesItsInputAndStopsCleanly() {
        QProcess server;
        start(server, "serve --port 0 --set match.countdown-ticks=0");
        server.closeWriteChannel();
        QVERIFY(server.waitForReadyRead());
        const QString address = QString(server.readLine()).trimmed().remove("listening on ");
        QVERIFY(address.startsWith("127.0.0.1:"));
        const Outcome bots = run("bots " + address + " --matches 2 --players 8 --seconds 1.5");
        QCOMPARE(bots.status, 0);
        QCOMPARE(bots.json()["connected"].toInt(), 16);
        QCOMPARE(bots.json()["moved"].toInt(), 16);
        QCOMPARE(bots.json()["dropped"].toInt(), 0);
        QCOMPARE(run("bots " + address + " --map nowhere").status, 1);
        server.terminate();
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitStatus(), QProcess::NormalExit);
        QCOMPARE(server.exitCode(), 0);
    }

    void qStopsTheServer() {
        QProcess server;
        start(server, "serve --port 0");
        server.write("q\n");
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitCode(), 0);
    }
};

FUSEYARD_SUITE(CommandsTest);
#include "commands_test.moc"
