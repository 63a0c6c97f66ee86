#include "gamecore/formats/map_format.h"
#include "tests/support/suite.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks the table of formats: which one a file is given to, and what the games have registered.
class DetectionTest : public QObject {
    Q_OBJECT

private slots:
    void theContentDecidesTheFormat_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("format");
        const auto row = [](const char* name, const char* content, const char* format) {
            QTest::newRow(name) << QByteArray(content) << format;
        };
        row("native", "# Mine\nformat: 1\n", "native");
        row("native in braces", "{\n  \"format\": 1}", "native");
        row("classic", "map_width: 320\n", "classic");
        row("classic in braces", "{map_width: 320}", "classic");
        row("XML", "\n <map/>", "tmx");
        row("JSON", "{\"layers\": []}", "tmj");
        row("JSON after a comment", "// Mine\n{}", "tmj");
        row("LDtk", "{\n\"jsonVersion\": \"1.5\"}", "ldtk");
        row("Moving AI", "type octile\n", "grid");
        row("Unity", "height=2\n", "grid");
        row("a level that is valid YAML", "Size: 2 x 1\n", "bombeirb");
        row("a level without a size", "0 0\n0 0\n", "bombeirb");
        row("a level with a conflict", "<<<<<<< ours\n2:1\n", "bombeirb");
        row("a campaign", "1\n0:0,0\nmap\n", "bombeirb");
        row("an empty file", "\n", "bombeirb");
    }

    void theContentDecidesTheFormat() {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, format);
        const Folder folder;
        MapSource source(folder.write("map.tmx", content), {});
        QCOMPARE(QString(detectFormat(source).info().name), format);
    }

    void onlyWritableFormatsCanBeChosen() {
        QStringList names;
        for (const FormatInfo& info : allFormats())
            names << info.name;
        QCOMPARE(names.join(u' '), "native packed tmx tmj ldtk classic bombeirb");
        QVERIFY(must(chooseFormat({}, "a.YAML")) == Format::Native);
        QVERIFY(must(chooseFormat({}, "a.json")) == Format::Tmj);
        VERIFY_CONTAINS(errorOf(chooseFormat("grid", {})), "there is no format");
    }

    void aGameOptionIsCheckedAndAppliesOnlyToItsGame() {
        const OpenOptions options{.gameOptions = {{"dialect", "seq"}, {"doors", "specified"}}};
        QCOMPARE(must(openMap("princess-quest", options)).map.gameOptions, (Properties{{"dialect", "seq"}}));
        QVERIFY(must(openMap("sunny-meadow", options)).map.gameOptions.empty());
        VERIFY_CONTAINS(errorOf(openMap("sunny-meadow", {.gameOptions = {{"doors", "up"}}})), "no door scheme \"up\"");
    }
};

FUSEYARD_SUITE(DetectionTest);
#include "detection_test.moc"
