#include "hostpanel/panel/map_uploader.h"

#include "gamecore/formats/native/native.h"

#include <QJsonArray>

namespace fuseyard {
namespace {

bool hasErrors(const QJsonObject& map) {
    const QJsonArray problems = map["problems"].toArray();
    return std::any_of(problems.begin(), problems.end(),
                       [](const QJsonValue& problem) { return problem["severity"] == "error"; });
}

} // namespace

void MapUploader::switchTo(RpcClient& rpc) {
    m_rpc = &rpc;
    m_hostedMaps.clear();
}

void MapUploader::upload(const QString& name, const Map& map, const QString& offer, const RpcClient::Then& then) {
    emit began(map.name.isEmpty() ? name : map.name);
    m_rpc->upload("add-map", {{"name", name}, {"offer", offer}}, packForPlay(map),
                  [this, then](const Result<QJsonObject>& answer) {
                      emit answered(answer);
                      then(answer);
                  });
}

void MapUploader::add(const QString& name, const Map& map) {
    upload(name, map, "no", [this](const Result<QJsonObject>& answer) {
        if (answer)
            emit added(answer->value("title").toString());
    });
}

void MapUploader::host(const QString& name, const Map& map) {
    upload(name, map, "yes", [this, name](const Result<QJsonObject>& answer) {
        if (!answer)
            return;
        m_hostedMaps.insert(name);
        if (answer->value("offered").toBool())
            emit offered(name);
        else
            emit withheld(answer->value("title").toString());
    });
}

void MapUploader::update(const QString& name, const Map& map) {
    if (!m_hostedMaps.contains(name))
        return;
    upload(name, map, "as-before", [this](const Result<QJsonObject>& answer) {
        if (!answer)
            emit updated(tr("Saved, but the server keeps the old version: %1").arg(answer.error().toString()));
        else if (hasErrors(*answer))
            emit updated(tr("Saved. The server will use this version for its next match, although it has errors."));
        else
            emit updated(tr("Saved. The server will use this version for its next match."));
    });
}

} // namespace fuseyard
