#include "editor/canvas/problem_display.h"

namespace fuseyard {

void ProblemDisplay::setSelected(const Problem* problem) {
    m_selected = problem ? BlockerMarks(*problem) : BlockerMarks();
    emit changed();
}

void ProblemDisplay::setHovered(const Problem* problem) {
    m_hovered.reset();
    if (problem)
        m_hovered.emplace(*problem);
    emit changed();
}

void ProblemDisplay::setSolutionBlockers(std::vector<Blocker> blockers) {
    m_solution = BlockerMarks(std::move(blockers));
    emit changed();
}

void ProblemDisplay::setFixPreview(std::optional<FixPreview> preview) {
    m_fixPreview = std::move(preview);
    emit changed();
}

BlockerMarks ProblemDisplay::problemMarks(const Problem* underMouse) const {
    if (underMouse && !underMouse->blockers.empty())
        return BlockerMarks(*underMouse);
    return m_hovered.value_or(m_selected);
}

void ProblemDisplay::draw(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed,
                          const Problem* underMouse) const {
    // A fix usually changes the blockers, so their marks would cover its preview.
    if (m_fixPreview) {
        m_fixPreview->draw(painter, sprites, level, exposed);
        return;
    }
    m_solution.draw(painter, level);
    problemMarks(underMouse).draw(painter, level);
}

std::vector<CanvasLabel> ProblemDisplay::labels(const Map& map, int level, double pixelsPerTile,
                                                const Problem* underMouse) const {
    if (m_fixPreview)
        return {};
    std::vector<CanvasLabel> labels = problemMarks(underMouse).labels(map, level, pixelsPerTile);
    for (const CanvasLabel& label : m_solution.labels(map, level, pixelsPerTile))
        if (std::ranges::count(labels, label) == 0)
            labels.push_back(label);
    return labels;
}

} // namespace fuseyard
