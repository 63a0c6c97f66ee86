#pragma once

#include <QTranslator>

namespace fuseyard {

/// Installs the translation for the user's language, if there is one, for as long as this object lives.
class Translation {
public:
    explicit Translation(const QLocale& locale);

private:
    QTranslator m_programTranslator;
    QTranslator m_qtTranslator;
};

} // namespace fuseyard
