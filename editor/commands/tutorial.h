#pragma once

#include "editor/canvas/map_view.h"

namespace fuseyard {

class Editor;
class ProblemsPanel;

/// Guides a new designer through a first level, with one notice for each step. A step ends when it has been done.
class Tutorial final : public QObject {
    Q_OBJECT

public:
    /// Returns the level to begin with, whose goal is out of reach.
    static Map map();
    /// The editor's current view must show that map. It owns the tutorial, which deletes itself when it ends.
    Tutorial(Editor& editor, ProblemsPanel& problems);

private:
    enum class Step : std::uint8_t { Paint, Place, SeeProblem, Fix, Play, Host, Done };

    static QString textOf(Step step);
    /// Whether the map shows that the current step has been done.
    bool isDoneInMap() const;
    void followMap();
    void finish(Step step);
    void showStep();

    MapView& m_view;
    Step m_step = Step::Paint;
    Level m_original;
};

} // namespace fuseyard
