#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/script/scripts.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

#include <QStringEncoder>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that text files are read in the right encoding, and what happens to bytes that are not valid in it.
class EncodingTest : public QObject {
    Q_OBJECT

    static QByteArray tmx(const QByteArray& encoding, const QByteArray& author) {
        return "<?xml version='1.0' encoding='" + encoding +
               "'?>\n"
               "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>\n"
               "<properties><property name='author' value='" +
               author + "'/></properties>\n</map>\n";
    }

    static Result<QString> authorOf(const QByteArray& bytes) {
        const Folder folder;
        return openMap(folder.write("m.tmx", bytes)).map([](const OpenedMap& opened) {
            return opened.map.properties.at("author");
        });
    }

private slots:
    void aTiledMapIsReadInTheEncodingThatItDeclares() {
        QCOMPARE(must(authorOf(tmx("windows-1252", "\x93Zo\xeb\x94 \x80"))), "“Zoë” €");
        QCOMPARE(must(authorOf(tmx("ISO-8859-15", "\xa4"))), "€");
        QCOMPARE(must(authorOf(tmx("windows-1251", "\xdf"))), "Я");
        QCOMPARE(must(authorOf(tmx("Shift_JIS", "\x82\xa0"))), "あ");
        QCOMPARE(must(authorOf(tmx("utf-16", "Zoë"))), "Zoë");
    }

    void aByteOrderMarkOverrulesTheDeclaration() {
        QCOMPARE(must(authorOf("\xef\xbb\xbf" + tmx("windows-1252", "Zoë"))), "Zoë");
        QStringEncoder encode(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(must(authorOf(encode(QString(tmx("UTF-8", "Zoë"))))), "Zoë");
    }

    void whatCannotBeDecodedIsRefusedWithItsLine() {
        VERIFY_CONTAINS(errorOf(authorOf(tmx("UTF-8", "Zo\xeb"))), ":3: the text is not valid UTF-8");
        VERIFY_CONTAINS(errorOf(authorOf(tmx("Shift_JIS", "\x82\xff"))), ":3: the text is not valid Shift_JIS");
        VERIFY_CONTAINS(errorOf(authorOf(tmx("klingon", "a"))), "\"klingon\" is unknown");
        QCOMPARE(normaliseText("a\r\nb\xc3").error().line, 2);
    }

    void aStrayByteInACommentOfAnInputScriptDoesNotMatter() {
        const auto actions = findGame("platformer")->actions();
        QCOMPARE(must(parseInputScript("5 right # caf\xe9\n", actions)).size(), 1U);
        QCOMPARE(parseInputScript("5\n5 ri\xe9ght\n", actions).error().line, 2);
    }

    void aStrayByteInAScriptMattersOnlyOutsideItsComments() {
        const auto faultOf = [](const QByteArray& source) {
            Map map = platformerMap({"P"});
            map.files["a.lua"] = source;
            return script::Scripts(map).schemas().at("a").fault.value_or(Diagnostic());
        };
        QCOMPARE(faultOf("-- caf\xe9\n--[[ \xe9\n]] return {}").cause, QString());
        const Diagnostic fault = faultOf("-- caf\xe9\nreturn { properties = { name = 'caf\xe9' } }");
        VERIFY_CONTAINS(fault.cause, "not valid UTF-8");
        QCOMPARE(fault.line, 2);
    }
};

FUSEYARD_SUITE(EncodingTest);
#include "encoding_test.moc"
