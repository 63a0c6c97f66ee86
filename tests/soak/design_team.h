#pragma once

#include "gamecore/base/random.h"
#include "tests/support/remote_designer.h"

namespace fuseyard::test {

/// Designers who paint in one shared map at random. Now and then one loses the connection, or makes way for another.
class DesignTeam {
public:
    DesignTeam(QString invite, int size);

    void advance(Tick ticks);
    /// Whether all are connected, have nothing left to send, and see the same map.
    bool agrees();
    int editCount() const { return m_editCount; }

private:
    std::unique_ptr<RemoteDesigner> makeDesigner();
    void act(std::unique_ptr<RemoteDesigner>& designer);
    void paint(Map& map);

    QString m_invite;
    std::vector<std::unique_ptr<RemoteDesigner>> m_designers;
    Random m_random;
    int m_designerCount = 0;
    int m_editCount = 0;
};

} // namespace fuseyard::test
