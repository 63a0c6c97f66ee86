#pragma once

#include <string>
#include <vector>

namespace fuseyard::cli {

/// Returns the words after the program's name, in UTF-8. On Windows they do not come from `argv`, which lacks every
/// character outside the system's code page, and the console is set to show UTF-8 too.
std::vector<std::string> readCommandLine(int argc, char** argv);

} // namespace fuseyard::cli
