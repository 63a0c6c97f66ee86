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
        QCOMPARE(toCsv(rows), "\"name\",\"points\",\"said\"\r\n\"'=cmd()\",-5,\"a \"\"b\"\",\nc\"\r\n");
    }
};

FUSEYARD_SUITE(CsvTest);
#include "csv_test.moc"
