#include "editor/canvas/labels.h"

namespace fuseyard {

std::vector<QRectF> stackedApart(std::vector<QRectF> boxes) {
    for (auto box = boxes.begin(); box != boxes.end(); ++box) {
        // A box only rises, so it meets each of the others at most once.
        for (auto moves = box - boxes.begin(); moves > 0; --moves) {
            const auto covered =
                std::find_if(boxes.begin(), box, [&](const QRectF& other) { return other.intersects(*box); });
            if (covered == box)
                break;
            box->moveBottom(covered->top() - box->height() / 16);
        }
    }
    return boxes;
}

void drawLabels(QPainter& painter, SpriteCache& sprites, std::span<const CanvasLabel> labels, const QRectF& visible) {
    constexpr std::size_t mostDrawn = 100;
    if (labels.empty())
        return;
    Canvas canvas(painter, sprites);
    std::vector<const CanvasLabel*> shown;
    std::vector<QRectF> boxes;
    for (const CanvasLabel& label : labels) {
        if (shown.size() == mostDrawn || !visible.contains(label.bottom))
            continue;
        const QSizeF size = canvas.labelSize(label.text);
        shown.push_back(&label);
        QRectF& box = boxes.emplace_back(label.bottom - QPointF(size.width() / 2, size.height()), size);
        box.moveRight(std::min(box.right(), visible.right()));
        box.moveLeft(std::max(box.left(), visible.left()));
    }
    boxes = stackedApart(std::move(boxes));
    const auto bottomOf = [&](std::size_t index) { return QPointF(boxes[index].center().x(), boxes[index].bottom()); };
    painter.setPen(QPen(ink, 1));
    for (std::size_t index = 0; index < shown.size(); ++index)
        painter.drawLine(canvas.toDevice(bottomOf(index)), canvas.toDevice(shown[index]->bottom));
    for (std::size_t index = 0; index < shown.size(); ++index)
        canvas.drawLabel(shown[index]->text, bottomOf(index), shown[index]->colour);
}

} // namespace fuseyard
