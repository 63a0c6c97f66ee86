#include "hostpanel/client/csv.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace fuseyard;

/// The export of a command's answer for a spreadsheet.
class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void anExportKeepsTextAsText() {
        const QJsonArray rows{QJsonObject{{"name", "=cmd()"}, {"points", -5}, {"said", "a \"b\",\nc"}}};
        QCOMPARE(toCsv("log", rows), "\"name\",\"points\",\"said\"\r\n\"'=cmd()\",-5,\"a \"\"b\"\",\nc\"\r\n");
    }

    void resultsHaveARowForEachPlayer() {
        const QJsonArray players{QJsonObject{{"name", "Ada"}, {"place", 1}}, QJsonObject{{"name", "Bo"}, {"place", 2}}};
        QCOMPARE(toCsv("results", {QJsonObject{{"id", 7}, {"players", players}}}),
                 "\"id\",\"name\",\"place\"\r\n7,\"Ada\",1\r\n7,\"Bo\",2\r\n");
    }

    void otherListsInARowBecomePlainText() {
        const QJsonObject row{{"modes", QJsonArray{"race", "deathmatch"}},
                              {"problems", QJsonArray{QJsonObject{{"message", "No goal."}, {"severity", "error"}}}},
                              {"progress", QJsonObject{{"level", 3}}}};
        QVERIFY(toCsv("maps", {row}).endsWith("\"race; deathmatch\",\"No goal.\",\"level: 3\"\r\n"));
    }
};

FUSEYARD_SUITE(CsvTest);
#include "csv_test.moc"
