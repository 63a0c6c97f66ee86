#include "gamecore/base/diagnostic.h"

namespace fuseyard {

QString Diagnostic::toString() const {
    QString place = file;
    if (line > 0)
        place = file.isEmpty() ? phrase("line %1", line) : file + ':' + QString::number(line);
    const QString sentence = (place.isEmpty() ? cause : place + ": " + cause) + '.';
    return remedy.isEmpty() ? sentence : sentence + ' ' + remedy + '.';
}

Diagnostic Diagnostic::inFile(const QString& path) const {
    return {cause, remedy, file.isEmpty() ? path : file, line};
}

} // namespace fuseyard
