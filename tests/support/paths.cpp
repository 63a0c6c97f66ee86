#include "tests/support/paths.h"

#include "test_paths.h"

namespace fuseyard::test {

QString programPath() {
    return FUSEYARD_PROGRAM;
}

QString dataPath(const QString& name) {
    return FUSEYARD_TEST_DATA "/" + name;
}

} // namespace fuseyard::test
