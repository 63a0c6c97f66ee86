#include "gamecore/formats/storage/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTextBlock>
#include <QTextDocument>
#include <QUrl>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// The places in a Markdown file that links can lead to, and the links that it has itself.
struct MarkdownPage {
    QStringList anchors;
    QStringList links; ///< The targets of links and images, as they are written.
};

/// GitHub makes an anchor by putting the heading in lower case, turning each space into a hyphen, and dropping all
/// punctuation except hyphens and underscores.
QString anchorOfHeading(const QString& heading) {
    QString anchor;
    for (const QChar character : heading.toLower()) {
        if (character == u' ')
            anchor += u'-';
        else if (character.isLetterOrNumber() || character.isMark() || character == u'-' || character == u'_')
            anchor += character;
    }
    return anchor;
}

/// GitHub tells equal anchors apart by adding -1 to the second, -2 to the third, and so on.
QString unusedAnchor(const QString& anchor, const QStringList& used) {
    QString numbered = anchor;
    for (int number = 1; used.contains(numbered); ++number)
        numbered = anchor + u'-' + QString::number(number);
    return numbered;
}

MarkdownPage readMarkdownPage(const QString& path) {
    QString text = QString::fromUtf8(must(readFile(path)));
    // Qt leaves out an image that has no description.
    text.replace("![](", "![image](");
    // With HTML on, Qt drops all the text after a tag that is never closed, and so the links in that text.
    QTextDocument::MarkdownFeatures features = QTextDocument::MarkdownDialectGitHub;
    features |= QTextDocument::MarkdownNoHTML;
    QTextDocument document;
    document.setMarkdown(text, features);

    MarkdownPage page;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            page.anchors << unusedAnchor(anchorOfHeading(block.text()), page.anchors);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isImageFormat())
                page.links << range.format.toImageFormat().name();
            if (!range.format.anchorHref().isEmpty())
                page.links << range.format.anchorHref();
        }
    }
    page.links.removeDuplicates();
    return page;
}

/// Finds the links in a project's Markdown files that lead to no file or to no heading. It does not follow links to
/// other sites.
class LinkChecker {
public:
    explicit LinkChecker(const QString& root) : m_root(QDir::cleanPath(root)) { readFolder(m_root); }

    /// The files that were read, relative to the root.
    QStringList pageNames() const {
        QStringList names;
        for (const auto& [path, page] : m_pages)
            names << m_root.relativeFilePath(path);
        return names;
    }

    /// Returns one "PAGE: TARGET" for each broken link.
    QStringList brokenLinks() const {
        QStringList broken;
        for (const auto& [path, page] : m_pages)
            for (const QString& link : page.links)
                if (isBroken(QUrl(link), path))
                    broken << m_root.relativeFilePath(path) + ": " + link;
        return broken;
    }

private:
    /// Skips build folders, which hold installed copies of the pages and files of other projects.
    void readFolder(const QDir& folder) {
        if (folder == QDir(m_root.filePath("build")) || folder.exists("CMakeCache.txt"))
            return;
        for (const QFileInfo& file : folder.entryInfoList({"*.md"}, QDir::Files))
            m_pages[file.absoluteFilePath()] = readMarkdownPage(file.absoluteFilePath());
        for (const QFileInfo& inner : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            readFolder(QDir(inner.absoluteFilePath()));
    }

    bool isBroken(const QUrl& link, const QString& pagePath) const {
        if (!link.scheme().isEmpty())
            return false;
        const QDir folder = QFileInfo(pagePath).dir();
        const QString target = link.path().isEmpty() ? pagePath : QDir::cleanPath(folder.filePath(link.path()));
        // A file outside the project would be missing from other people's checkouts.
        if (!liesWithin(target, m_root.path()))
            return true;
        if (!link.hasFragment())
            return false;
        const auto page = m_pages.find(target);
        return page == m_pages.end() || !page->second.anchors.contains(link.fragment(QUrl::FullyDecoded));
    }

    QDir m_root;
    std::map<QString, MarkdownPage> m_pages; ///< By absolute path.
};

} // namespace

/// Checks the links of the project's Markdown files, and that the checker notices broken ones.
class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkOfTheProjectLeadsSomewhere() {
        const LinkChecker checker(dataPath("../.."));
        QVERIFY(checker.pageNames().contains("README.md"));
        QVERIFY(checker.pageNames().contains("docs/glossary.md"));
        const QStringList broken = checker.brokenLinks();
        QVERIFY2(broken.isEmpty(), qPrintable("These links are broken:\n" + broken.join(u'\n')));
    }

    void onlyBrokenLinksAreReported_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("brokenTarget");
        const auto sound = [](const char* name, const QString& markdown) {
            QTest::newRow(name) << markdown << QString();
        };
        const auto broken = [](const char* name, const QString& markdown, const QString& target) {
            QTest::newRow(name) << markdown << target;
        };
        sound("a page", "[a](docs/guide.md)");
        sound("a folder", "[a](docs)");
        sound("an image with a space in its name", "![a](docs/a%20map.png)");
        sound("a heading of the same page", "# Top\n\n[a](#top)");
        sound("a heading with punctuation and code", "[a](docs/guide.md#a-on-the-hosts-tile_grid)");
        sound("a repeated heading", "[a](docs/guide.md#limits-1)");
        sound("another site", "[a](https://example.org/gone.md#gone)");
        sound("code", "`[a](gone.md)`\n\n```\n[a](gone.md)\n```");

        broken("a missing page", "[a](gone.md)", "gone.md");
        broken("a missing image", "![a](gone.png)", "gone.png");
        broken("a missing image without a description", "![](gone.png)", "gone.png");
        broken("a missing heading", "[a](docs/guide.md#gone)", "docs/guide.md#gone");
        broken("a missing heading of the same page", "[a](#limits)", "#limits");
        broken("a heading that is not repeated so often", "[a](docs/guide.md#limits-2)", "docs/guide.md#limits-2");
        broken("a comment in code", "[a](docs/guide.md#comment)", "docs/guide.md#comment");
        broken("a table under a heading", "[a](docs/guide.md#cell)", "docs/guide.md#cell");
        broken("a heading of an image", "[a](docs/a%20map.png#top)", "docs/a%20map.png#top");
        broken("a file outside the project", "[a](../outside.txt)", "../outside.txt");
        broken("in a table", "| A |\n|---|\n| [`a` b](gone.md) |", "gone.md");
        broken("by reference", "[a][b]\n\n[b]: gone.md", "gone.md");
        broken("after an open tag", "A list<T>.\n\n[a](gone.md)", "gone.md");
    }
    void onlyBrokenLinksAreReported() {
        QFETCH(QString, markdown);
        QFETCH(QString, brokenTarget);
        const Folder folder;
        folder.write("outside.txt", "");
        folder.write("project/README.md", markdown.toUtf8());
        folder.write("project/docs/a map.png", "");
        folder.write("project/docs/guide.md", "# A* on the host's `tile_grid`\n\n[Back](../README.md)\n\n"
                                              "## Limits\n\n```sh\n# comment\n```\n\n"
                                              "## Limits\n\n| Cell |\n|---|\n| Cell |\n");
        folder.write("project/build/package/README.md", "[a](gone.md)");

        QStringList expected;
        if (!brokenTarget.isEmpty())
            expected << "README.md: " + brokenTarget;
        QCOMPARE(LinkChecker(folder.filePath("project")).brokenLinks(), expected);
    }
};

FUSEYARD_SUITE(LinksTest);
#include "links_test.moc"
