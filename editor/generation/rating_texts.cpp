#include "editor/generation/rating_texts.h"

#include <QLocale>

namespace fuseyard {

QString difficultyLabel(int difficulty) {
    constexpr std::array words{QT_TRANSLATE_NOOP("Fuseyard", "very easy"), QT_TRANSLATE_NOOP("Fuseyard", "easy"),
                               QT_TRANSLATE_NOOP("Fuseyard", "medium"), QT_TRANSLATE_NOOP("Fuseyard", "hard"),
                               QT_TRANSLATE_NOOP("Fuseyard", "very hard")};
    return phrase("%1 (%2)", difficulty, translated(at(words, difficulty - generation::easiest)));
}

QString scoreLabel(const generation::Rating& rating) {
    const int score = std::clamp(rating.score, generation::easiest * 100, generation::hardest * 100);
    // It is rounded down, so that 3.49 is not shown as 3.5, which would be the next difficulty.
    const int tenths = score / 10;
    return QLocale().toString(tenths / 10.0, 'f', 1);
}

QString ratingSentence(const generation::Rating& rating) {
    if (!rating.meanWindow)
        return phrase("Measured difficulty: %1 of %2.", scoreLabel(rating), generation::hardest);
    return phrase("Measured difficulty: %1 of %2. Over all jumps, the mean timing window is %3 seconds.",
                  scoreLabel(rating), generation::hardest,
                  QLocale().toString(*rating.meanWindow / ticksPerSecond, 'f', 2));
}

QString stillUnsolvedSentence() {
    return phrase("The solver could not win the map before, and still cannot.");
}

} // namespace fuseyard
