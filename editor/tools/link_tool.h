#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// Drags from an object whose script has a link to the object that it is to lead to. Letting go on nothing unlinks.
class LinkTool final : public Tool {
public:
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

private:
    const Object* targetAt(const Pointer& pointer) const;

    Object m_source;
    QStringList m_keys;
};

} // namespace fuseyard
