#include "app/cli/commands.h"
#include "app/cli/output_checks.h"
#include "gamecore/generation/generate.h"

namespace fuseyard::cli {
namespace {

Result<GridSize> sizeFrom(const QString& text) {
    static const QRegularExpression form("^(\\d{1,5})[xX](\\d{1,5})$");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const GridSize size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (!text.isEmpty() && size == GridSize())
        return failure(phrase("\"%1\" is not a size", excerpt(text)), phrase("Write it like 256x32"));
    return size;
}

QStringList partsFrom(const QString& text) {
    static const QRegularExpression separator("[,\\s]+");
    QStringList parts = text.toLower().split(separator, Qt::SkipEmptyParts);
    parts.removeAll("none");
    return parts;
}

QJsonObject describeGenerated(const generation::GeneratedMap& generated) {
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    QJsonObject report{{"name", generated.map.name},
                       {"mode", generated.recipe.mode},
                       {"seed", qint64{generated.recipe.seed}},
                       {"difficulty", generated.rating.difficulty()},
                       {"linearity", rounded(generated.rating.linearity)},
                       {"leniency", rounded(generated.rating.leniency)},
                       {"candidates", generated.candidates}};
    if (generated.rating.meanWindow)
        report["mean_window_ticks"] = rounded(*generated.rating.meanWindow);
    return report;
}

} // namespace

ExitStatus runGenerate(const Arguments& arguments) {
    const Result<GridSize> size = sizeFrom(arguments.size);
    if (!size)
        return reportError(size.error());
    if (const Result<> isNew = checkIsNew(arguments.output); !isNew)
        return reportError(isNew.error());
    if (chooseFormat({}, arguments.output).value_or(Format::Native) != Format::Native)
        return reportError({phrase("its ending names another format than Fuseyard's own"),
                            phrase("End it in .fuse.yaml, and then use \"fuseyard convert\""), arguments.output});
    generation::Recipe recipe{.game = arguments.game.toLower(),
                              .mode = arguments.mode.toLower(),
                              .seed = arguments.seed,
                              .difficulty = arguments.difficulty,
                              .size = *size,
                              .levels = arguments.levels,
                              .theme = arguments.theme.toLower()};
    if (!arguments.parts.isEmpty())
        recipe.parts = partsFrom(arguments.parts);
    const auto generated = generation::generateMap(recipe, progressOnTerminal(phrase("generating")));
    if (!generated)
        return reportError(generated.error());
    if (const Result<> saved = saveMap(generated->map, arguments.output); !saved)
        return reportError(saved.error());
    print(describeGenerated(*generated));
    return Success;
}

} // namespace fuseyard::cli
