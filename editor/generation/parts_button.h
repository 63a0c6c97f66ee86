#pragma once

#include "gamecore/generation/recipe.h"

#include <QPushButton>

class QCheckBox;

namespace fuseyard {

/// A button that says how many of a generator's parts are allowed, and opens a list in which to tick them.
class PartsButton final : public QPushButton {
    Q_OBJECT

public:
    explicit PartsButton(QWidget* parent);

    /// Offers these parts, of which those in `allowed` are ticked, or else all.
    void setParts(const std::vector<generation::Part>& parts, const std::optional<QStringList>& allowed = {});
    /// Returns nothing if all are allowed.
    std::optional<QStringList> allowed() const;

signals:
    /// The designer has ticked a part, or taken a tick away.
    void edited();

private:
    void showCount();

    std::vector<std::pair<QString, QCheckBox*>> m_boxes; ///< Each is with the name of its part.
};

} // namespace fuseyard
