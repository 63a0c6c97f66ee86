#include "gamecore/games/topdown/rules/waves.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"

#include <QRegularExpression>

namespace fuseyard::topdown {
namespace {

std::vector<Wave> defaultWaves() {
    return {{2, 1, 1}, {2, 2, 1}, {3, 3, 1}, {4, 3, 2}, {5, 5, 2}};
}

} // namespace

Result<std::vector<Wave>> parseWaves(const QString& text) {
    static const QRegularExpression between("[,;\n]");
    std::vector<Wave> waves;
    for (const QString& entry : text.split(between)) {
        const QStringList counts = entry.split(u'/');
        if (entry.trimmed().isEmpty())
            continue;
        if (countOf(waves) == mostWaves)
            return failure(phrase("there are more waves than the limit of %1", mostWaves));
        Wave& wave = waves.emplace_back();
        for (int kind = 0; kind < countOf(wave); ++kind) {
            const auto count = parseInteger(counts.value(kind).trimmed());
            if (!count || *count < 0 || *count > mostOfAKind || counts.size() != countOf(wave))
                return failure(phrase("wave %1 must be runners/brutes/throwers, each from 0 to %2, not \"%3\"",
                                      waves.size(), mostOfAKind, excerpt(entry.trimmed())));
            at(wave, kind) = static_cast<int>(*count);
        }
    }
    return waves.empty() ? defaultWaves() : waves;
}

QString formatWaves(std::span<const Wave> waves) {
    QStringList entries;
    for (const Wave& wave : waves)
        entries << QString("%1/%2/%3").arg(wave[0]).arg(wave[1]).arg(wave[2]);
    return entries.join(", ");
}

std::vector<Wave> wavesOf(const Map& map) {
    return parseWaves(propertyOf(map.properties, wavesProperty)).value_or(defaultWaves());
}

} // namespace fuseyard::topdown
