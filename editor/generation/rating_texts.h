#pragma once

#include "gamecore/generation/steering.h"

/// The words for what the generator has measured.
namespace fuseyard {

/// Returns a text such as "3 (medium)".
QString difficultyLabel(int difficulty);
/// Returns the measured difficulty with one decimal, such as "3.2".
QString scoreLabel(const generation::Rating& rating);
/// Returns a sentence with the measured difficulty, and the timing window if there is one.
QString ratingSentence(const generation::Rating& rating);
/// Returns the sentence for a version that `isStillUnsolved`.
QString stillUnsolvedSentence();

} // namespace fuseyard
