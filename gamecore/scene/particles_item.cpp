#include "gamecore/scene/particles_item.h"

#include "gamecore/scene/canvas.h"
#include "gamecore/scene/sprites_item.h"

#include <cmath>
#include <numbers>

namespace fuseyard {
namespace {

struct Burst {
    EventKind kind;
    int count;
    double speed;
    double gravity;
    double radius;
    double seconds;
    std::array<QRgb, 2> colours;
    double drop = 0; ///< Units below the event's place: dust rises from the feet.
};

constexpr QRgb cream = 0xfff4dc, mist = 0xaab4d4, gold = 0xffc93c, orange = 0xff8a3d, red = 0xe8484f;
constexpr QRgb tan = 0xe0a868, brown = 0xa5663c, sky = 0x6cc8ff, violet = 0x8a5cf0, lime = 0x9bdc4a;

constexpr std::array bursts{
    Burst{EventKind::Jump, 4, 45, -40, 3, 0.25, {cream, mist}, 20},
    Burst{EventKind::Land, 5, 60, -40, 3, 0.25, {cream, mist}, 20},
    Burst{EventKind::Impact, 5, 130, 300, 2, 0.22, {gold, cream}},
    Burst{EventKind::Hurt, 8, 170, 400, 2.5, 0.35, {red, cream}},
    Burst{EventKind::Death, 18, 170, 120, 5, 0.6, {cream, violet}},
    Burst{EventKind::Appear, 12, 90, -90, 3, 0.5, {sky, cream}},
    Burst{EventKind::Pickup, 9, 110, -60, 2.5, 0.4, {gold, cream}},
    Burst{EventKind::Setback, 9, 60, 200, 2.5, 0.4, {violet, mist}},
    Burst{EventKind::Special, 8, 120, 0, 3, 0.25, {cream, sky}},
    Burst{EventKind::Break, 12, 170, 600, 3.5, 0.5, {tan, brown}},
    Burst{EventKind::Checkpoint, 14, 130, 100, 3, 0.6, {lime, cream}},
    Burst{EventKind::Goal, 40, 260, 260, 3.5, 1.1, {gold, sky}},
    Burst{EventKind::Explosion, 20, 210, -60, 4.5, 0.5, {orange, gold}},
    Burst{EventKind::Trap, 10, 90, 0, 2.5, 0.35, {cream, mist}},
    Burst{EventKind::LevelUp, 30, 170, 0, 3.5, 0.9, {gold, violet}},
    Burst{EventKind::Unlock, 10, 100, 0, 2.5, 0.45, {gold, cream}},
    Burst{EventKind::AirJump, 8, 90, -20, 3, 0.3, {cream, sky}, 20},
    Burst{EventKind::WallJump, 6, 80, 60, 3, 0.25, {cream, mist}},
    Burst{EventKind::Splash, 14, 150, 500, 3, 0.5, {sky, cream}},
    Burst{EventKind::Teleport, 14, 110, -90, 3, 0.5, {violet, cream}},
    Burst{EventKind::Crumble, 8, 50, 400, 2.5, 0.6, {tan, brown}},
    Burst{EventKind::Deflect, 6, 190, 200, 2, 0.2, {cream, mist}},
    Burst{EventKind::Slam, 18, 260, -30, 5, 0.45, {tan, mist}, 40},
    Burst{EventKind::Roar, 30, 260, 0, 4, 0.7, {orange, red}},
    Burst{EventKind::Secret, 22, 140, -40, 3, 0.9, {gold, violet}},
    Burst{EventKind::ExtraLife, 18, 120, -80, 3.5, 0.8, {red, cream}},
};

} // namespace

void ParticlesItem::burst(const Event& event) {
    constexpr std::size_t most = 500;
    const auto style = std::ranges::find(bursts, event.kind, &Burst::kind);
    if (style == bursts.end())
        return;
    const auto vary = [&] { return 0.4 + m_random.below(600) / 1000.0; };
    for (int made = 0; made < style->count && m_particles.size() < most; ++made) {
        const double angle = m_random.below(360) * std::numbers::pi / 180;
        const QPointF heading(std::cos(angle), style->drop > 0 ? -0.2 : std::sin(angle));
        const double life = style->seconds * vary();
        m_particles.push_back({toPoint(event.at) + QPointF(0, style->drop), heading * style->speed * vary(),
                               style->gravity, style->radius * (0.4 + vary()), life, life,
                               style->colours[static_cast<std::size_t>(made % 2)]});
    }
}

void ParticlesItem::age(double seconds) {
    for (Particle& particle : m_particles) {
        particle.velocity.ry() += particle.gravity * seconds;
        particle.place += particle.velocity * seconds;
        particle.left -= seconds;
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.left <= 0; });
}

QRectF ParticlesItem::boundingRect() const {
    return everywhere();
}

void ParticlesItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    for (const Particle& particle : m_particles) {
        const double radius = particle.radius * std::sqrt(particle.left / particle.life);
        painter->setBrush(QColor(particle.colour));
        painter->drawEllipse(particle.place, radius, radius);
    }
}

} // namespace fuseyard
