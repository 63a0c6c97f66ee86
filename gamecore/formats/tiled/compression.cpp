#include "gamecore/formats/tiled/compression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace fuseyard::tiled {
namespace {

QString compressionOf(Node data) {
    QString name = textOf(data, "compression").trimmed().toLower();
    if (!name.isEmpty() && name != "zlib" && name != "gzip" && name != "zstd")
        refuse(data, phrase("the compression \"%1\" is unknown", excerpt(name)),
               phrase("Save the map with zlib, gzip or zstd"));
    return name;
}

[[noreturn]] void refuseDamage(Node data) {
    refuse(data, phrase("the cells are damaged, or not compressed with %1", compressionOf(data)));
}

Decompressor zlibDecompressor(const QByteArray& compressed, Node data) {
    constexpr int eitherHeader = 32;
    const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* ended) {
        inflateEnd(ended);
        delete ended;
    });
    inflateInit2(stream.get(), MAX_WBITS + eitherHeader);
    stream->next_in = reinterpret_cast<const Bytef*>(compressed.constData());
    stream->avail_in = static_cast<uInt>(compressed.size());
    return [stream, keptAlive = compressed, data](std::span<char> into) {
        stream->next_out = reinterpret_cast<Bytef*>(into.data());
        stream->avail_out = static_cast<uInt>(into.size());
        if (const int status = inflate(stream.get(), Z_SYNC_FLUSH);
            status != Z_STREAM_END && (status != Z_OK || stream->avail_out > 0))
            refuseDamage(data);
        return into.size() - stream->avail_out;
    };
}

Decompressor zstdDecompressor(const QByteArray& compressed, Node data) {
    // This is a power of two: the largest layer has 64 MiB.
    constexpr int largestWindow = 26;
    const std::shared_ptr<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, largestWindow);
    return [context, keptAlive = compressed, data,
            in = ZSTD_inBuffer{compressed.constData(), static_cast<std::size_t>(compressed.size()), 0},
            ended = false](std::span<char> into) mutable {
        ZSTD_outBuffer out{into.data(), into.size(), 0};
        while (out.pos < out.size && !ended) {
            const std::size_t left = ZSTD_decompressStream(context.get(), &out, &in);
            ended = left == 0;
            if (ZSTD_isError(left) != 0 || (!ended && in.pos == in.size && out.pos < out.size))
                refuseDamage(data);
        }
        return out.pos;
    };
}

} // namespace

Decompressor makeDecompressor(const QByteArray& compressed, Node data) {
    const QString name = compressionOf(data);
    if (!name.isEmpty())
        return name == "zstd" ? zstdDecompressor(compressed, data) : zlibDecompressor(compressed, data);
    return [compressed, given = std::size_t{0}](std::span<char> into) mutable {
        const std::size_t count = std::min(into.size(), static_cast<std::size_t>(compressed.size()) - given);
        std::copy_n(compressed.constData() + given, count, into.begin());
        given += count;
        return count;
    };
}

QByteArray compressCells(QByteArrayView bytes, Node data) {
    const QString name = compressionOf(data);
    if (name.isEmpty())
        return bytes.toByteArray();
    const auto size = static_cast<std::size_t>(bytes.size());
    QByteArray compressed(
        static_cast<qsizetype>(std::max<std::size_t>(ZSTD_compressBound(size), compressBound(size) + 32)),
        Qt::Uninitialized);
    const auto room = static_cast<std::size_t>(compressed.size());
    const int level = data.root().child("map").attribute("compressionlevel").as_int(-1);
    if (name == "zstd")
        return compressed.first(static_cast<qsizetype>(
            ZSTD_compress(compressed.data(), room, bytes.data(), size, level > 0 ? level : ZSTD_CLEVEL_DEFAULT)));
    constexpr int gzipHeader = 16;
    constexpr int memoryLevel = 8;
    z_stream stream{};
    deflateInit2(&stream, std::clamp(level, Z_DEFAULT_COMPRESSION, Z_BEST_COMPRESSION), Z_DEFLATED,
                 MAX_WBITS + (name == "gzip" ? gzipHeader : 0), memoryLevel, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(size);
    stream.next_out = reinterpret_cast<Bytef*>(compressed.data());
    stream.avail_out = static_cast<uInt>(room);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return compressed.first(static_cast<qsizetype>(stream.total_out));
}

} // namespace fuseyard::tiled
