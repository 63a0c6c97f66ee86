#include "gamecore/formats/yaml/long_values.h"

#include <algorithm>
#include <array>

namespace fuseyard {
namespace {

/// The word for a run is this, the run's number, and an equals sign.
constexpr std::string_view runMarker = "FuseyardLongValue";
constexpr qsizetype shortestRun = 4096;

bool isBase64(QByteArrayView text) {
    static constexpr std::array allowed = [] {
        std::array<bool, 256> table{};
        for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
            table[static_cast<unsigned char>(letter)] = true;
        return table;
    }();
    return std::ranges::all_of(text, [](char letter) { return allowed[static_cast<unsigned char>(letter)]; });
}

/// Returns the run at the end of a line, or an empty view. A line with a "#" is left alone, as it may be a comment.
QByteArrayView runOf(QByteArrayView line) {
    constexpr QByteArrayView opening(": \"");
    if (line.size() < shortestRun || !line.endsWith('"'))
        return {};
    const qsizetype start = line.indexOf(opening);
    if (start < 0 || line.first(start).contains('#'))
        return {};
    const QByteArrayView quoted = line.sliced(start + opening.size());
    return quoted.size() >= shortestRun && isBase64(quoted.chopped(1)) ? quoted.chopped(1) : QByteArrayView();
}

} // namespace

LongValues::LongValues(QByteArray text) : m_text(std::move(text)), m_shortened(m_text) {
    const QByteArrayView whole(std::as_const(m_text));
    for (qsizetype start = 0; start < whole.size();) {
        const qsizetype newline = whole.indexOf('\n', start);
        const qsizetype end = newline < 0 ? whole.size() : newline;
        if (const QByteArrayView run = runOf(whole.sliced(start, end - start)); !run.isEmpty())
            m_runs.push_back(run);
        start = end + 1;
    }
    if (m_runs.empty())
        return;
    const QByteArrayView marker(runMarker.data(), static_cast<qsizetype>(runMarker.size()));
    QByteArray shortened;
    const char* copied = whole.begin();
    for (std::size_t number = 0; number < m_runs.size(); ++number) {
        shortened.append(QByteArrayView(copied, m_runs[number].begin()));
        shortened.append(marker).append(QByteArray::number(static_cast<qulonglong>(number))).append('=');
        copied = m_runs[number].end();
    }
    shortened.append(QByteArrayView(copied, whole.end()));
    // A text that has the marker of its own is parsed as it is.
    if (shortened.count(marker) == std::ssize(m_runs))
        m_shortened = shortened;
    else
        m_runs.clear();
}

std::string LongValues::restore(const std::string& value) {
    if (m_runs.empty())
        return value;
    std::string restored;
    std::string_view rest(value);
    for (std::size_t start = rest.find(runMarker); start != std::string_view::npos; start = rest.find(runMarker)) {
        const std::size_t end = rest.find('=', start);
        // Escapes can spell the marker, too. The runs come in order, so none is ever put back twice.
        const std::string word = std::string(runMarker) + std::to_string(m_restored);
        if (m_restored == m_runs.size() || end == std::string_view::npos || rest.substr(start, end - start) != word)
            break;
        const QByteArrayView run = m_runs[m_restored++];
        restored.append(rest.substr(0, start)).append(run.data(), static_cast<std::size_t>(run.size()));
        rest.remove_prefix(end + 1);
    }
    return restored.append(rest);
}

} // namespace fuseyard
