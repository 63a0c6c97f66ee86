#include "app/audio/music_player.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/own_art.h"

namespace fuseyard::audio {

Music musicOf(const Map& map, int level) {
    const Level& heard = at(map.levels, level);
    const QByteArray file = musicFileOf(map, heard);
    const QStringList known = builtin::musicNames();
    for (const QString& name : {heard.music, heard.backdrop, map.game})
        if (known.contains(name))
            return {name, file};
    return {"meadow", file};
}

void MusicPlayer::play(const Music& music, const Effects& effects) {
    if (!music.file.isEmpty() && music.file == m_playing.file)
        return;
    if (auto stream = MusicStream::open(music.file)) {
        m_playing = {.file = music.file};
        m_mixer.streamMusic(std::move(stream));
        return;
    }
    if (m_playing.file.isEmpty() && music.tune == m_playing.tune)
        return;
    m_playing = {.tune = music.tune};
    m_mixer.setMusic(music.tune.isEmpty() ? nullptr : synthesizeMusic(music.tune, effects).value_or(nullptr));
}

} // namespace fuseyard::audio
