#include "app/shell/utf8_locale.h"
#include "tests/support/suite.h"

using namespace fuseyard;

/// The window turns the "C" locale into its UTF-8 form, and leaves every other one alone.
class Utf8LocaleTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheCLocaleIsReplaced_data() {
        // Each list has the values of LC_ALL, LC_CTYPE and LANG.
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QStringList>("after");
        QTest::newRow("none") << QStringList{"", "", ""} << QStringList{"", "C.UTF-8", ""};
        QTest::newRow("LANG") << QStringList{"", "", "POSIX"} << QStringList{"", "C.UTF-8", "POSIX"};
        QTest::newRow("LC_CTYPE") << QStringList{"", "C", "de_DE"} << QStringList{"", "C.UTF-8", "de_DE"};
        QTest::newRow("LC_ALL") << QStringList{"C", "de_DE", ""} << QStringList{"C.UTF-8", "de_DE", ""};
        QTest::newRow("another LANG") << QStringList{"", "", "de_DE"} << QStringList{"", "", "de_DE"};
        QTest::newRow("another LC_ALL") << QStringList{"de_DE", "C", "C"} << QStringList{"de_DE", "C", "C"};
    }
    void onlyTheCLocaleIsReplaced() {
        QFETCH(const QStringList, before);
        QFETCH(const QStringList, after);
        qputenv("LC_ALL", before[0].toLatin1());
        qputenv("LC_CTYPE", before[1].toLatin1());
        qputenv("LANG", before[2].toLatin1());
        replaceCLocaleWithUtf8();
        const QStringList found{qEnvironmentVariable("LC_ALL"), qEnvironmentVariable("LC_CTYPE"),
                                qEnvironmentVariable("LANG")};
        QCOMPARE(found, after);
    }
};

FUSEYARD_SUITE(Utf8LocaleTest);
#include "utf8_locale_test.moc"
