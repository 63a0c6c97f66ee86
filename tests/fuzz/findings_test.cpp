#include "gamecore/formats/storage/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Runs each fuzz target on the files that fuzzing starts from, and on those with which it once found a fault.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsRefusedOrSurvivesBeingWritten_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const auto& [name, run] : fuzzTargets()) {
            const QFileInfoList files =
                QDir(dataPath("fuzz/" + QString::fromStdString(name))).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), name.c_str());
            for (const QFileInfo& file : files)
                QTest::addRow("%s/%s", name.c_str(), qPrintable(file.fileName()))
                    << QString::fromStdString(name) << file.filePath();
        }
    }
    void eachIsRefusedOrSurvivesBeingWritten() {
        QFETCH(QString, target);
        QFETCH(QString, path);
        QVERIFY_THROWS_NO_EXCEPTION(fuzzTargets().at(target.toStdString())(must(readFile(path))));
    }
};

FUSEYARD_SUITE(FindingsTest);
#include "findings_test.moc"
