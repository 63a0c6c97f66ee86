#include "app/play/script_hud.h"

#include "gamecore/formats/assets/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/models/image_urls.h"

#include <QColor>

namespace fuseyard {
namespace {

/// Moves an attached element to where its entity is drawn. Returns false if that is nowhere near the window.
bool placeAtItsEntity(HudElement& element, const Frame& frame, int level, const QRectF& view) {
    const Entity* entity = frame.later.find(element.attachedTo);
    if (!entity || entity->has<Inactive>() || entity->body().level != level || view.isEmpty())
        return false;
    const Vec fromCorner{entity->body().width / 2 + element.offsetX, entity->body().height / 2 + element.offsetY};
    const QPointF inView = toPoint(frame.cornerOf(*entity) + fromCorner) - view.topLeft();
    const QPointF share(inView.x() / view.width(), inView.y() / view.height());
    if (!QRectF(-0.25, -0.25, 1.5, 1.5).contains(share))
        return false;
    element.x = qRound(share.x() * HudElement::whole);
    element.y = qRound(share.y() * HudElement::whole);
    return true;
}

} // namespace

void ScriptHud::clear() {
    m_elements.setRecords({});
    m_shownElements.clear();
    m_buttons.clear();
    m_imageUrls.clear();
}

void ScriptHud::show(const Session& session, PlayerId viewer, int level, const QRectF& view) {
    const Map& map = session.content().map;
    const Frame frame = session.frame();
    std::vector<HudElement> shown;
    for (HudElement element : frame.later.presentation->hud)
        if (element.isShownTo(viewer) && (element.attachedTo == 0 || placeAtItsEntity(element, frame, level, view)))
            shown.push_back(std::move(element));
    if (shown == m_shownElements)
        return;
    m_shownElements = shown;
    m_buttons.clear();
    const auto share = [](int parts) { return static_cast<double>(parts) / HudElement::whole; };
    QList<QVariantMap> records;
    for (const HudElement& element : shown) {
        const QByteArray file = findAsset(map, element.image, pictureEndings);
        QString& own = m_imageUrls[element.image];
        if (own.isEmpty() && isUsablePicture(file))
            own = "data:image/png;base64," + file.toBase64();
        const bool hasKey = element.kind == HudElement::Button && m_buttons.size() < 9;
        if (hasKey)
            m_buttons << element.id;
        records << QVariantMap{{"id", QString::number(element.player) + u' ' + element.id},
                               {"digit", hasKey ? m_buttons.size() : 0},
                               {"name", element.id},
                               {"kind", HudElement::kindNames[element.kind]},
                               {"text", element.text},
                               {"image", own.isEmpty() ? artUrl(element.image) : own},
                               {"builtIn", own.isEmpty()},
                               {"x", share(element.x)},
                               {"y", share(element.y)},
                               {"size", share(element.size)},
                               {"wrap", share(element.wrap)},
                               {"anchor", std::array{0.5, 0.0, 1.0}[element.align]},
                               {"colour", QColor(static_cast<QRgb>(element.colour))},
                               {"depth", element.depth}};
    }
    m_elements.setRecords(records);
}

} // namespace fuseyard
