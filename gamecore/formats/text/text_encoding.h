#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

namespace fuseyard {

/// What becomes of bytes that are no character in a text's encoding.
enum class Undecodable : std::uint8_t {
    Refuse,
    Replace, ///< With U+FFFD. For a text in which they may not matter, as in a comment.
};

/// A text file as UTF-8 with LF. Its encoding is that of its byte-order mark, else the `declared` one, else UTF-8.
Result<QByteArray> normaliseText(QByteArray text, Undecodable undecodable = Undecodable::Refuse,
                                 const QByteArray& declared = {});

/// `text`, which has LF, with CRLF if that ends the first line of `model`.
QByteArray withLineEndsOf(QByteArray text, QByteArrayView model);

Diagnostic undecodableAt(int line, const QString& encoding = "UTF-8");

} // namespace fuseyard
