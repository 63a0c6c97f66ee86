#pragma once

namespace fuseyard {

class SoundPreview;
class SpriteCache;

/// What the editor shows art and plays sounds with. Both outlive it.
struct Previewers {
    SpriteCache& sprites;
    SoundPreview& sounds;
};

} // namespace fuseyard
