#include "hostpanel/accounts/names.h"

#include "gamecore/base/limits.h"
#include "hostpanel/accounts/address_range.h"

#include <unicode/uchar.h>
#include <unicode/uspoof.h>

namespace fuseyard {
namespace {

/// Returns the skeleton that Unicode's standard on confusable characters (UTS #39) defines.
QString unicodeSkeletonOf(const QString& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(
        checker.getAlias(), 0,
        {reinterpret_cast<const char16_t*>(text.utf16()), static_cast<std::int32_t>(text.size())}, skeleton, &status);
    return U_SUCCESS(status) ? QString::fromUtf16(skeleton.getBuffer(), skeleton.length()) : text;
}

} // namespace

QString cleanText(const QString& text, qsizetype length) {
    constexpr int mostMarksOnALetter = 3;
    constexpr char32_t blankBraille = 0x2800;
    std::u32string kept;
    int marks = 0;
    for (const char32_t point : text.simplified().normalized(QString::NormalizationForm_C).toStdU32String()) {
        if (!QChar::isPrint(point) || point == blankBraille ||
            u_hasBinaryProperty(static_cast<UChar32>(point), UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            continue;
        marks = QChar::isMark(point) ? marks + 1 : 0;
        if (marks <= mostMarksOnALetter && std::ssize(kept) < length)
            kept += point;
    }
    return QString::fromStdU32String(kept).simplified();
}

QString confusableSkeleton(const QString& name) {
    // Some letters look alike only as capitals and some only in lower case, so the skeleton is taken of both.
    const QString asWritten = unicodeSkeletonOf(name.normalized(QString::NormalizationForm_KC));
    QString skeleton = unicodeSkeletonOf(asWritten.toCaseFolded()).toCaseFolded();
    // "I" looks like "l" but folds to "i", so all three must be equal.
    skeleton.replace(u'i', u'l');
    skeleton.removeIf([](QChar character) {
        const bool isCombiningAccent = character.unicode() >= 0x300 && character.unicode() < 0x370;
        return character.isSpace() || isCombiningAccent;
    });
    return skeleton;
}

QString cleanName(const QString& wanted) {
    QString name = cleanText(wanted.normalized(QString::NormalizationForm_KC), limits::nameLength);
    if (confusableSkeleton(name).isEmpty() || AddressRange::parse(name))
        return {};
    return name;
}

Result<QString> accountName(const QString& wanted) {
    QString name = cleanName(wanted);
    const QString uncut = cleanText(wanted.normalized(QString::NormalizationForm_KC), wanted.size() + name.size());
    if (name.isEmpty() || name != uncut)
        return failure(
            phrase("a name must have from 1 to %1 visible characters, and not be an address", limits::nameLength));
    return name;
}

QString guestName(const QString& wanted, const std::function<bool(const QString& skeleton)>& taken) {
    QString base = cleanName(wanted);
    if (base.isEmpty())
        base = phrase("Player");
    QString name = base;
    for (int number = 2; taken(confusableSkeleton(name)); ++number) {
        const QString suffix = ' ' + QString::number(number);
        name = cleanText(base, limits::nameLength - suffix.size()) + suffix;
    }
    return name;
}

} // namespace fuseyard
