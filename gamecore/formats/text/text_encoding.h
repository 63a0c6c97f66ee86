#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

namespace fuseyard {

/// What becomes of bytes that are no character in a text's encoding.
enum class Undecodable : std::uint8_t {
    Refuse,
    Replace, ///< They become U+FFFD. This suits a text in which they may not matter, as in a comment.
};

/// Converts a text file to UTF-8 with LF line ends. A byte-order mark decides its encoding. Without one, the encoding
/// is `declared`, or else UTF-8.
Result<QByteArray> normaliseText(QByteArray text, Undecodable undecodable = Undecodable::Refuse,
                                 const QByteArray& declared = {});

/// Converts the LF line ends of `text` to CRLF if the first line of `model` ends that way.
QByteArray withLineEndsOf(QByteArray text, QByteArrayView model);

/// Returns the error for a line with bytes that are not valid in the encoding.
Diagnostic undecodableAt(int line, const QString& encoding = "UTF-8");

} // namespace fuseyard
