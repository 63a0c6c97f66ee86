#include "editor/widgets/manual_view.h"

#include <QDir>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace fuseyard {
namespace {

QString resourcePathOf(const QUrl& url) {
    return u':' + url.path();
}

/// Returns the fragment that links use for a heading, as "water-lava-and-ladders".
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(18);
    QFont larger = font();
    larger.setPixelSize(14);
    setFont(larger);
}

QList<QUrl> ManualView::pages() {
    static const QRegularExpression listed(R"(^\| \[[^\]]*\]\((docs/[\w-]+\.md)\))",
                                           QRegularExpression::MultilineOption);
    const QUrl first("qrc:/manual/README.md");
    QStringList names;
    for (const QRegularExpressionMatch& match : listed.globalMatch(markdownOf(first)))
        names << match.captured(1);
    for (const QString& file : QDir(":/manual/docs").entryList({"*.md"}))
        names << "docs/" + file;
    names << "CHANGELOG.md";
    names.removeDuplicates();
    QList<QUrl> urls{first};
    for (const QString& name : names)
        urls << first.resolved(name);
    return urls;
}

QString ManualView::markdownOf(const QUrl& page) {
    QFile file(resourcePathOf(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool ManualView::showPage(const QUrl& url) {
    const QUrl page = url.adjusted(QUrl::RemoveFragment);
    if (page != m_page) {
        const QString markdown = markdownOf(page);
        if (markdown.isEmpty())
            return false;
        m_page = page;
        document()->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                              QTextDocument::MarkdownNoHTML);
        typeset();
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
    scrollToAnchor(url.fragment());
    return !url.hasFragment() || m_anchors.contains(url.fragment());
}

void ManualView::typeset() {
    m_anchors.clear();
    QTextCursor edits(document());
    edits.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        QTextCursor cursor(block);
        if (format.headingLevel() == 0) {
            const bool isProse = !cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeFence);
            format.setTopMargin(isProse ? 7 : 0);
            format.setBottomMargin(isProse ? 7 : 0);
            cursor.setBlockFormat(format);
            continue;
        }
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(6);
        cursor.setBlockFormat(format);
        m_anchors << anchorOf(block.text());
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({m_anchors.back()});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().color(QPalette::Mid));
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    edits.endEditBlock();
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    constexpr int widestPicture = 640;
    if (type != QTextDocument::ImageResource)
        return {};
    QImage picture(resourcePathOf(m_page.resolved(name)));
    if (picture.isNull())
        return {};
    const int width = std::min(picture.width(), widestPicture);
    picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

} // namespace fuseyard
