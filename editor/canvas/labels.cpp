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

LabelLayout layOutLabel(const Canvas& canvas, const CanvasLabel& label, const QRectF& visible) {
    LabelLayout layout{{QString()}, {}};
    for (const QString& word : label.text.split(u' ')) {
        const QString longer = layout.lines.back().isEmpty() ? word : layout.lines.back() + u' ' + word;
        if (layout.lines.back().isEmpty() || canvas.labelSize(longer).width() <= visible.width())
            layout.lines.back() = longer;
        else
            layout.lines << word;
    }
    QSizeF size(0, 0);
    for (const QString& line : layout.lines) {
        const QSizeF plate = canvas.labelSize(line);
        size = {std::max(size.width(), plate.width()), size.height() + plate.height()};
    }
    QRectF& box = layout.box;
    box = {label.bottom - QPointF(size.width() / 2, size.height()), size};
    box.moveRight(std::min(box.right(), visible.right()));
    box.moveLeft(std::max(box.left(), visible.left()));
    box.moveTop(std::max(box.top(), visible.top()));
    return layout;
}

namespace {

void drawLines(Canvas& canvas, const QStringList& lines, const QRectF& box, const QColor& colour) {
    const double lineHeight = box.height() / static_cast<double>(lines.size());
    QPointF bottom(box.center().x(), box.top());
    for (const QString& line : lines) {
        bottom.ry() += lineHeight;
        canvas.drawLabel(line, bottom, colour);
    }
}

} // namespace

void drawCaption(QPainter& painter, SpriteCache& sprites, const CanvasLabel& caption, const QRectF& visible) {
    Canvas canvas(painter, sprites);
    const LabelLayout layout = layOutLabel(canvas, caption, visible);
    drawLines(canvas, layout.lines, layout.box, caption.colour);
}

void drawLabels(QPainter& painter, SpriteCache& sprites, std::span<const CanvasLabel> labels, const QRectF& visible) {
    constexpr std::size_t mostDrawn = 100;
    if (labels.empty())
        return;
    Canvas canvas(painter, sprites);
    std::vector<const CanvasLabel*> shown;
    std::vector<QStringList> lines;
    std::vector<QRectF> boxes;
    for (const CanvasLabel& label : labels) {
        if (shown.size() == mostDrawn || !visible.contains(label.bottom))
            continue;
        const LabelLayout layout = layOutLabel(canvas, label, visible);
        shown.push_back(&label);
        lines.push_back(layout.lines);
        boxes.push_back(layout.box);
    }
    boxes = stackedApart(std::move(boxes));
    painter.setPen(QPen(ink, 1));
    for (std::size_t index = 0; index < shown.size(); ++index)
        painter.drawLine(canvas.toDevice({boxes[index].center().x(), boxes[index].bottom()}),
                         canvas.toDevice(shown[index]->bottom));
    for (std::size_t index = 0; index < shown.size(); ++index)
        drawLines(canvas, lines[index], boxes[index], shown[index]->colour);
}

} // namespace fuseyard
