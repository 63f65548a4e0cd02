package dev.emberfen.game.content.bench;

import com.google.gson.Gson;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelLayout;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.thing.ThingType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Things that stand side by side on the workshop's bench, from west to east. The first is the one that is offered buffs. */
public record BenchRow(List<Slot> slots) {
    public static final int MAX_SLOTS = 8;
    public static final Tile FIRST = new Tile(3, 3);

    private static final Path LEVEL_FILE = Path.of("bench");

    /** A thing, and the states and traits that it is given without reacting. Those states last until they are used up. */
    public record Slot(String thing, List<String> buffs) {
        public Slot toggling(String buff) {
            return new Slot(
                    thing,
                    Stream.concat(buffs.stream(), Stream.of(buff))
                            .filter(each -> !each.equals(buff) || !buffs.contains(buff))
                            .toList());
        }

        public LegendEntry entry() {
            return LegendEntry.of(thing).with("buffs", buffs.isEmpty() ? "" : new Gson().toJson(buffs));
        }
    }

    /** What only a skill sends off, or only a region can hold, is tried without being placed. */
    public static boolean canStand(ThingType type) {
        return !type.has(Behaviour.Flier.class)
                && !type.has(Behaviour.Passage.class)
                && !type.has(Behaviour.Kept.class);
    }

    public BenchRow with(int index, Slot slot) {
        List<Slot> changed = new ArrayList<>(slots);
        changed.add(index, slot);
        return index < slots.size() ? new BenchRow(changed).without(index + 1) : new BenchRow(List.copyOf(changed));
    }

    public BenchRow without(int index) {
        return new BenchRow(IntStream.range(0, slots.size())
                .filter(each -> each != index)
                .mapToObj(slots::get)
                .toList());
    }

    /** The hero looks on from a pillar, out of reach. The row's things are the level's last placements. */
    public Level level(Rules rules) {
        String stone = "s".repeat(slots.size());
        String dirt = "d".repeat(slots.size());
        String none = ".".repeat(slots.size());
        LevelText empty = new LevelText(
                LEVEL_FILE,
                "format: 1\nground: |\n  s...%1$s\n  ....%1$s\n  ..g%2$sg\n  ..d%3$sd\n  ..g%2$sg\nthings: |\n  @...%1$s\n"
                                .formatted(none, dirt, stone)
                        + ("  ...." + none + "\n").repeat(4));
        LevelLayout layout = empty.layout();
        for (int index = 0; index < slots.size(); index++) {
            Slot slot = slots.get(index);
            ThingType type = rules.thing(slot.thing());
            boolean hasState = slot.buffs().stream()
                    .anyMatch(buff -> rules.table().buff(buff).type() == Buff.Type.STATE);
            LegendEntry entry = slot.entry().with("seconds", hasState ? "forever" : "");
            layout = type.has(Behaviour.Hero.class) ? layout.with(new Tile(0, 0), cell -> cell.minus(0)) : layout;
            layout = canStand(type)
                    ? layout.with(new Tile(FIRST.x() + index, FIRST.y()), cell -> cell.plus(entry))
                    : layout;
        }
        return LevelReader.read(LEVEL_FILE, empty.with(layout).text(), rules);
    }
}
