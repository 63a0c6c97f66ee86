#pragma once

#include <QByteArray>

namespace fuseyard::test {

/// Takes the bytes as a designer's patch, both on the platformer's starter map and on nothing. One that a server would
/// accept must be reversible, must give a map that can be saved and read, and must meet another edit without harm.
void fuzzPatch(const QByteArray& bytes);
/// Takes the bytes as a message between a designer and a server.
void fuzzEditingMessage(const QByteArray& bytes);

} // namespace fuseyard::test
