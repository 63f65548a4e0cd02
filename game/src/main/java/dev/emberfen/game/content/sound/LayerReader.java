package dev.emberfen.game.content.sound;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one layer of a sound. */
final class LayerReader {
    private static final Pattern NOTE = Pattern.compile("([a-g])([#b]?)([1-8])");
    private static final String OCTAVE = "c d ef g a b";
    private static final int MAX_ITEMS = 16;
    private static final int STRING_PARTIALS = 8;

    private LayerReader() {}

    static SynthPatch.SynthLayer read(YamlValue value, boolean mayHold) {
        YamlFields fields = value.fields(
                "tone",
                "pluck",
                "modes",
                "fm",
                "noise",
                "pitch",
                "lowpass",
                "glide",
                "formants",
                "gain",
                "attack",
                "hold",
                "decay",
                "held",
                "vibrato",
                "tremolo",
                "at",
                "notes",
                "every",
                "scatter");
        if (!mayHold) {
            fields.forbid("held", "loops and instruments");
        }
        SynthPatch.Envelope envelope = new SynthPatch.Envelope(
                fields.number("attack", 0.004f, 0.001f, 4),
                fields.number("hold", 0, 0, 4),
                fields.number("decay", 0.2f, 0.005f, 6),
                fields.flag("held"));
        return new SynthPatch.SynthLayer(
                source(fields),
                pitches(fields, "pitch", List.of(SynthPatch.MIDDLE_C)),
                pitches(fields, "lowpass", List.of()),
                // The second half of a decay is too faint to carry a glide.
                fields.number("glide", envelope.attack() + envelope.hold() + envelope.decay() / 2, 0.002f, 20),
                pitches(fields, "formants", List.of()),
                fields.number("gain", 1, 0.001f, 10),
                envelope,
                wobble(fields, "vibrato", 24),
                wobble(fields, "tremolo", 1),
                fields.number("at", 0, 0, 4),
                timing(fields));
    }

    /** In hertz, from a number or from a note such as F#4. */
    static float pitch(YamlValue value) {
        Matcher note = NOTE.matcher(value.name());
        if (note.matches()) {
            int accidental = note.group(2).isEmpty() ? 0 : note.group(2).equals("#") ? 1 : -1;
            int semitones = OCTAVE.indexOf(note.group(1)) + accidental + 12 * (Integer.parseInt(note.group(3)) - 4);
            return SynthPatch.MIDDLE_C * (float) StrictMath.pow(2, semitones / 12.0);
        }
        if (value.name().matches("\\p{L}.*")) {
            throw value.error("\"" + value.text() + "\" is not a pitch; write hertz, or a note such as F#4");
        }
        return value.number(20, 12_000);
    }

    private static SynthPatch.Waveform source(YamlFields fields) {
        List<String> given = Stream.of("tone", "pluck", "modes", "fm", "noise")
                .filter(key -> fields.find(key).isPresent())
                .toList();
        if (given.size() != 1) {
            throw fields.owner().error("a layer is exactly one of tone, pluck, modes, fm and noise");
        }
        YamlValue value = fields.get(given.get(0));
        return switch (given.get(0)) {
            case "tone" -> tone(items(value));
            case "pluck" -> pluckedString(value.number(0, 1));
            case "modes" ->
                new SynthPatch.Partials(
                        items(value).stream().map(LayerReader::mode).toList());
            case "fm" -> {
                List<Float> numbers = value.numbers(2, 0.01f, 16);
                yield new SynthPatch.Fm(numbers.get(0), numbers.get(1));
            }
            default -> new SynthPatch.FilteredNoise(value.number(0.3f, 40));
        };
    }

    private static SynthPatch.Waveform tone(List<YamlValue> harmonics) {
        return new SynthPatch.Partials(IntStream.range(0, harmonics.size())
                .mapToObj(i -> new SynthPatch.Partial(i + 1f, harmonics.get(i).number(0, 1), 1))
                .filter(partial -> partial.gain() > 0)
                .toList());
    }

    /** A string plucked near a fifth of its length. Stiffness sharpens its upper partials, and they die first. */
    private static SynthPatch.Waveform pluckedString(float brightness) {
        return new SynthPatch.Partials(IntStream.rangeClosed(1, STRING_PARTIALS)
                .mapToObj(n -> new SynthPatch.Partial(
                        n * (1 + 0.0002f * (n * n - 1)),
                        (float) (Math.abs(StrictMath.sin(n * 0.68)) / StrictMath.pow(n, 2.4 - 1.6 * brightness)),
                        1 / (0.55f + 0.45f * n)))
                .toList());
    }

    private static SynthPatch.Partial mode(YamlValue value) {
        if (!value.isList()) {
            throw value.error("each mode is [ratio, gain, life]");
        }
        List<Float> numbers = value.numbers(3, 0.001f, 32);
        return new SynthPatch.Partial(
                numbers.get(0), numbers.get(1), value.list().get(2).number(0.01f, 1));
    }

    private static SynthPatch.Modulation wobble(YamlFields fields, String key, float maxDepth) {
        return fields.find(key)
                .map(value -> {
                    if (value.list().size() != 2) {
                        throw value.error("\"" + key + "\" is [rate, depth]");
                    }
                    return new SynthPatch.Modulation(
                            value.list().get(0).number(0.01f, 100),
                            value.list().get(1).number(0, maxDepth));
                })
                .orElse(new SynthPatch.Modulation(0, 0));
    }

    private static SynthPatch.Timing timing(YamlFields fields) {
        if (fields.find("notes").isEmpty()) {
            fields.forbid("every", "a layer with notes");
        }
        if (fields.find("scatter").isEmpty()) {
            return new SynthPatch.Sequence(
                    pitches(fields, "notes", List.of(SynthPatch.MIDDLE_C)), fields.number("every", 0.08f, 0, 1));
        }
        fields.forbid("notes", "a layer without scatter");
        YamlFields scatter = fields.get("scatter").fields("count", "over", "spread");
        return new SynthPatch.RandomTiming(
                scatter.get("count").integer(1, 400),
                scatter.get("over").number(0.01f, 20),
                scatter.number("spread", 5, 0, 24));
    }

    private static List<Float> pitches(YamlFields fields, String key, List<Float> fallback) {
        return fields.find(key)
                .map(value -> items(value).stream().map(LayerReader::pitch).toList())
                .orElse(fallback);
    }

    /** The items of a list, which must have from 1 to 16. */
    static List<YamlValue> items(YamlValue value) {
        if (value.list().isEmpty() || value.list().size() > MAX_ITEMS) {
            throw value.error("expected from 1 to " + MAX_ITEMS + " items, not "
                    + value.list().size());
        }
        return value.list();
    }
}
