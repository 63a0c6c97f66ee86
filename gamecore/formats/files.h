#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

namespace fuseyard {

/// Refuses a file past the size limit without reading it.
Result<QByteArray> readFile(const QString& path);

/// For a path that a map names: a pipe or a device would never end.
Result<QByteArray> readPlainFile(const QString& path);
/// Who may read a file that did not exist. One that did keeps its permissions.
enum class Readers : std::uint8_t { Usual, Owner };

/// Replaces the file whole or not at all.
Result<> writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::Usual);

/// An absolute path, for one that a file in `folder` names with either kind of slash.
QString resolvePath(const QString& folder, const QString& named);

enum class StrayBytes : std::uint8_t {
    Refuse,       ///< For text that names things, where a guess could misspell them.
    ReadAsLatin1, ///< For numbers and keywords.
};

/// Text as people save it (UTF-8, or UTF-16 with a byte-order mark; any line ends) to UTF-8 with LF.
Result<QByteArray> normaliseText(QByteArray text, StrayBytes stray);

} // namespace fuseyard
