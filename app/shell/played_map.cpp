#include "app/shell/played_map.h"

#include "gamecore/formats/native/native.h"
#include "gamecore/formats/sharing.h"

namespace fuseyard {

void PlayedMap::refresh() {
    emit changed();
    m_client.rpc().call("map-stats", {{"map", m_client.match().map.name}, {"limit", 1}},
                        [this](const Result<QJsonObject>& answer) {
                            const QJsonObject statistics = answer.value_or(QJsonObject());
                            m_liked = statistics["liked"].toBool();
                            m_likes = statistics["likes"].toInt();
                            emit changed();
                        });
}

void PlayedMap::like(bool liked) {
    m_client.rpc().call("like-map", {{"liked", liked}}, [this](const Result<QJsonObject>& answer) {
        if (answer)
            refresh();
        else
            emit failed(tr("Your like was not counted: %1").arg(answer.error().toString()));
    });
}

bool PlayedMap::maySave() const {
    return map() != nullptr && playersMaySave(*map());
}

void PlayedMap::save() {
    if (maySave())
        emit saveRequested(m_client.match().map.title, packForPlay(*map()));
}

} // namespace fuseyard
