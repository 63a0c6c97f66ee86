#pragma once

#include <QByteArray>

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <variant>
#include <vector>

/// The classic game's protocol: a header of two bytes, then a body whose size follows from the header.
/// Each `fields` lists a body in its order. A number is as wide as its type.
namespace fuseyard::classic::wire {

using Byte = std::uint8_t;
using Word = std::uint16_t;

/// Latin-1, padded with zeros.
using Name = std::array<Byte, 50>;

/// Records that always take the room of `Room`, of which the first are used.
template <class Record, std::size_t Room>
struct Slots : std::vector<Record> {
    static constexpr std::size_t room = Room;
    /// Their count is one byte.
    static constexpr std::size_t most = Room < 255 ? Room : 255;
};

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

enum class Key : Byte { Left = 0, Right = 1, Sprint = 2, Jump = 3, Special = 4, NextWeapon = 5, Shoot = 8 };

struct WeaponRecord {
    Byte number = 0;
    Word ammunition = 0;
    Byte empty = 0;

    static auto fields(auto& m) { return std::tie(m.number, m.ammunition, m.empty); }
};

/// Places are pixels, of the hitbox's top left corner.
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

    static auto fields(auto& m) {
        return std::tie(m.id, m.name, m.health, m.character, m.points, m.pose, m.x, m.y, m.weapons, m.weapon);
    }
};

struct EnemyRecord {
    Word id = 0;
    Byte character = 0;
    Pose pose = Pose::WalkingLeft;
    Word x = 0;
    Word y = 0;

    static auto fields(auto& m) { return std::tie(m.id, m.character, m.pose, m.x, m.y); }
};

struct BulletRecord {
    std::uint64_t id = 0;
    Byte type = 0;
    Byte rightward = 0;
    Word x = 0;
    Word y = 0;

    static auto fields(auto& m) { return std::tie(m.id, m.type, m.rightward, m.x, m.y); }
};

/// The one record that is little-endian.
struct ItemRecord {
    Word id = 0;
    Word x = 0;
    Word y = 0;
    Byte type = 0;

    static auto fields(auto& m) { return std::tie(m.id, m.x, m.y, m.type); }
};

struct MatchRecord {
    Word map = 0;
    Byte players = 0;
    Byte capacity = 0;
    Word match = 0;

    static auto fields(auto& m) { return std::tie(m.map, m.players, m.capacity, m.match); }
};

/// A message whose body is one id.
template <Word Header>
struct Naming {
    static constexpr Word header = Header;
    Word id = 0;

    static auto fields(auto& m) { return std::tie(m.id); }
};

using Accept = Naming<0x0001>;
using Close = Naming<0x0002>;
using Leave = Naming<0x0103>;
using ListRequest = Naming<0x0200>;
using Entered = Naming<0x0202>; ///< Names the map.

/// The counts of all `Slots` come before the first of them.
struct State {
    static constexpr Word header = 0x0100;
    Slots<PlayerRecord, 8> players = {};
    Slots<EnemyRecord, 12> enemies = {};
    Slots<BulletRecord, 600> bullets = {};
    Slots<ItemRecord, 50> items = {};
    Word seconds = 0;

    static auto fields(auto& m) { return std::tie(m.players, m.enemies, m.bullets, m.items, m.seconds); }
};

struct List {
    static constexpr Word header = 0x0205;
    Slots<MatchRecord, 16> matches = {};

    static auto fields(auto& m) { return std::tie(m.matches); }
};

struct Finish {
    static constexpr Word header = 0x0104;

    static auto fields(auto&) { return std::tie(); }
};

struct Command {
    static constexpr Word header = 0x0101;
    Word client = 0;
    Key key = Key::Left;

    static auto fields(auto& m) { return std::tie(m.client, m.key); }
};

struct Cheat {
    static constexpr Word header = 0x0102;
    Word client = 0;
    Byte number = 0; ///< From 1.

    static auto fields(auto& m) { return std::tie(m.client, m.number); }
};

struct AddPlayer {
    static constexpr Word header = 0x0105;
    Name name = {};
    Word client = 0;
    Byte character = 0;
    Word map = 0;

    static auto fields(auto& m) { return std::tie(m.name, m.client, m.character, m.map); }
};

struct Create {
    static constexpr Word header = 0x0201;
    Word client = 0;
    Byte character = 0;
    Word map = 0;
    Byte capacity = 0;

    static auto fields(auto& m) { return std::tie(m.client, m.character, m.map, m.capacity); }
};

struct Join {
    static constexpr Word header = 0x0203;
    Word client = 0;
    Word match = 0;
    Byte character = 0;

    static auto fields(auto& m) { return std::tie(m.client, m.match, m.character); }
};

using FromClient = std::variant<Close, Command, Cheat, Leave, AddPlayer, ListRequest, Create, Join>;
using FromServer = std::variant<Accept, Close, State, Finish, Entered, List>;

/// Records past the most that their `Slots` take are left out.
template <class Message>
QByteArray encode(const Message& message);

/// Turns a stream, cut at any bytes, back into messages. An unknown header is skipped. No stream is an error.
template <class Message>
class Decoder {
public:
    void feed(QByteArrayView bytes);
    /// Nothing until a whole message has come.
    std::optional<Message> next();

private:
    QByteArray m_buffer;
    qsizetype m_used = 0;
};

} // namespace fuseyard::classic::wire
