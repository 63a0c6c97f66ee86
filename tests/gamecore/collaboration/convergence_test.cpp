#include "gamecore/collaboration/map_replica.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/collaboration/shared_map.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/identity.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::collab;
using namespace fuseyard::test;

namespace {

/// Makes edits of every kind that crosses another in an awkward way.
class RandomEditor {
public:
    explicit RandomEditor(Random& random) : m_random(random) {}

    void edit(Map& map) {
        const int index = m_random.below(countOf(map.levels));
        Level& level = at(map.levels, index);
        const int kind = m_random.below(24);
        if (kind < 11)
            paint(map, level);
        else if (kind < 16)
            editObjects(level.objects.edit());
        else if (kind < 18)
            map.resizeLevel(index, {8 + m_random.below(24), 4 + m_random.below(20)},
                            {m_random.below(7) - 3, m_random.below(7) - 3});
        else if (kind < 20)
            editList(level.layers, Layer{"Layer", TileGrid(level.size)});
        else if (kind < 22)
            editList(map.levels, Level(level));
        else if (kind < 23)
            addTileset(map);
        else
            map.files[QString("script%1.lua").arg(m_random.below(3))] = "-- " + randomId(m_random).toUtf8();
    }

private:
    void paint(const Map& map, Level& level) {
        const TileValue first =
            map.tilesets.empty() ? 1 : at(map.tilesets, m_random.below(countOf(map.tilesets))).firstId;
        const Cell start{m_random.below(level.size.width), m_random.below(level.size.height)};
        at(level.layers, m_random.below(countOf(level.layers)))
            .tiles.fill(start, 1 + m_random.below(6), first + static_cast<TileValue>(m_random.below(3)));
    }

    void editObjects(std::vector<Object>& objects) {
        const int kind = objects.empty() ? 0 : m_random.below(4);
        const int index = m_random.below(countOf(objects));
        if (kind == 0)
            objects.push_back({randomId(m_random), "coin", m_random.below(2000) / 10.0, 32});
        else if (kind == 1)
            at(objects, index).x = m_random.below(2000) / 10.0;
        else if (kind == 2)
            at(objects, index).properties[QString("key%1").arg(m_random.below(2))] = randomId(m_random);
        else
            objects.erase(objects.begin() + index);
    }

    template <typename Item>
    void editList(std::vector<Item>& items, Item fresh) {
        editKeepingIds(items, [&] {
            const int kind = m_random.below(4);
            const int index = m_random.below(countOf(items));
            fresh.id = randomId(m_random);
            if (kind == 0 && items.size() > 1)
                items.erase(items.begin() + index);
            else if (kind <= 1 && items.size() < 4)
                items.insert(items.begin() + index, fresh);
            else if (kind == 2)
                at(items, index).name = QString("Name %1").arg(m_random.below(3));
            else
                std::swap(at(items, index), items.back());
        });
    }

    void addTileset(Map& map) {
        Shared<Tileset> tileset;
        tileset.edit().label = QString("set%1").arg(m_random.below(5));
        tileset.edit().setImage({{.bytes = tileset->label.toUtf8()}});
        map.addTileset(tileset);
    }

    Random& m_random;
};

/// Eight replicas and a server with a real journal, which exchange encoded messages over slow and failing links.
class Simulation {
public:
    /// One editor, and its connection.
    struct Client {
        MapReplica replica;
        QByteArray saved = {};
        std::deque<QByteArray> toServer = {};
        std::deque<QByteArray> toClient = {};
        bool isJoined = false;
        std::vector<MapReplica::EditId> undoable = {};
    };

    Simulation(const Map& map, std::uint32_t seed)
        : m_random{seed}, m_server(must(SharedMap::create(m_folder.path(), map, {"owner"}))) {
        for (char id = 0; id < 8; ++id)
            clients.push_back({MapReplica(QByteArray(16, id), map)});
    }

    void step() {
        Client& client = at(clients, m_random.below(countOf(clients)));
        const int dice = m_random.below(1000);
        if (dice < 140)
            edit(client);
        else if (dice < 180)
            undo(client);
        else if (dice < 200)
            sign(client);
        else if (dice < 210)
            drop(client);
        else if (dice < 214)
            restartEditor(client);
        else if (dice < 217)
            restartServer();
        else if (dice < 300)
            join(client);
        else if (dice < 400)
            sync();
        else if (dice < 650)
            serveSome();
        else
            for (int count = m_random.below(12); count > 0; --count)
                deliver(client);
    }

