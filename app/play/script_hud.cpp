#include "app/play/script_hud.h"

#include "gamecore/formats/assets/images.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/models/image_urls.h"

#include <QColor>

namespace fuseyard {

void ScriptHud::clear() {
    m_elements.setRecords({});
    m_shownElements.clear();
    m_buttons.clear();
    m_imageUrls.clear();
}

void ScriptHud::show(const Map& map, const PresentationState& presentation, PlayerId viewer) {
    std::vector<HudElement> shown;
    std::ranges::copy_if(presentation.hud, std::back_inserter(shown),
                         [&](const HudElement& each) { return each.isShownTo(viewer); });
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
                               {"anchor", std::array{0.5, 0.0, 1.0}[element.align]},
                               {"colour", QColor(static_cast<QRgb>(element.colour))},
                               {"depth", element.depth}};
    }
    m_elements.setRecords(records);
}

} // namespace fuseyard
