#include "hostpanel/client/connection_error.h"

namespace fuseyard {
namespace {

ConnectionError::Kind errorKindOf(const Channel::Ending& ending) {
    if (ending.lost)
        return ConnectionError::Lost;
    if (ending.cause == protocol::Password)
        return ConnectionError::Password;
    if (ending.cause == protocol::NameTaken || ending.cause == protocol::NoGuests)
        return ConnectionError::LoginRequired;
    return ConnectionError::Other;
}

} // namespace

ConnectionError connectionErrorOf(const Channel::Ending& ending) {
    return {errorKindOf(ending), ending.reason, ending.cause};
}

} // namespace fuseyard
