package dev.emberfen.game.content.sound;

import static dev.emberfen.game.content.sound.LayerReader.items;

import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one theme's ambience and music. */
final class SoundscapeReader {
    private SoundscapeReader() {}

    /** Whichever of its beds, calls and music it leaves out are those of {@code inherited}. */
    static Soundscape read(YamlValue.Entry theme, PatchReader patches, Optional<Soundscape> inherited) {
        YamlFields fields = theme.value().fields("beds", "calls", "music");
        String name = theme.name();
        List<SoundPatch> beds = fields.entries("beds").stream()
                .map(bed -> patches.ambient(name + "/beds/" + bed.name(), bed.value(), true))
                .toList();
        List<Soundscape.AmbientCall> calls = fields.entries("calls").stream()
                .map(call -> call(name, call, patches))
                .toList();
        return new Soundscape(
                name,
                inherited
                        .filter(base -> fields.find("beds").isEmpty())
                        .map(Soundscape::beds)
                        .orElse(beds),
                inherited
                        .filter(base -> fields.find("calls").isEmpty())
                        .map(Soundscape::calls)
                        .orElse(calls),
                inherited
                        .filter(base -> fields.find("music").isEmpty())
                        .map(Soundscape::music)
                        .orElseGet(() -> score(name, fields.get("music"))));
    }

    private static Soundscape.AmbientCall call(String theme, YamlValue.Entry entry, PatchReader patches) {
        YamlFields fields = entry.value().fields("every", "sound");
        return new Soundscape.AmbientCall(
                patches.ambient(theme + "/calls/" + entry.name(), fields.get("sound"), false),
                fields.get("every").number(1, 600));
    }

    private static MusicScore score(String theme, YamlValue value) {
        YamlFields fields = value.fields(
                "tempo", "beats", "key", "scale", "room", "tail", "progressions", "motifs", "endings", "parts");
        int slots = 2 * fields.integer("beats", 4, 2, 7);
        List<MusicScore.InstrumentPart> parts = fields.get("parts").entries().stream()
                .map(part -> part(theme, part, slots))
                .toList();
        if (parts.isEmpty() || parts.size() > 8) {
            throw fields.get("parts").error("music has from 1 to 8 parts");
        }
        return new MusicScore(
                fields.get("tempo").number(40, 160),
                slots,
                LayerReader.pitch(fields.get("key")),
                integers(fields.get("scale"), MusicScore.STEPS, 0, 11),
                fields.number("room", 0.4f, 0, 1),
                fields.number("tail", 2.5f, 0.2f, 8),
                items(fields.get("progressions")).stream()
                        .map(chords -> integers(chords, MusicScore.BARS, 1, MusicScore.STEPS).stream()
                                .map(degree -> degree - 1)
                                .toList())
                        .toList(),
                bars(fields.get("motifs"), slots),
                bars(fields.get("endings"), slots),
                parts);
    }

    private static MusicScore.InstrumentPart part(String theme, YamlValue.Entry entry, int slots) {
        YamlFields fields = entry.value().fields("plays", "octave", "pan", "chance", "figures", "sound");
        MusicScore.Role role = fields.get("plays").choice("role", MusicScore.Role.class);
        if (role != MusicScore.Role.FIGURE) {
            fields.forbid("figures", "a part that plays a figure");
        }
        return new MusicScore.InstrumentPart(
                role,
                SynthPatchReader.instrument(theme + "/parts/" + entry.name(), fields.get("sound")),
                fields.integer("octave", 0, -3, 3),
                fields.number("pan", 0, -1, 1),
                fields.number("chance", 1, 0, 1),
                role == MusicScore.Role.FIGURE ? bars(fields.get("figures"), slots) : List.of());
    }

    private static List<Integer> integers(YamlValue value, int count, int least, int most) {
        if (value.list().size() != count) {
            throw value.error(
                    "expected " + count + " numbers, not " + value.list().size());
        }
        return value.list().stream().map(item -> item.integer(least, most)).toList();
    }

    private static List<MusicScore.Bar> bars(YamlValue value, int slots) {
        return items(value).stream().map(bar -> bar(bar, slots)).toList();
    }

    private static MusicScore.Bar bar(YamlValue value, int slots) {
        List<String> signs = List.of(value.text().split("\\s+", -1));
        if (signs.size() != slots) {
            throw value.error("a bar has one sign for each half beat: " + slots + ", not " + signs.size());
        }
        List<MusicScore.BarNote> marks = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            String sign = signs.get(slot);
            if (sign.matches("-?\\d")) {
                int length = 1
                        + (int) signs.stream()
                                .skip(slot + 1L)
                                .takeWhile("_"::equals)
                                .count();
                marks.add(new MusicScore.BarNote(slot, length, Integer.parseInt(sign)));
            } else if (!sign.equals("_") && !sign.equals(".")) {
                throw value.error("\"" + sign + "\" is not a sign; write a step from -9 to 9, _ to hold or . to rest");
            }
        }
        if (marks.isEmpty()) {
            throw value.error("a bar needs a note");
        }
        return new MusicScore.Bar(List.copyOf(marks));
    }
}
