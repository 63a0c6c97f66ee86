#pragma once

#include <QByteArray>

namespace fuseyard::test {

/// Feeds a server's `DatagramLink`. The bytes are a run of blocks, each of which is given to it as it is, and also
/// encrypted with the client's key, since random bytes never get past the tag. Throws if the link misbehaves.
void fuzzDatagrams(const QByteArray& bytes);

} // namespace fuseyard::test
