package dev.emberfen.game.content;

import static dev.emberfen.game.content.LayerReader.items;

import java.util.ArrayList;
import java.util.List;

/** Reads one theme's ambience and music. */
final class SoundscapeReader {
    private SoundscapeReader() {}

    static Soundscape read(Value.Entry theme) {
        Fields fields = theme.value().fields("beds", "calls", "music");
        String name = theme.name();
        return new Soundscape(
                name,
                fields.entries("beds").stream()
                        .map(bed -> PatchReader.loop(name + "/beds/" + bed.name(), bed.value()))
                        .toList(),
                fields.entries("calls").stream().map(call -> call(name, call)).toList(),
                score(name, fields.get("music")));
    }

    private static Soundscape.Call call(String theme, Value.Entry entry) {
        Fields fields = entry.value().fields("every", "sound");
        return new Soundscape.Call(
                PatchReader.shot(theme + "/calls/" + entry.name(), fields.get("sound")),
                fields.get("every").number(1, 600));
    }

    private static Score score(String theme, Value value) {
        Fields fields = value.fields(
                "tempo", "beats", "key", "scale", "room", "tail", "progressions", "motifs", "endings", "parts");
        int slots = 2 * fields.whole("beats", 4, 2, 7);
        List<Score.Part> parts = fields.get("parts").entries().stream()
                .map(part -> part(theme, part, slots))
                .toList();
        if (parts.isEmpty() || parts.size() > 8) {
            throw fields.get("parts").bad("music has from 1 to 8 parts");
        }
        return new Score(
                fields.get("tempo").number(40, 160),
                slots,
                LayerReader.pitch(fields.get("key")),
                wholes(fields.get("scale"), Score.STEPS, 0, 11),
                fields.number("room", 0.4f, 0, 1),
                fields.number("tail", 2.5f, 0.2f, 8),
                items(fields.get("progressions")).stream()
                        .map(chords -> wholes(chords, Score.BARS, 1, Score.STEPS).stream()
                                .map(degree -> degree - 1)
                                .toList())
                        .toList(),
                bars(fields.get("motifs"), slots),
                bars(fields.get("endings"), slots),
                parts);
    }

    private static Score.Part part(String theme, Value.Entry entry, int slots) {
        Fields fields = entry.value().fields("plays", "octave", "pan", "chance", "figures", "sound");
        Score.Role role = fields.get("plays").choice("role", Score.Role.class);
        if (role != Score.Role.FIGURE) {
            fields.refuse("figures", "a part that plays a figure");
        }
        return new Score.Part(
                role,
                PatchReader.instrument(theme + "/parts/" + entry.name(), fields.get("sound")),
                fields.whole("octave", 0, -3, 3),
                fields.number("pan", 0, -1, 1),
                fields.number("chance", 1, 0, 1),
                role == Score.Role.FIGURE ? bars(fields.get("figures"), slots) : List.of());
    }

    private static List<Integer> wholes(Value value, int count, int least, int most) {
        if (value.list().size() != count) {
            throw value.bad(
                    "expected " + count + " numbers, not " + value.list().size());
        }
        return value.list().stream().map(item -> item.whole(least, most)).toList();
    }

    private static List<Score.Bar> bars(Value value, int slots) {
        return items(value).stream().map(bar -> bar(bar, slots)).toList();
    }

    private static Score.Bar bar(Value value, int slots) {
        List<String> signs = List.of(value.text().split("\\s+", -1));
        if (signs.size() != slots) {
            throw value.bad("a bar has one sign for each half beat: " + slots + ", not " + signs.size());
        }
        List<Score.Mark> marks = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            String sign = signs.get(slot);
            if (sign.matches("-?\\d")) {
                int length = 1
                        + (int) signs.stream()
                                .skip(slot + 1L)
                                .takeWhile("_"::equals)
                                .count();
                marks.add(new Score.Mark(slot, length, Integer.parseInt(sign)));
            } else if (!sign.equals("_") && !sign.equals(".")) {
                throw value.bad("\"" + sign + "\" is not a sign; write a step from -9 to 9, _ to hold or . to rest");
            }
        }
        if (marks.isEmpty()) {
            throw value.bad("a bar needs a note");
        }
        return new Score.Bar(List.copyOf(marks));
    }
}
