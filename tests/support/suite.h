#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace fuseyard::test {

using Suites = std::map<std::string, std::function<std::unique_ptr<QObject>()>>;
/// Returns the registered suites. Each is named by its file's path under tests/, without "_test.cpp".
Suites& allSuites();
bool addSuite(std::string_view file, Suites::mapped_type make) noexcept;

template <typename Suite>
std::unique_ptr<QObject> makeSuite() {
    return std::make_unique<Suite>();
}

/// Returns the result's value, or throws an exception that fails the test with the diagnostic.
template <typename T>
T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().toString().toStdString());
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// Returns the whole message of a failure, or an empty string for a success.
template <typename T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : result.error().toString();
}

/// A temporary folder to put files in.
class Folder : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
};

} // namespace fuseyard::test

namespace fuseyard {

inline char* toString(Fixed value) {
    return QTest::toString(value.toDouble());
}

inline char* toString(Cell cell) {
    return QTest::toString(QPoint(cell.x, cell.y));
}

} // namespace fuseyard

/// Registers a test class as the suite of its file.
#define FUSEYARD_SUITE(Suite)                                                                                          \
    [[maybe_unused]] static const bool added##Suite =                                                                  \
        fuseyard::test::addSuite(__FILE__, fuseyard::test::makeSuite<Suite>)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
