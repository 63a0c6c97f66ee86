#include "tests/support/remote_designer.h"

#include "tests/support/suite.h"

#include <QUuid>

namespace fuseyard::test {

RemoteDesigner::RemoteDesigner(const QString& invite, const QString& name)
    : replica(QUuid::createUuid().toRfc4122()), client({must(parseInvite(invite)), name, replica.join()}) {
    QObject::connect(&client, &SharedMapClient::received, [this](const collab::Message& message) { receive(message); });
    QObject::connect(&client, &SharedMapClient::interrupted, [this] {
        replica.disconnect();
        client.setJoin(replica.join());
    });
}

void RemoteDesigner::edit(const std::function<void(Map&)>& change) {
    Map map = replica.map();
    change(map);
    replica.submit("Paint", {replica.map(), map});
    sendPending();
}

void RemoteDesigner::receive(const collab::Message& message) {
    std::visit(
        [this](const auto& specific) {
            if constexpr (requires { replica.receive(specific); })
                must(replica.receive(specific));
        },
        message);
    sendPending();
}

void RemoteDesigner::sendPending() {
    if (const auto submit = replica.takeSubmission())
        client.send(*submit);
}

} // namespace fuseyard::test
