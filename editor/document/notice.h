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

} // namespace fuseyard
