#include "gamecore/nav/flow_field.h"

#include "gamecore/base/limits.h"

namespace fuseyard {

void FlowField::restart(GridSize size, std::span<const Cell> goals) {
    if (size != m_marks.size()) {
        *this = {};
        m_marks = TileGrid(size);
    }
    ++m_search;
    m_cost = 0;
    m_queues = {};
    for (const Cell goal : goals)
        if (size.contains(goal))
            enqueue(goal, steps.size() - 1, 0);
}

std::optional<Cell> FlowField::stepFrom(Cell cell) const {
    const TileValue mark = m_marks.at(cell);
    if (mark == 0 || mark >> stepBits < m_finished)
        return std::nullopt;
    return cell - steps[std::min<std::size_t>(mark & stepMask, steps.size() - 1)];
}

void FlowField::write(ByteWriter& out) const {
    for (const std::size_t value : {static_cast<std::size_t>(size().width), static_cast<std::size_t>(size().height),
                                    std::size_t{m_search}, std::size_t{m_finished}, m_cost})
        out.number(value);
    forEachCell(size(), [&](Cell cell) { out.number(m_marks.at(cell)); });
    for (const auto& queue : m_queues) {
        out.number(queue.size());
        for (const std::uint32_t entry : queue)
            out.number(entry);
    }
}

FlowField FlowField::read(ByteReader& in) {
    constexpr int any = (1 << 27) - 1;
    FlowField field;
    field.m_marks = TileGrid(GridSize{in.upTo(limits::levelSide), in.upTo(limits::levelSide)});
    field.m_search = static_cast<std::uint32_t>(in.upTo(any));
    field.m_finished = static_cast<std::uint32_t>(in.upTo(any));
    field.m_cost = static_cast<std::size_t>(in.upTo(static_cast<int>(field.m_queues.size()) - 1));
    for (int y = 0; y < field.size().height && !in.failed(); ++y)
        for (int x = 0; x < field.size().width; ++x)
            field.m_marks.set({x, y}, static_cast<TileValue>(in.number()));
    for (auto& queue : field.m_queues)
        for (int left = in.count(); left > 0; --left)
            queue.push_back(static_cast<std::uint32_t>(in.upTo(2 * any + 1)));
    return field;
}

} // namespace fuseyard
