#include "gamecore/games/all_games.h"
#include "tests/fuzz/targets.h"

extern "C" int LLVMFuzzerInitialize(int*, char***) { // NOLINT(readability-identifier-naming)
    fuseyard::registerGames();
    return 0;
}

/// FUSEYARD_FUZZ_TARGET chooses the reader.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    static const auto& target = fuseyard::test::fuzzTargets().at(qgetenv("FUSEYARD_FUZZ_TARGET").toStdString());
    target(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
