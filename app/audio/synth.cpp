#include "app/audio/synth.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <numbers>

namespace fuseyard::audio {
namespace {

using Samples = std::vector<float>;

enum class Wave : std::uint8_t { Sine, Triangle, Square, Pulse, Saw, Noise };
constexpr std::array waveNames{"sine", "triangle", "square", "pulse", "saw", "noise"};

/// One oscillator whose pitch slides and whose volume decays, both exponentially.
struct Tone {
    Wave wave = Wave::Sine;
    double from = 0; ///< The first frequency, in hertz.
    double to = 0;   ///< The last frequency, in hertz.
    double seconds = 0;
    double volume = 0;
    double fade = 0; ///< The tone ends at exp(-fade) of its volume.
};

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

double amplitude(Wave wave, double phase, double noise) {
    switch (wave) {
    case Wave::Sine:
        return std::sin(2 * std::numbers::pi * phase);
    case Wave::Triangle:
        return 4 * std::abs(phase - 0.5) - 1;
    case Wave::Square:
        return phase < 0.5 ? 0.6 : -0.6;
    case Wave::Pulse:
        return phase < 0.25 ? 0.9 : -0.3;
    case Wave::Saw:
        return 1.4 * phase - 0.7;
    case Wave::Noise:
        break;
    }
    return noise;
}

Samples render(const Tone& tone) {
    constexpr double rampSamples = 0.004 * sampleRate;
    // A one-pole low-pass filter near 5 kHz softens the square and saw waves.
    constexpr double smoothing = 0.5;
    Samples samples(samplesIn(tone.seconds));
    const auto length = static_cast<double>(samples.size());
    const double slide = std::pow(tone.to / tone.from, 1 / length);
    const double decay = std::exp(-tone.fade / length);
    Random random;
    double hertz = tone.from;
    double level = tone.volume;
    double phase = 0;
    double noise = 0;
    double smoothed = 0;
    double index = 0;
    for (float& sample : samples) {
        phase += hertz / sampleRate;
        if (phase >= 1) {
            phase -= 1;
            noise = random.below(2001) / 1000.0 - 1;
        }
        smoothed += smoothing * (amplitude(tone.wave, phase, noise) - smoothed);
        // Short ramps at both ends prevent clicks.
        const double ramp = std::min({1.0, index / rampSamples, (length - index) / (3 * rampSamples)});
        sample = static_cast<float>(smoothed * level * ramp);
        hertz *= slide;
        level *= decay;
        ++index;
    }
    return samples;
}

/// Adds `sound` to `into` from `start` on. Whatever passes the end wraps to the beginning, so a loop has no seam.
void addWrapped(Samples& into, std::size_t start, const Samples& sound, float gain = 1) {
    for (const float sample : sound) {
        start = start < into.size() ? start : 0;
        into[start++] += sample * gain;
    }
}

double numberOr(const YamlNode& node, const char* key, double fallback) {
    const YamlNode* found = node.find(key);
    return found ? found->number(0, 20000) : fallback;
}

Tone toneOf(const YamlNode& node) {
    const double from = numberOr(node, "from", 440);
    return {.wave = static_cast<Wave>(node.require("wave").choice(waveNames)),
            .from = from,
            .to = numberOr(node, "to", from),
            .seconds = numberOr(node, "seconds", 0.1),
            .volume = numberOr(node, "volume", 0.3),
            .fade = numberOr(node, "fade", 3)};
}

/// Returns the frequency of a note such as "F#4", in equal temperament with A4 at 440 Hz.
double hertzOf(const QString& note, const YamlNode& track) {
    static const QRegularExpression spelling("^([A-G])([#b]?)([0-8])$");
    const auto parts = spelling.match(note);
    if (!parts.hasMatch())
        track.refuse(phrase("\"%1\" is not a note", excerpt(note)));
    const auto semitone = QString("C D EF G A B").indexOf(parts.captured(1)) + int{parts.captured(2) == "#"} -
                          int{parts.captured(2) == "b"} + 12 * qsizetype{parts.captured(3).toInt()};
    constexpr double semitoneOfA4 = 57;
    return 440 * std::exp2((static_cast<double>(semitone) - semitoneOfA4) / 12);
}

QStringList stepsOf(const YamlNode& track) {
    return track.require("steps").text().remove(u'|').simplified().split(u' ');
}

/// A step is a note or an effect's name; "-" holds the note before, and "." rests. A short track repeats.
void addTrack(Samples& loop, const YamlNode& track, std::size_t stepSamples, const Effects& effects) {
    const QStringList steps = stepsOf(track);
    if (loop.size() / stepSamples % static_cast<std::size_t>(steps.size()) != 0)
        track.refuse(phrase("its %1 steps do not divide the tune", steps.size()));
    Samples bars(static_cast<std::size_t>(steps.size()) * stepSamples);
    for (int index = 0; index < countOf(steps); ++index) {
        const std::size_t start = static_cast<std::size_t>(index) * stepSamples;
        if (const auto drum = effects.find(steps[index]); drum != effects.end()) {
            addWrapped(bars, start, *drum->second, static_cast<float>(numberOr(track, "volume", 1)));
        } else if (steps[index] != "." && steps[index] != "-") {
            int length = 1;
            while (steps.value(index + length) == "-")
                ++length;
            Tone tone = toneOf(track);
            tone.from = hertzOf(steps[index], track);
            tone.to = tone.from;
            tone.seconds = length * static_cast<double>(stepSamples) / sampleRate;
            addWrapped(bars, start, render(tone));
        }
    }
    for (std::size_t start = 0; start < loop.size(); start += bars.size())
        addWrapped(loop, start, bars);
}

} // namespace

Result<Effects> synthesizeEffects() {
    const QString path = ":/sounds/effects.yaml";
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readFile(path)));
        Effects effects;
        for (const YamlNode& effect : root.entries()) {
            Samples samples;
            for (const YamlNode& part : effect.items()) {
                const Samples sound = render(toneOf(part));
                const std::size_t start = samplesIn(numberOr(part, "at", 0));
                samples.resize(std::max(samples.size(), start + sound.size()));
                addWrapped(samples, start, sound);
            }
            effects[effect.name] = std::make_shared<Samples>(std::move(samples));
        }
        return effects;
    });
}

Result<Clip> synthesizeMusic(const QString& name, const Effects& effects) {
    const QString path = ":/music/" + name + ".yaml";
    return catchDiagnostic(path, [&]() -> Clip {
        const YamlNode root = parseYaml(valueOrThrow(readFile(path)));
        const std::size_t stepSamples = samplesIn(60 / root.require("steps-per-minute").number(60, 1200));
        qsizetype steps = 0;
        for (const YamlNode& track : root.itemsOf("tracks"))
            steps = std::max(steps, stepsOf(track).size());
        Samples loop(static_cast<std::size_t>(steps) * stepSamples);
        for (const YamlNode& track : root.itemsOf("tracks"))
            addTrack(loop, track, stepSamples, effects);
        return std::make_shared<Samples>(std::move(loop));
    });
}

} // namespace fuseyard::audio
