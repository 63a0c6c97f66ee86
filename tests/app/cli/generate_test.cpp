#include "tests/support/program.h"

using namespace fuseyard::test;

/// Runs `fuseyard generate`, and the commands that prove its maps.
class GenerateTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Outcome run(const QString& line) const { return runProgram(m_folder, line); }

private slots:
    void aMapIsCleanAndTheSolversInputsWinIt() {
        for (const QString game : {"platformer", "bombeirb"}) {
            const QString file = game + ".fuse.yaml";
            const Outcome generated = run("generate " + game + ' ' + file + " --seed 4294967295 --difficulty 2");
            QCOMPARE(generated.status, 0);
            QCOMPARE(generated.json()["difficulty"], 2);
            QCOMPARE(run("check --json " + file).out.trimmed(), R"({"problems":[]})");
            QCOMPARE(run("solve --out win.txt " + file).json()["verdict"], "solved");
            QCOMPARE(run("simulate --inputs win.txt " + file).json()["status"], "won");
        }
    }

    void theBytesFollowFromTheOptionsAndNotFromTheFilesName() {
        QCOMPARE(run("generate topdown a.fuse.yaml --mode defence --seed 3").status, 0);
        QCOMPARE(run("generate TopDown b.fuse.yaml --mode Defence --seed 3").status, 0);
        QCOMPARE(run("generate topdown c.fuse.yaml --mode defence --seed 4").status, 0);
        QCOMPARE(m_folder.read("a.fuse.yaml"), m_folder.read("b.fuse.yaml"));
        QVERIFY(m_folder.read("a.fuse.yaml") != m_folder.read("c.fuse.yaml"));
    }

    void whatCannotBeMetIsRefusedAndNothingIsWritten() {
        m_folder.write("mine.fuse.yaml", "my work");
        const std::map<QString, QString> refusals{{"mine.fuse.yaml", "exists already"},
                                                  {"x.tmx", "fuseyard convert"},
                                                  {"x.fuse.yaml --size wide", "is not a size"},
                                                  {"x.fuse.yaml --levels 3", "one level"},
                                                  {"x.fuse.yaml --parts none", "difficulty 3 needs"}};
        for (const auto& [arguments, message] : refusals) {
            const Outcome refused = run("generate platformer " + arguments);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.error, message);
        }
        QCOMPARE(m_folder.read("mine.fuse.yaml"), "my work");
        QVERIFY(!QFile::exists(m_folder.filePath("x.fuse.yaml")));
        QVERIFY(!QFile::exists(m_folder.filePath("x.tmx")));
    }
};

FUSEYARD_SUITE(GenerateTest);
#include "generate_test.moc"
