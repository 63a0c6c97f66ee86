#include "gamecore/script/entity_access.h"

namespace fuseyard::script {

Access accessOf(lua_State* lua) {
    Context& context = Context::of(lua);
    return {lua, context, context.entityAt(lua, 1)};
}

void moveEntity(Context& context, Entity& entity, Vec centre) {
    const Vec before = entity.body().box().centre();
    context.host.relocate(entity, centre);
    if (Child* child = entity.tryGet<Child>()) {
        constexpr Fixed farthest = 200'000_u;
        const Vec moved = entity.body().box().centre() - before;
        child->x = std::clamp(child->x + moved.x, -farthest, farthest);
        child->y = std::clamp(child->y + moved.y, -farthest, farthest);
    }
}

void setSpeed(const Access& access, Vec speed) {
    constexpr Fixed top = 64_u;
    access.context.host.setVelocity(access.entity, {std::clamp(speed.x, -top, top), std::clamp(speed.y, -top, top)});
    if (!access.entity.findStored<Physics>() && !access.context.host.movesByItself(access.entity))
        access.entity.add<Physics>();
}

} // namespace fuseyard::script
