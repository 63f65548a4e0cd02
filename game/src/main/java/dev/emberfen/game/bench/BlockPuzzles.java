package dev.emberfen.game.bench;

import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Makes the benchmark's small puzzles of blocks and plates. Each starts solved and is pulled apart, so it can be won.
 * The same number always gives the same puzzle.
 */
final class BlockPuzzles {
    static final int COUNT = 20;
    private static final int WIDTH = 7;
    private static final int DEPTH = 6;
    private static final int PILLARS = 7;
    private static final int PULLS = 60;
    private static final int TRIES = 200;
    /** The gate is east of this tile of the room, and the exit beyond it. */
    private static final Tile DOOR = new Tile(WIDTH, 3);

    private final Random random;
    private final List<Tile> floor = new ArrayList<>();
    private final List<Tile> plates = new ArrayList<>();
    private final List<Tile> blocks = new ArrayList<>();
    private Tile hero = DOOR;

    private BlockPuzzles(int blockCount, Random random) {
        this.random = random;
        for (int y = 1; y <= DEPTH; y++) {
            for (int x = 1; x <= WIDTH; x++) {
                floor.add(new Tile(x, y));
            }
        }
        floor.remove(DOOR);
        Collections.shuffle(floor, random);
        floor.subList(0, PILLARS).clear();
        plates.addAll(floor.subList(0, blockCount));
        blocks.addAll(plates);
        floor.add(DOOR);
    }

    /** From 0 to {@link #COUNT} - 1, with two to four blocks. Of many tries it is the one pulled furthest apart. */
    static String text(int number) {
        Random random = new Random(number);
        return Stream.generate(() -> new BlockPuzzles(2 + number * 3 / COUNT, random).pulledApart())
                .limit(TRIES)
                .max(Comparator.comparingInt(BlockPuzzles::distance))
                .orElseThrow()
                .text();
    }

    private BlockPuzzles pulledApart() {
        for (int pull = 0; pull < PULLS; pull++) {
            int block = random.nextInt(blocks.size());
            Direction way = Direction.ALL.get(random.nextInt(Direction.ALL.size()));
            Tile to = blocks.get(block).next(way);
            if (reachable().contains(to) && isFree(to.next(way))) {
                blocks.set(block, to);
                hero = to.next(way);
            }
        }
        return this;
    }

    private boolean isFree(Tile tile) {
        return floor.contains(tile) && !blocks.contains(tile);
    }

    private List<Tile> reachable() {
        List<Tile> reached = new ArrayList<>(List.of(hero));
        for (int index = 0; index < reached.size(); index++) {
            for (Direction way : Direction.ALL) {
                Tile next = reached.get(index).next(way);
                if (isFree(next) && !reached.contains(next)) {
                    reached.add(next);
                }
            }
        }
        return reached;
    }

    /** The pushes that it takes at the very least; none if anything stands on a plate. */
    private int distance() {
        return plates.contains(hero) || !Collections.disjoint(plates, blocks)
                ? 0
                : blocks.stream()
                        .mapToInt(block -> plates.stream()
                                .mapToInt(plate -> Math.abs(plate.x() - block.x()) + Math.abs(plate.y() - block.y()))
                                .min()
                                .orElseThrow())
                        .sum();
    }

    private String text() {
        Tile gate = DOOR.next(Direction.EAST);
        Tile exit = gate.next(Direction.EAST);
        StringBuilder ground = new StringBuilder();
        StringBuilder things = new StringBuilder();
        for (int y = 0; y <= DEPTH + 1; y++) {
            ground.append("\n  ");
            things.append("\n  ");
            for (int x = 0; x <= exit.x(); x++) {
                Tile tile = new Tile(x, y);
                ground.append(floor.contains(tile) || tile.equals(gate) || tile.equals(exit) ? 's' : '#');
                things.append(
                        tile.equals(hero)
                                ? '@'
                                : tile.equals(gate)
                                        ? 'G'
                                        : tile.equals(exit)
                                                ? 'E'
                                                : blocks.contains(tile) ? 'B' : plates.contains(tile) ? '_' : '.');
            }
        }
        return "format: 1\nname: Blocks\nground: |" + ground + "\nthings: |" + things + """

                legend:
                  B: block
                  _: {thing: plate, sends: weight}
                  G: {thing: gate, opens: weight, facing: east}
                """;
    }
}
