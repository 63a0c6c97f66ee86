#pragma once

#include "gamecore/formats/storage/files.h"

/// The steps that safe saves are made of. Each succeeds only once what it did is on the disk.
namespace fuseyard::storage {

tl::unexpected<Diagnostic> cannotWrite(const QString& path, const QString& cause);
/// Qt reports no error for a write of which a filling disk takes only the beginning. This goes on until there is one.
Result<> writeAll(QIODevice& device, QByteArrayView bytes);
ContentWriter writerOf(const QByteArray& bytes);

/// Returns the absolute path of the file that writing to `path` would change, even if that does not exist yet.
QString followLinks(const QString& path);
/// Returns whether the path is a pipe or a character device. Those can be written into, but not replaced.
bool isStream(const QString& path);
/// Fails if the path is read-only, or exists and is not a plain file.
Result<> checkReplaceable(const QString& path);
/// Returns whether this process can give a new file the owner and the group of `path`, or true if that does not exist.
bool canKeepOwner(const QString& path);

/// Writes a temporary file with the owner and the permissions of `model`, if that exists, and renames it to `path`.
Result<> writeAndRename(const QString& path, const ContentWriter& write, const QString& model, Readers readers);
/// Changes the file where it is. A failure can leave it half written.
Result<> overwrite(const QString& path, const QByteArray& bytes);
/// Cuts an existing file to `length` bytes, and adds `bytes` to it. A failure can leave some of them there.
Result<> appendAt(const QString& path, qint64 length, const QByteArray& bytes);
Result<> writeToStream(const QString& path, const ContentWriter& write);
/// Makes the renames and removals in a folder outlast a power cut.
Result<> syncFolder(const QString& folder);

} // namespace fuseyard::storage
