#pragma once

#include <QByteArrayView>

/// The limits that YAML, JSON and XML files share: how many values they may have, and how deeply those may be nested.
namespace fuseyard {

/// The syntax of a text whose values are counted.
enum class Notation : std::uint8_t { Yaml, Json };

/// Throws DiagnosticError if the text is past a limit. It counts only separators and brackets, which costs a small part
/// of what parsing would. In JSON, the numbers in a list under the key "data" are cells, and do not count.
void refuseHugeTree(QByteArrayView text, Notation notation);

/// Returns whether `refuseHugeTree` would throw.
bool isHugeTree(QByteArrayView text, Notation notation);

[[noreturn]] void refuseTooManyValues(int line);
[[noreturn]] void refuseTooDeep(int line);

} // namespace fuseyard
