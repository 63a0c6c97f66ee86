#include "tests/support/random_match.h"

#include <QJsonDocument>
#include <QProcess>

using namespace fuseyard;
using namespace fuseyard::test;

/// Recordings replay only under the rules that made them, so the rules must not change without `rulesVersion`.
/// tests/data/rules holds the hashes of some long games for each version, and those files may never be edited.
class RulesVersionTest : public QObject {
    Q_OBJECT

    static QJsonObject presentHashes() {
        constexpr std::uint32_t seed = 7;
        constexpr Tick ticks = 15000;
        const Map platforms =
            platformerMap({"....................", "..c......r.......2..", ".====..M......====..",
                           "....................", R"(P..H../##\..B..G..sP)", "####^######m#1#3####"});
        const Map rooms = bombeirbMap({{"P.c.+.M", ".#m#c#.", "k.C.>.y"}, {"0..c..M", ".T.m.T.", "L.c..M."}});
        const Map field = topdownMap({"P....#...G", "..n..#.#..", "..i....#..", "P.......k."});
        const Map parts =
            platformerCampaign({{"......f.............", "..|..uu..o...===....", "..|.................",
                                 "PJ|.y.C.p.O.w.L.h.WF", "#####__>><<##~~#####", "####################"},
                                {"....................", "....................", "....................",
                                 "P..x..S...N.....Z...", "########%###########", "####################"}});
        return {{"adventure", RandomMatch(parts, seed, {.settings = {{"platformer.lives", "99"}}}).run(ticks)},
                {"deathmatch", RandomMatch(platforms, seed).run(ticks)},
                {"campaign", RandomMatch(rooms, seed, {.settings = {{"bombeirb.lives", "99"}}}).run(ticks)},
                {"team-deathmatch", RandomMatch(platforms, seed, {"team-deathmatch"}).run(ticks)},
                {"versus", RandomMatch(bombeirbMap({{"P.c.c.c", ".#c#c#.", "c.c.c.P"}}), seed,
                                       {"versus", {{"bombeirb.power-percent", "80"}, {"match.rounds", "99"}}})
                               .run(ticks)},
                {"arena", RandomMatch(field, seed, {"arena"}).run(ticks)},
                {"defence", RandomMatch(field, seed, {.settings = {{"topdown.health", "9999"}}}).run(ticks)}};
    }

    /// Returns nothing if git fails, as it does outside a checkout.
    static std::optional<QString> askGit(const QStringList& arguments) {
        QProcess git;
        git.setWorkingDirectory(dataPath("rules"));
        git.start("git", arguments);
        if (!git.waitForFinished() || git.exitCode() != 0)
            return std::nullopt;
        return QString::fromUtf8(git.readAllStandardOutput());
    }

private slots:
    void longGamesEndWithTheHashesOfThisVersion() {
        const QJsonDocument present(presentHashes());
        QFile file(dataPath(QString("rules/version-%1.json").arg(rulesVersion)));
        const bool isPinned = file.open(QIODevice::ReadOnly);
        QVERIFY2(isPinned, qPrintable("Add " + file.fileName() + " with:\n" + present.toJson()));
        QVERIFY2(QJsonDocument::fromJson(file.readAll()) == present,
                 "The rules have changed. If that is intended, raise rulesVersion.");
    }

    void noPinnedHashWasEverEdited() {
        const auto committed = askGit({"log", "--diff-filter=MD", "--no-renames", "--format=%h %s", "--", "."});
        const auto uncommitted = askGit({"diff", "--diff-filter=MD", "--no-renames", "--name-only", "HEAD", "--", "."});
        if (!committed || !uncommitted)
            QSKIP("The sources are not in a git checkout.");
        QCOMPARE(*committed, "");
        QCOMPARE(*uncommitted, "");
    }
};

FUSEYARD_SUITE(RulesVersionTest);
#include "version_test.moc"
