#include "tests/support/suite.h"

#include "gamecore/formats/storage/files.h"

#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(FuseyardPlugin)

namespace fuseyard::test {

Suites& allSuites() {
    static Suites suites;
    return suites;
}

bool addSuite(std::string_view file, Suites::mapped_type make) noexcept {
    file.remove_prefix(file.rfind("tests/") + std::size("tests"));
    file.remove_suffix(std::string_view("_test.cpp").size());
    return allSuites().emplace(file, std::move(make)).second;
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    must(writeFile(filePath(name), bytes));
    return filePath(name);
}

QByteArray Folder::read(const QString& name) const {
    return must(readFile(filePath(name)));
}

} // namespace fuseyard::test
