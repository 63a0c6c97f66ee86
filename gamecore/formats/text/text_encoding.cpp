#include "gamecore/formats/text/text_encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace fuseyard {

Result<QByteArray> normaliseText(QByteArray text, Undecodable undecodable, const QByteArray& declared) {
    const auto marked = QStringConverter::encodingForData(text);
    QByteArray encoding = declared.isEmpty() ? "UTF-8" : declared;
    if (marked)
        encoding = QStringConverter::nameForEncoding(*marked);
    bool faulty = false;
    // Most texts are UTF-8 already, and a large one is not worth two copies.
    if (marked || encoding.toUpper() != "UTF-8" || !text.isValidUtf8()) {
        QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::Stateless);
        if (!decoder.isValid())
            return failure({.cause = phrase("the encoding \"%1\" is unknown", excerpt(QString::fromUtf8(encoding))),
                            .remedy = phrase("Save the file as UTF-8"),
                            .line = 1});
        text = QString(decoder.decode(text)).toUtf8();
        faulty = decoder.hasError();
    }
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains('\0'))
        return failure(phrase("is not a text file"), phrase("If it is one, save it as UTF-8"));
    if (faulty && undecodable == Undecodable::Refuse) {
        // For some encodings, ICU substitutes the ASCII control character instead.
        static const QRegularExpression substitute(R"([\x{fffd}\x{1a}])");
        const QString before = QString::fromUtf8(text).section(substitute, 0, 0);
        return failure(undecodableAt(static_cast<int>(before.count(u'\n')) + 1, QString::fromUtf8(encoding)));
    }
    return text;
}

QByteArray withLineEndsOf(QByteArray text, QByteArrayView model) {
    const qsizetype end = model.indexOf('\n');
    if (end > 0 && model[end - 1] == '\r')
        text.replace("\n", "\r\n");
    return text;
}

Diagnostic undecodableAt(int line, const QString& encoding) {
    return {phrase("the text is not valid %1", encoding), phrase("Save the file as UTF-8"), {}, line};
}

} // namespace fuseyard