    void settle() {
        const auto isBusy = [](const Client& client) {
            return client.replica.pendingCount() > 0 || !client.toClient.empty();
        };
        int rounds = 0;
        do {
            for (Client& client : clients) {
                join(client);
                while (!client.toClient.empty())
                    deliver(client);
                serve(client);
            }
            sync();
        } while (std::ranges::any_of(clients, isBusy) && ++rounds < 10'000);
    }

    SharedMap& server() { return m_server; }

    std::vector<Client> clients;
    QStringList signatures; ///< The properties that were each set by one edit, which nobody undoes.
    int serverRestarts = 0;
    int losses = 0;

private:
    QString nextLabel() { return QString::number(++m_editCount); }

    void edit(Client& client) {
        Map map = client.replica.map();
        RandomEditor(m_random).edit(map);
        client.undoable.push_back(client.replica.submit(nextLabel(), {client.replica.map(), map}));
        afterEdit(client);
    }

    void sign(Client& client) {
        Map map = client.replica.map();
        signatures << "signature-" + nextLabel();
        map.properties[signatures.back()] = "yes";
        client.replica.submit(signatures.back(), {client.replica.map(), map});
        afterEdit(client);
    }

    void undo(Client& client) {
        if (client.undoable.empty())
            return;
        const std::optional<MapReplica::EditId> undone = client.replica.revert(client.undoable.back(), nextLabel());
        client.undoable.pop_back();
        if (undone && m_random.below(3) == 0)
            client.undoable.push_back(*undone);
        afterEdit(client);
    }

    /// The stored copy is not renewed when edits are acknowledged, so a restart brings back some that were applied.
    void afterEdit(Client& client) {
        client.saved = client.replica.save();
        send(client);
    }

    void send(Client& client) {
        if (const std::optional<Submit> submit = client.replica.takeSubmission())
            client.toServer.push_back(encode(*submit));
        for (const Loss& loss : client.replica.takeLosses()) {
            QVERIFY2(!loss.reasons.join(' ').contains("refused"), qPrintable(loss.reasons.join(' ')));
            ++losses;
        }
    }

    void drop(Client& client) {
        client.replica.disconnect();
        client.toServer.clear();
        client.toClient.clear();
        client.isJoined = false;
        std::erase_if(m_unsynced, [&](const auto& message) { return message.first == &client; });
    }

    void restartEditor(Client& client) {
        drop(client);
        if (client.saved.isEmpty())
            return;
        client.replica = must(MapReplica::load(client.saved));
        client.saved = client.replica.save();
        client.undoable.clear();
    }

    /// It is killed either before or after its sync, and in both cases before anyone has heard.
    void restartServer() {
        if (m_random.below(2) == 0)
            must(m_server.sync());
        for (Client& client : clients)
            drop(client);
        Warnings warnings;
        m_server = must(SharedMap::open(m_folder.path(), warnings));
        ++serverRestarts;
    }

    void join(Client& client) {
        if (!std::exchange(client.isJoined, true))
            m_unsynced.emplace_back(&client, encode(m_server.welcome(client.replica.join())));
    }

    static Message take(std::deque<QByteArray>& queue) {
        Message message = must(decode(queue.front())).value_or(Message());
        queue.pop_front();
        return message;
    }

    void serve(Client& client) {
        if (client.toServer.empty())
            return;
        const auto submit = std::get<Submit>(take(client.toServer));
        const SharedMap::Outcome outcome = m_server.submit(client.replica.id(), submit, {client.replica.id().toHex()});
        for (Client& each : clients)
            if (outcome.update && each.isJoined)
                m_unsynced.emplace_back(&each,
                                        encode(Update{outcome.update->revision, outcome.update->patch,
                                                      &each == &client ? submit.sequence : 0, outcome.update->digest}));
        m_unsynced.emplace_back(&client, encode(outcome.receipt));
    }

    void serveSome() {
        for (Client& client : clients)
            if (m_random.below(2) == 0)
                serve(client);
    }

    void sync() {
        must(m_server.sync());
        for (const auto& [client, message] : std::exchange(m_unsynced, {}))
            client->toClient.push_back(message);
    }

    void deliver(Client& client) {
        if (client.toClient.empty())
            return;
        const Message message = take(client.toClient);
        if (const auto* welcome = std::get_if<Welcome>(&message))
            must(client.replica.receive(*welcome));
        else if (const auto* update = std::get_if<Update>(&message))
            must(client.replica.receive(*update));
        else
            must(client.replica.receive(std::get<Receipt>(message)));
        send(client);
    }

    Folder m_folder;
    Random m_random;
    SharedMap m_server;
    std::vector<std::pair<Client*, QByteArray>> m_unsynced;
    int m_editCount = 0;
};

} // namespace

/// Eight editors edit, undo, lag, drop out and crash, and their server is restarted.
class ConvergenceTest : public QObject {
    Q_OBJECT

private slots:
    void eightEditorsEndWithByteEqualMaps_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<uint>("seed");
        const int seeds = std::max(1, qEnvironmentVariableIntValue("FUSEYARD_SEEDS"));
        for (const QString& game : builtin::gameNames())
            for (int seed = 1; seed <= seeds; ++seed)
                QTest::addRow("%s %d", qPrintable(game), seed)
                    << game << static_cast<uint>(qsizetype{seed} * 7919 + game.size());
    }
    void eightEditorsEndWithByteEqualMaps() {
        QFETCH(QString, game);
        QFETCH(uint, seed);
        const Map first = must(packForSharing(must(builtin::starterMap(game))));
        Simulation simulation(first, seed);
        for (int step = 0; step < 2000; ++step)
            simulation.step();
        simulation.settle();

        SharedMap& server = simulation.server();
        const QByteArray bytes = writeNative(server.map());
        for (Simulation::Client& client : simulation.clients) {
            QCOMPARE(client.replica.pendingCount(), 0);
            QCOMPARE(writeNative(client.replica.map()), bytes);
        }
        Warnings warnings;
        QCOMPARE(writeNative(must(parseNative(bytes, warnings))), bytes);
        QVERIFY(simulation.serverRestarts > 0 && simulation.losses > 0 && server.revision() > 100);

        QStringList labels;
        for (const Revision& revision : must(server.history(0, 100'000)))
            labels << revision.label;
        QCOMPARE(labels.size(), server.revision() + 1);
        QCOMPARE(labels.removeDuplicates(), 0);
        for (const QString& signature : std::as_const(simulation.signatures))
            QVERIFY2(server.map().properties.contains(signature), qPrintable(signature));
        must(server.restore(0, {"owner"}));
        QCOMPARE(writeNative(server.map()), writeNative(first));
    }
};

FUSEYARD_SUITE(ConvergenceTest);
#include "convergence_test.moc"
