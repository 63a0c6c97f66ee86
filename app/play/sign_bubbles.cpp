#include "app/play/sign_bubbles.h"

#include <algorithm>
#include <cmath>

namespace fuseyard {
namespace {

bool isNearBubble(const QVariantMap& shown, const QVariantMap& wanted) {
    const auto distance = [&](const char* key) { return std::abs(shown[key].toDouble() - wanted[key].toDouble()); };
    return shown["text"] == wanted["text"] && distance("x") < 0.15 && distance("top") < 0.06;
}

} // namespace

void SignBubbles::show(const std::vector<Reader>& readers, const QRectF& view) {
    if (readers.empty() && m_bubbles.records().empty())
        return;
    QList<QVariantMap> bubbles;
    for (const Reader& reader : readers) {
        const auto hasSameText = [&](const QVariantMap& other) { return other["text"] == reader.text; };
        if (!view.intersects(reader.box) || std::ranges::any_of(bubbles, hasSameText))
            continue;
        const QVariantMap wanted{{"id", reader.player},
                                 {"text", reader.text},
                                 {"x", (reader.box.center().x() - view.left()) / view.width()},
                                 {"top", (reader.box.top() - view.top()) / view.height()},
                                 {"bottom", (reader.box.bottom() - view.top()) / view.height()}};
        const QList<QVariantMap>& shown = m_bubbles.records();
        const auto kept = std::ranges::find_if(
            shown, [&](const QVariantMap& old) { return old["id"] == reader.player && isNearBubble(old, wanted); });
        bubbles << (kept != shown.end() ? *kept : wanted);
    }
    m_bubbles.setRecords(bubbles);
}

} // namespace fuseyard
