#include "app/shell/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>

#include <algorithm>

namespace fuseyard {

Translation::Translation(const QLocale& locale) {
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::AppDataLocation, "translations", QStandardPaths::LocateDirectory);
    if (std::ranges::none_of(folders, [&](const QString& each) { return m_own.load(locale, "fuseyard", "_", each); }))
        return;
    QCoreApplication::installTranslator(&m_own);
    // Only beside ours, or a dialog would be in two languages.
    if (m_ofQt.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_ofQt);
}

} // namespace fuseyard
