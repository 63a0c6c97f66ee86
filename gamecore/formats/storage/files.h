#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>
#include <QStringList>

#include <functional>

class QIODevice;

/// Reads and writes single files. See transaction.h for changing several at once.
namespace fuseyard {

/// Refuses a file past the size limit without reading it.
Result<QByteArray> readFile(const QString& path);
/// Also refuses a pipe or a device, which might never end. Use it for every path that comes from a map.
Result<QByteArray> readPlainFile(const QString& path);

/// Lists the files that its thread reads with `readFile` while it lives. Of nested logs, only the innermost does.
class ReadLog {
public:
    ReadLog();
    ~ReadLog();
    Q_DISABLE_COPY_MOVE(ReadLog)

    /// The paths are absolute. Built-in resources are not listed.
    const QStringList& paths() const { return m_paths; }

private:
    friend Result<QByteArray> readFile(const QString& path);

    ReadLog* m_outer;
    QStringList m_paths;
};

/// Says who may read a new file. A file that is replaced keeps its permissions.
enum class Readers : std::uint8_t { Usual, Owner };
/// Writes a file's content piece by piece. The caller notices a write that fails.
using ContentWriter = std::function<Result<>(QIODevice&)>;

/// Replaces the file whole or not at all, and succeeds only once it is on the disk. The file keeps its owner, and a
/// link to it stays a link. A pipe, or a device such as /dev/null, is written into.
Result<> writeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::Usual);
/// Does the same for content that need not fit into memory.
Result<> streamFile(const QString& path, const ContentWriter& write, Readers readers = Readers::Usual);

/// Returns the absolute path for a name in a file that lies in `folder`. The name may use either kind of slash.
QString resolvePath(const QString& folder, const QString& named);
/// Returns whether `path` exists and, with all links followed, is `place` or lies below it.
bool liesWithin(const QString& path, const QString& place);

} // namespace fuseyard
