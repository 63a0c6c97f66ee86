#include "app/shell/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>

#include <algorithm>

namespace fuseyard {

Translation::Translation(const QLocale& locale) {
    const QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::AppDataLocation, "translations", QStandardPaths::LocateDirectory);
    if (std::ranges::none_of(
            folders, [&](const QString& each) { return m_programTranslator.load(locale, "fuseyard", "_", each); }))
        return;
    QCoreApplication::installTranslator(&m_programTranslator);
    // Qt's own texts are translated only together with the program's, or a dialog would mix two languages.
    if (m_qtTranslator.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtTranslator);
}

} // namespace fuseyard
