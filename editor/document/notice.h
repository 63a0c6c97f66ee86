#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace fuseyard {

/// A message that does not interrupt the designer. One without choices disappears after a few seconds.
struct Notice {
    /// A button of the notice. Pressing it also closes the notice.
    struct Choice {
        QString label;
        std::function<void()> onChosen = [] {};
    };

    QString text;       ///< An empty text withdraws the notice of the same topic.
    QString topic = {}; ///< A notice replaces any other of the same topic.
    std::vector<Choice> choices = {};
};

/// Whether it is one line that asks for nothing, and so needs no room on the canvas.
inline bool isBrief(const Notice& notice) {
    constexpr int longestLine = 120;
    return notice.choices.empty() && notice.topic.isEmpty() && notice.text.size() <= longestLine;
}

/// Returns for how long a notice without choices is shown.
inline int millisecondsToRead(const Notice& notice) {
    return 2500 + 50 * static_cast<int>(notice.text.size());
}

} // namespace fuseyard
