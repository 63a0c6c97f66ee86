#include "gamecore/replay/archive.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native.h"
#include "gamecore/rules/game.h"
#include "gamecore/world/delta.h"

#include <QCryptographicHash>
#include <zlib.h>

namespace fuseyard {
namespace {

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

QByteArray seal(const QByteArray& payload, Deflation deflation) {
    uLongf size = compressBound(static_cast<uLong>(payload.size()));
    QByteArray deflated(static_cast<qsizetype>(size), Qt::Uninitialized);
    compress2(reinterpret_cast<Bytef*>(deflated.data()), &size, reinterpret_cast<const Bytef*>(payload.data()),
              static_cast<uLong>(payload.size()), deflation == Deflation::Quick ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION);
    ByteWriter out;
    out.block(digestOf(payload));
    out.number(static_cast<std::uint64_t>(payload.size()));
    out.block(deflated.first(static_cast<qsizetype>(size)));
    return out.bytes();
}

std::optional<QByteArray> unseal(ByteReader& in) {
    const QByteArrayView digest = in.block();
    QByteArray payload(in.upTo(largestPayload), Qt::Uninitialized);
    const QByteArrayView deflated = in.block();
    auto size = static_cast<uLongf>(payload.size());
    if (in.failed() ||
        uncompress(reinterpret_cast<Bytef*>(payload.data()), &size, reinterpret_cast<const Bytef*>(deflated.data()),
                   static_cast<uLong>(deflated.size())) != Z_OK ||
        size != static_cast<uLongf>(payload.size()) || digestOf(payload) != digest)
        return std::nullopt;
    return payload;
}

QByteArray sealArchive(const ArchiveKind& kind, const QByteArray& payload) {
    ByteWriter out;
    out.raw(kind.magic);
    out.number(static_cast<std::uint64_t>(kind.version));
    out.raw(seal(payload, Deflation::Small));
    return out.bytes();
}

Result<Archive> readArchive(const ArchiveKind& kind, QIODevice& file) {
    constexpr qint64 longestPreamble = 128;
    const QByteArray opening = file.peek(longestPreamble);
    const QByteArrayView magic(kind.magic);
    if (!opening.startsWith(magic))
        return failure(phrase("this is not a Fuseyard %1", translated(kind.noun)));
    ByteReader preamble(QByteArrayView(opening).sliced(magic.size()));
    const int version = preamble.upTo(1 << 20);
    if (version > kind.version)
        return failure(phrase("this %1 has format %2, and this program reads up to format %3", translated(kind.noun),
                              version, kind.version),
                       phrase("Open it with a newer Fuseyard"));
    const qsizetype sealedStart = opening.size() - preamble.remaining();
    // Past the digest and the payload's size lies the size of the deflated bytes, which end the archive.
    preamble.block();
    preamble.number();
    const int deflatedSize = preamble.upTo(largestSealed);
    const qint64 size = opening.size() - preamble.remaining() + deflatedSize;
    if (preamble.failed() || size > file.size())
        return damaged(kind);
    const QByteArray bytes = file.read(size).mid(sealedStart);
    ByteReader in(bytes);
    auto payload = unseal(in);
    if (!payload)
        return damaged(kind);
    return Archive{version, *std::move(payload), size};
}

tl::unexpected<Diagnostic> damaged(const ArchiveKind& kind) {
    return failure(phrase("this %1 is damaged or cut short", translated(kind.noun)));
}

void writeContent(const Content& content, ByteWriter& out) {
    out.block(packForPlay(content.source));
    out.text(content.mode->name);
    out.number(content.options.peaceful ? 1 : 0);
    out.number(static_cast<std::uint64_t>(content.firstLevel));
    out.number(content.options.settings.size());
    for (const auto& [key, value] : content.options.settings) {
        out.text(key);
        out.text(value);
    }
}

Result<ContentPtr> readContent(const ArchiveKind& kind, ByteReader& in) {
    const QByteArray map = in.block().toByteArray();
    PlayOptions options{in.text(), {}, in.upTo(1) == 1, in.upTo(limits::levels)};
    for (int left = in.count(); left > 0; --left) {
        const QString key = in.text();
        options.settings[key] = in.text();
    }
    if (in.failed())
        return damaged(kind);
    Warnings ignored;
    return parseNative(map, ignored).and_then([&](const Map& parsed) { return buildContent(parsed, options); });
}

void writeWholeWorld(const Content& content, const World& world, ByteWriter& out) {
    writeDelta(blankWorld(content), world, Detail::Whole, out);
}

std::optional<World> readWholeWorld(const Content& content, ByteReader& in) {
    World world = blankWorld(content);
    if (!applyDelta(world, in))
        return std::nullopt;
    for (Entity& entity : world.entities) {
        const Archetype* current = findNamed(*content.catalogue, world.prefabName(entity.prefab));
        if (!current)
            return std::nullopt;
        entity.prefab = current->entity.prefab;
    }
    if (!world.entities.empty() && world.match.nextEntity <= world.entities.back().id)
        return std::nullopt;
    world.catalogue = content.catalogue;
    return world;
}

} // namespace fuseyard
