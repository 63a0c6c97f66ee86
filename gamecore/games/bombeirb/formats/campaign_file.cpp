#include "gamecore/games/bombeirb/formats/campaign_file.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/games/bombeirb/formats/layout.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard::bombeirb {
namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;

QRegularExpressionMatch matchCount(const TextLine& line) {
    static const QRegularExpression count(R"(^(?:number of levels\s*:\s*)?(\d+)$)", ignoringCase);
    return count.match(line.text);
}

/// Files made on Windows and macOS need not agree in letter case with the names that refer to them.
QString findInAnyCase(const QDir& folder, const QString& name, QDir::Filter type) {
    if (const QFileInfo exact(folder, name); type == QDir::Dirs ? exact.isDir() : exact.isFile())
        return QDir::cleanPath(exact.filePath());
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    for (const QString& entry : folder.entryList(type, QDir::Name))
        if (entry.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive) == 0)
            return QDir::cleanPath(folder.filePath(entry));
    return {};
}

QString findLevelFile(const QString& prefix, int level, const QFileInfo& campaign) {
    const QDir own = campaign.dir();
    const QDir parent(own.filePath(".."));
    const QString number = QString::number(level);
    const QStringList folders{findInAnyCase(parent, "map", QDir::Dirs), findInAnyCase(parent, "maps", QDir::Dirs),
                              findInAnyCase(own, "map", QDir::Dirs), findInAnyCase(own, "maps", QDir::Dirs),
                              own.path()};
    const QStringList names{prefix + '_' + number, prefix + number, "map_" + prefix + '_' + number};
    for (const QString& folder : folders) {
        if (folder.isEmpty())
            continue;
        for (const QString& name : names) {
            for (const char* suffix : {"", ".txt"}) {
                QString path = findInAnyCase(folder, name + suffix, QDir::Files);
                if (!path.isEmpty() && QFileInfo(path) != campaign)
                    return path;
            }
        }
    }
    return {};
}

} // namespace

bool looksLikeCampaign(const std::vector<TextLine>& lines) {
    // A small level may have its width and its height on a line each.
    return lines.size() >= 2 && lines.size() <= 4 && matchCount(lines.front()).hasMatch() && !layoutOf(lines).size;
}

CampaignFile readCampaignFile(const std::vector<TextLine>& lines) {
    static const QRegularExpression startLine(R"(^(\d{1,6})\s*:\s*(\d{1,6})\s*[,;]\s*(\d{1,6})\s*\*?$)");
    static const QRegularExpression prefixLine(R"(^map prefix\s*:\s*(.+)$)", ignoringCase);
    Q_ASSERT(lines.size() >= 2);
    CampaignFile campaign;
    const auto count = parseInteger(matchCount(lines.front()).captured(1)).value_or(0);
    if (count < 1 || count > limits::levels)
        throwAtLine(lines.front().number, phrase("the number of levels must be from 1 to %1", limits::levels));
    campaign.levelCount = static_cast<int>(count);

    std::size_t used = 2;
    if (const auto labelled = prefixLine.match(lines[1].text); labelled.hasMatch()) {
        campaign.prefix = labelled.captured(1);
    } else {
        const auto start = startLine.match(lines[1].text);
        if (!start.hasMatch())
            throwAtLine(lines[1].number, phrase("\"%1\" is not a start", excerpt(lines[1].text)),
                        phrase("Write it as level:x,y, such as 0:1,0"));
        if (lines.size() < 3)
            throwAtLine(lines[1].number + 1, phrase("the prefix of the level files is missing"));
        campaign.start =
            Start{start.captured(1).toInt(), {start.captured(2).toInt(), start.captured(3).toInt()}, lines[1].number};
        if (campaign.start->level >= campaign.levelCount)
            throwAtLine(lines[1].number, phrase("the start is on level %1, but the levels are 0 to %2",
                                                campaign.start->level, count - 1));
        campaign.prefix = lines[2].text;
        used = 3;
    }
    if (lines.size() > used)
        throwAtLine(lines[used].number,
                    phrase("a campaign file ends with its prefix, but \"%1\" follows", excerpt(lines[used].text)));
    for (const TextLine& line : lines)
        if (line.text.contains(QChar::ReplacementCharacter) && line.text.endsWith(campaign.prefix))
            throw DiagnosticError(undecodableAt(line.number));
    return campaign;
}

QStringList findLevelFiles(const CampaignFile& campaign, const QString& path, Warnings& warnings) {
    const auto find = [&](int level) { return findLevelFile(campaign.prefix, level, QFileInfo(path)); };
    // Some projects name their files from 1, while their doors still count from 0.
    const int first = find(0).isEmpty() && !find(campaign.levelCount).isEmpty() ? 1 : 0;
    QStringList paths;
    for (int level = first; level < first + campaign.levelCount; ++level) {
        paths << find(level);
        if (paths.last().isEmpty())
            throwAtLine(
                1,
                phrase("the campaign has %1 levels, but the file of level %2 is missing", campaign.levelCount, level),
                phrase("Put \"%1_%2\" beside this file or in a folder named map", excerpt(campaign.prefix), level));
    }
    if (const QString extra = find(first + campaign.levelCount); !extra.isEmpty())
        warnings.push_back({.cause = phrase("%1 is left out, as the campaign counts only %2 levels",
                                            QFileInfo(extra).fileName(), campaign.levelCount),
                            .line = 1});
    return paths;
}

} // namespace fuseyard::bombeirb
