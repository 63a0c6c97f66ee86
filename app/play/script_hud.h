#pragma once

#include "gamecore/scene/models/record_model.h"
#include "gamecore/session/session.h"

#include <QRectF>

namespace fuseyard {

/// The texts, images and buttons that a map's scripts have put on the HUD, as records for ScriptElement.qml.
class ScriptHud {
public:
    /// `owner` becomes the parent of the model, so that QML does not take it over.
    explicit ScriptHud(QObject* owner) : m_elements(owner) {}

    void clear();
    /// Updates the records to the elements that `viewer` may see. The window shows the area `view` of `level`.
    void show(const Session& session, PlayerId viewer, int level, const QRectF& view);
    /// Returns the name of the button that Alt and this digit click, or an empty string if there is none.
    QString buttonForDigit(int digit) const { return m_buttons.value(digit - 1); }

    RecordModel* model() { return &m_elements; }

private:
    RecordModel m_elements;
    std::vector<HudElement> m_shownElements;
    QStringList m_buttons;
    std::map<QString, QString> m_imageUrls; ///< The map's own images, as data URLs.
};

} // namespace fuseyard
