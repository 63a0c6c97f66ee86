#pragma once

#include "gamecore/collaboration/map_replica.h"
#include "hostpanel/client/shared_map_client.h"

namespace fuseyard::test {

/// A designer without a window, who edits a shared map over a real connection.
struct RemoteDesigner {
    RemoteDesigner(const QString& invite, const QString& name);

    /// Changes the designer's copy of the map, and sends that as one edit.
    void edit(const std::function<void(Map&)>& change);

    collab::MapReplica replica;
    SharedMapClient client;

private:
    void receive(const collab::Message& message);
    void sendPending();
};

} // namespace fuseyard::test
