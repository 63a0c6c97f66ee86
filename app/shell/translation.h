#pragma once

#include <QTranslator>

namespace fuseyard {

/// While it lives, texts are in the user's language, if a translation into that is installed.
class Translation {
public:
    explicit Translation(const QLocale& locale);

private:
    QTranslator m_own;
    QTranslator m_ofQt;
};

} // namespace fuseyard
