#include "hostpanel/panel/record_filter_model.h"
#include "tests/support/suite.h"

using namespace fuseyard;

/// The list models behind the QML of the HUD and the host panel.
class RecordModelTest : public QObject {
    Q_OBJECT

private slots:
    void aViewSearchesAndSortsAsRecordsChange() {
        RecordModel model;
        RecordFilterModel view;
        view.setSource(&model);
        view.setProperty("searchKeys", QStringList{"name", "id"});
        view.setProperty("sortKey", "ping");
        const auto shown = [&] {
            QString ids;
            for (int row = 0; row < view.rowCount(); ++row)
                ids += view.index(row, 0).data(Qt::UserRole).toMap()["id"].toString();
            return ids;
        };
        const auto record = [](int id, const char* name, int ping) {
            return QVariantMap{{"id", id}, {"name", name}, {"ping", ping}};
        };
        model.setRecords({record(1, "Ada", 100), record(2, "Bo", 9), record(3, "Adam", 20)});
        QCOMPARE(shown(), "231");
        model.setRecords({record(3, "Adam", 20), record(1, "Ada", 5), record(2, "Bo", 9)});
        QCOMPARE(shown(), "123");
        view.setProperty("descending", true);
        view.setProperty("search", "ADA");
        QCOMPARE(shown(), "31");
    }
};

FUSEYARD_SUITE(RecordModelTest);
#include "record_model_test.moc"
