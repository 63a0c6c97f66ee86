#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace fuseyard {

/// Keeps the Base64 of a packed map's files away from yaml-cpp, which needs seconds for a few songs.
///
/// Each long run of Base64 between the quotes of `key: "..."` is replaced by a short word, and is put back into
/// whichever value that word turns up in. No character of Base64 means anything to YAML, so the tree and its line
/// numbers are the same either way.
class LongValues {
public:
    explicit LongValues(QByteArray text);

    /// The text to parse.
    const QByteArray& shortened() const { return m_shortened; }
    /// Returns what a value of the shortened text stands for. Pass all values, in the order of the text.
    std::string restore(const std::string& value);

private:
    QByteArray m_text;
    QByteArray m_shortened;
    std::vector<QByteArrayView> m_runs; ///< They are parts of `m_text`.
    std::size_t m_restored = 0;
};

} // namespace fuseyard
