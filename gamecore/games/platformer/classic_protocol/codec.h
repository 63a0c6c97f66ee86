#pragma once

#include <QByteArray>

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <variant>
#include <vector>

/// The network protocol of the classic platformer, the older game whose clients can join a Fuseyard server.
///
/// A message is a header of two bytes, and then a body whose size follows from the header. Each struct's `fields` lists
/// its members in their order on the wire. A number is as wide as its type, and big-endian except in `ItemRecord`.
namespace fuseyard::classic::wire {

using Byte = std::uint8_t;
using Word = std::uint16_t;

/// A player's name in Latin-1, padded with zeros.
using Name = std::array<Byte, 50>;

/// A list of records that always takes the space of `Capacity` of them on the wire. The unused ones are zeros.
template <class Record, std::size_t Capacity>
struct RecordArray : std::vector<Record> {
    static constexpr std::size_t capacity = Capacity;
    /// The count is sent as one byte, so no more than this can be used.
    static constexpr std::size_t maxCount = Capacity < 255 ? Capacity : 255;
};

/// The animation that a client shows for a player or an enemy.
enum class Pose : Byte {
    IdleRight = 0x00,
    IdleLeft = 0x01,
    ShootingRight = 0x02,
    ShootingLeft = 0x03,
    JumpingRight = 0x04,
    JumpingLeft = 0x05,
    SprintingRight = 0x06,
    SprintingLeft = 0x07,
    WalkingLeft = 0x08,
    WalkingRight = 0x09,
    Falling = 0x10,
    Hurt = 0x11,
    Intoxicated = 0x12,
    IntoxicatedRight = 0x13,
    IntoxicatedLeft = 0x14,
    Dying = 0x17,
    Dead = 0x18
};

/// The keys that a `Command` can report.
enum class Key : Byte { Left = 0, Right = 1, Sprint = 2, Jump = 3, Special = 4, NextWeapon = 5, Shoot = 8 };

/// One of a player's weapons.
struct WeaponRecord {
    Byte number = 0;
    Word ammunition = 0;
    Byte empty = 0;

    static auto fields(auto& self) { return std::tie(self.number, self.ammunition, self.empty); }
};

/// A player in a `State`. In all records, x and y are the top left corner of the hitbox, in pixels.
struct PlayerRecord {
    Word id = 0;
    Name name = {};
    Word health = 0;
    Byte character = 0;
    Word points = 0;
    Pose pose = Pose::IdleRight;
    Word x = 0;
    Word y = 0;
    std::array<WeaponRecord, 4> weapons = {};
    Byte weapon = 0;

    static auto fields(auto& self) {
        return std::tie(self.id, self.name, self.health, self.character, self.points, self.pose, self.x, self.y,
                        self.weapons, self.weapon);
    }
};

/// A living enemy in a `State`.
struct EnemyRecord {
    Word id = 0;
    Byte character = 0;
    Pose pose = Pose::WalkingLeft;
    Word x = 0;
    Word y = 0;

    static auto fields(auto& self) { return std::tie(self.id, self.character, self.pose, self.x, self.y); }
};

/// A bullet in a `State`.
struct BulletRecord {
    std::uint64_t id = 0;
    Byte type = 0;
    Byte rightward = 0;
    Word x = 0;
    Word y = 0;

    static auto fields(auto& self) { return std::tie(self.id, self.type, self.rightward, self.x, self.y); }
};

/// An item in a `State`. It is the only record that is little-endian.
struct ItemRecord {
    Word id = 0;
    Word x = 0;
    Word y = 0;
    Byte type = 0;

    static auto fields(auto& self) { return std::tie(self.id, self.x, self.y, self.type); }
};

/// A match in a `List`.
struct MatchRecord {
    Word map = 0;
    Byte players = 0;
    Byte capacity = 0;
    Word match = 0;

    static auto fields(auto& self) { return std::tie(self.map, self.players, self.capacity, self.match); }
};

/// A message whose body is one id.
template <Word Header>
struct IdMessage {
    static constexpr Word header = Header;
    Word id = 0;

    static auto fields(auto& self) { return std::tie(self.id); }
};

using Accept = IdMessage<0x0001>;
using Close = IdMessage<0x0002>;
using Leave = IdMessage<0x0103>;
using ListRequest = IdMessage<0x0200>;
using Entered = IdMessage<0x0202>; ///< The client is in a match, and the id is that of its map.

/// All that a client draws. The counts of the four arrays come first on the wire, and then the arrays.
struct State {
    static constexpr Word header = 0x0100;
    RecordArray<PlayerRecord, 8> players = {};
    RecordArray<EnemyRecord, 12> enemies = {};
    RecordArray<BulletRecord, 600> bullets = {};
    RecordArray<ItemRecord, 50> items = {};
    Word seconds = 0;

    static auto fields(auto& self) {
        return std::tie(self.players, self.enemies, self.bullets, self.items, self.seconds);
    }
};

/// The matches that a client can join.
struct List {
    static constexpr Word header = 0x0205;
    RecordArray<MatchRecord, 16> matches = {};

    static auto fields(auto& self) { return std::tie(self.matches); }
};

/// Tells a client that its match is over.
struct Finish {
    static constexpr Word header = 0x0104;

    static auto fields(auto&) { return std::tie(); }
};

/// Reports that a key went down or repeated. No message reports its release.
struct Command {
    static constexpr Word header = 0x0101;
    Word client = 0;
    Key key = Key::Left;

    static auto fields(auto& self) { return std::tie(self.client, self.key); }
};

/// Asks for a cheat.
struct Cheat {
    static constexpr Word header = 0x0102;
    Word client = 0;
    Byte number = 0; ///< Cheats are numbered from 1.

    static auto fields(auto& self) { return std::tie(self.client, self.number); }
};

/// Gives the name and the character of a client's player.
struct AddPlayer {
    static constexpr Word header = 0x0105;
    Name name = {};
    Word client = 0;
    Byte character = 0;
    Word map = 0;

    static auto fields(auto& self) { return std::tie(self.name, self.client, self.character, self.map); }
};

/// Asks for a new match.
struct Create {
    static constexpr Word header = 0x0201;
    Word client = 0;
    Byte character = 0;
    Word map = 0;
    Byte capacity = 0;

    static auto fields(auto& self) { return std::tie(self.client, self.character, self.map, self.capacity); }
};

/// Asks to join a match of the `List`.
struct Join {
    static constexpr Word header = 0x0203;
    Word client = 0;
    Word match = 0;
    Byte character = 0;

    static auto fields(auto& self) { return std::tie(self.client, self.match, self.character); }
};

using FromClient = std::variant<Close, Command, Cheat, Leave, AddPlayer, ListRequest, Create, Join>;
using FromServer = std::variant<Accept, Close, State, Finish, Entered, List>;

/// Returns the bytes of a `FromClient` or a `FromServer`. Records that do not fit their array are left out.
template <class Message>
QByteArray encode(const Message& message);

/// Turns a stream of bytes, which may arrive in any pieces, back into messages. It skips unknown headers, so it never
/// fails.
template <class Message>
class Decoder {
public:
    void feed(QByteArrayView bytes);
    /// Returns nothing until a whole message has arrived.
    std::optional<Message> next();

private:
    QByteArray m_buffer;
    qsizetype m_used = 0;
};

} // namespace fuseyard::classic::wire
