#pragma once

#include "app/shell/preferences.h"
#include "gamecore/scene/models/record_model.h"
#include "hostpanel/client/server_finder.h"

namespace fuseyard {

/// The two lists of servers on the join screen: those found on the local network, and those that were used recently.
/// Their records are {id, title, subtitle}, where the id is an address for `JoinController::open`.
class ServerBrowser : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::RecordModel* nearby READ nearby CONSTANT)
    Q_PROPERTY(fuseyard::RecordModel* recent READ recent CONSTANT)

public:
    explicit ServerBrowser(const Preferences& preferences, QObject* parent = nullptr);

    /// Starts or stops searching the local network.
    Q_INVOKABLE void setSearching(bool searching);

    RecordModel* nearby() { return &m_nearby; }
    RecordModel* recent() { return &m_recent; }

private:
    void updateLists();

    const Preferences& m_preferences;
    ServerFinder m_finder{this};
    RecordModel m_nearby{this};
    RecordModel m_recent{this};
};

} // namespace fuseyard
