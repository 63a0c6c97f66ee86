#pragma once

namespace fuseyard {

/// If the environment asks for the "C" locale, or for none, makes it ask for "C.UTF-8". Qt needs UTF-8, and its newer
/// versions print a warning when they have to make this switch themselves. Call it before the QApplication is created.
void replaceCLocaleWithUtf8();

} // namespace fuseyard
