#include "tests/fuzz/patch_target.h"

#include "gamecore/collaboration/messages.h"
#include "gamecore/collaboration/rebase.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/patch/map_shape.h"
#include "gamecore/patch/patch_bytes.h"

namespace fuseyard::test {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(what);
}

void tryOn(const Map& base, const QByteArray& bytes) {
    // Larger maps only slow the search down.
    constexpr std::int64_t mostCells = 100'000;
    const Result<Map> edited = collab::withPatch(base, bytes);
    if (!edited || edited->cellCount() > mostCells)
        return;
    Warnings warnings;
    require(parseNative(writeNative(*edited), warnings).has_value(), "an accepted map cannot be saved");
    require(collab::readSnapshot(collab::writeSnapshot(*edited)) == *edited, "an accepted map cannot be sent");
    if (base.levels.empty())
        return;
    Map undone = *edited;
    require(apply(inverse(diff(base, *edited)), undone) && undone == base, "the patch cannot be taken back");

    Map other = base;
    other.resizeLevel(0, {20, 20}, {3, -2});
    collab::WriteLog log;
    collab::noteWrites({base, *edited}, log);
    require(checkMapShape(collab::rebase({base, *edited}, other).map).has_value(), "rebasing it broke the map");
    const Map spared = collab::rebase({base, other}, *edited, {.yields = true, .log = &log}).map;
    require(checkMapShape(spared).has_value(), "rebasing onto it broke the map");
}

} // namespace

void fuzzPatch(const QByteArray& bytes) {
    static const Map starter = builtin::starterMap("platformer").and_then(collab::packForSharing).value();
    const Result<MapPatch> patch = readPatch(bytes);
    if (!patch)
        return;
    require(readPatch(writePatch(*patch)) == *patch, "the patch changed");
    tryOn(starter, bytes);
    tryOn(Map(), bytes);
}

void fuzzEditingMessage(const QByteArray& bytes) {
    const std::optional<collab::Message> message = collab::decode(bytes).value_or(std::nullopt);
    if (!message)
        return;
    const QByteArray written = collab::encode(*message);
    const std::optional<collab::Message> again = collab::decode(written).value_or(std::nullopt);
    require(again && again->index() == message->index(), "the message cannot be read again");
}

} // namespace fuseyard::test
