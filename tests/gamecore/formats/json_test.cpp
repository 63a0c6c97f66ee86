#include "gamecore/formats/json/json.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks the JSON tree that Tiled and LDtk files are read into.
class JsonTest : public QObject {
    Q_OBJECT

    using Mode = JsonDocument::Mode;

    static Diagnostic errorIn(const QByteArray& text, Mode mode) {
        const Result<int> line = catchDiagnostic({}, [&] { return JsonDocument(text, mode).root().line(); });
        return line ? Diagnostic() : line.error();
    }

private slots:
    void aNumberKeepsItsDigitsAndHasItsValue() {
        for (const Mode mode : {Mode::CheckedWithCells, Mode::Large}) {
            const JsonDocument json(R"({"a": 1.50, "b": -3, "c": 2e2, "d": 4294967295})", mode);
            QCOMPARE(json.root()["a"].verbatimText(), "1.50");
            QCOMPARE(json.root()["a"].text(), "1.5");
            QCOMPARE(json.root()["b"].integer(-5, 5), -3);
            QCOMPARE(json.root()["c"].integer(0, 200), 200);
            QCOMPARE(json.root()["d"].numberOr(0, 1e10, 0), 4294967295.0);
            QVERIFY(!json.root()["e"].exists());
        }
    }

    void cellsBecomeOneTextHoweverTheyAreLaidOut() {
        for (const QByteArray cells : {"[1,20,300]", "[ 1, 20,\n300, ]", "[/* first row */1,20,300]"}) {
            const JsonDocument json("{\"data\":" + cells + ",\"next\":7}", Mode::CheckedWithCells);
            QCOMPARE(QByteArrayView(json.root()["data"].rawText()).toByteArray(), "1,20,300,");
            QCOMPARE(json.root()["next"].integer(0, 9), 7);
        }
        QCOMPARE(JsonDocument(R"({"data":[]})", Mode::CheckedWithCells).root()["data"].verbatimText(), "");
        QCOMPARE(JsonDocument(R"({"data":[1,2]})", Mode::Large).root()["data"].items().size(), 2U);
        VERIFY_CONTAINS(errorIn(R"({"data":[1,[2]]})", Mode::CheckedWithCells).cause, "flat list");
    }

    void escapedLineBreaksAndCellsDoNotDisturbTheLineNumbers() {
        const QByteArray start = "{\"a\": \"x\\n\\ny\",\n\"data\": [1,\n2],\n";
        for (const Mode mode : {Mode::CheckedWithCells, Mode::Large}) {
            QCOMPARE(JsonDocument(start + "\"b\":\n1}", mode).root()["b"].line(), 4);
            QCOMPARE(errorIn(start + R"("b": "\n\n\q"})", mode).line, 4);
        }
    }

    void onlyTheCheckedModeRefusesRepeatedKeysAndDeepNesting() {
        const QByteArray repeated = R"({"a": {"a": 1}, "a": 2})";
        const QByteArray deep = QByteArray(40, '[') + QByteArray(40, ']');
        VERIFY_CONTAINS(errorIn(repeated, Mode::CheckedWithCells).cause, "appears twice");
        VERIFY_CONTAINS(errorIn(deep, Mode::CheckedWithCells).cause, "nested deeper");
        QCOMPARE(errorIn(repeated, Mode::Large).cause, QString());
        QCOMPARE(errorIn(deep, Mode::Large).cause, QString());
    }
};

FUSEYARD_SUITE(JsonTest);
#include "json_test.moc"
