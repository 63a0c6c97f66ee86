#include "app/shell/utf8_locale.h"

#include <QByteArray>

namespace fuseyard {

void replaceCLocaleWithUtf8() {
#ifdef Q_OS_LINUX
    // The encoding comes from the first of LC_ALL, LC_CTYPE and LANG that has a value.
    const char* variable = qEnvironmentVariableIsEmpty("LC_ALL") ? "LC_CTYPE" : "LC_ALL";
    const QByteArray locale = qgetenv(qEnvironmentVariableIsEmpty(variable) ? "LANG" : variable);
    if (locale.isEmpty() || locale == "C" || locale == "POSIX")
        qputenv(variable, "C.UTF-8");
#endif
}

} // namespace fuseyard
