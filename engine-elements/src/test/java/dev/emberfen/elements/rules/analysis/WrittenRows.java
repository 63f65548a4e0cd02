package dev.emberfen.elements.rules.analysis;

import dev.emberfen.elements.RandomTables;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Random recipes with alternatives, both orders and layers, and a plain reading of them that spells nothing out. */
record WrittenRows(List<Written> rows) {
    private static final List<String> STATES = List.of("wet", "frozen", "poisoned", "burning", "steam");
    private static final List<String> HOLDABLE = List.of("wet", "frozen", "poisoned", "burning", "steam", "flammable");
    private static final List<String> OFFERABLE =
            List.of("wet", "frozen", "poisoned", "burning", "steam", "gusted", "struck");

    record Written(
            String name,
            String incoming,
            int priority,
            int layer,
            List<List<String>> requires,
            List<String> unless,
            List<String> keeps,
            List<String> produces,
            boolean bothWays) {}

    /** What fired, and then the states left and the instants that happened. */
    record Outcome(List<String> fired, List<String> left) {}

    static WrittenRows of(long seed, int count) {
        Random random = new Random(seed);
        List<Written> rows = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boolean bothWays = random.nextInt(4) == 0;
            List<List<String>> requires = new ArrayList<>();
            for (int slot = bothWays ? 1 : random.nextInt(3); slot > 0; slot--) {
                requires.add(some(bothWays ? STATES : HOLDABLE, 1 + random.nextInt(3), random));
            }
            if (bothWays && random.nextInt(4) == 0) {
                requires.add(List.of("flammable"));
            }
            rows.add(new Written(
                    "r" + i,
                    OFFERABLE.get(random.nextInt(bothWays ? 5 : 6)),
                    random.nextInt(4),
                    random.nextInt(2),
                    requires,
                    some(HOLDABLE, random.nextInt(5) / 3, random),
                    requires.stream()
                            .flatMap(List::stream)
                            .filter(name -> random.nextInt(5) == 0)
                            .toList(),
                    some(OFFERABLE, random.nextInt(7) / 3, random),
                    bothWays));
        }
        return new WrittenRows(rows);
    }

    private static List<String> some(List<String> names, int count, Random random) {
        return random.ints(count, 0, names.size()).mapToObj(names::get).toList();
    }

    RuleTable table(long seed) {
        TableBuilder table = RandomTables.builder(new Random(seed), 0);
        for (Written row : rows) {
            table.recipe(row.name, row.incoming, row.priority)
                    .layer(row.layer)
                    .bothWays(row.bothWays)
                    .requires(row.requires.stream()
                            .map(either -> String.join("|", either))
                            .toArray(String[]::new))
                    .unless(row.unless.toArray(String[]::new))
                    .keeps(row.keeps.toArray(String[]::new))
                    .produces(row.produces.toArray(String[]::new));
        }
        return table.build();
    }

    Outcome offer(String offered, List<String> has) {
        Set<String> held = new HashSet<>(has);
        List<String> fired = new ArrayList<>();
        List<String> happened = new ArrayList<>();
        Deque<String> queue = new ArrayDeque<>(List.of(offered));
        List<Written> inOrder = rows.stream()
                .sorted(Comparator.comparingInt(Written::priority).thenComparingInt(row -> -row.layer))
                .toList();
        while (!queue.isEmpty()) {
            String buff = queue.remove();
            Set<String> before = Set.copyOf(held);
            Optional<Written> match = inOrder.stream()
                    .filter(row -> fire(row, buff, new HashSet<>(before), new ArrayDeque<>()))
                    .findFirst();
            if (match.isEmpty()) {
                (STATES.contains(buff) ? held : happened).add(buff);
            } else if (fired.size() == 32) {
                break;
            } else {
                fired.add(match.get().name);
                fire(match.get(), buff, held, queue);
            }
        }
        return new Outcome(
                fired,
                Stream.concat(held.stream().filter(STATES::contains), happened.stream())
                        .sorted()
                        .toList());
    }

    private static boolean fire(Written row, String buff, Set<String> held, Deque<String> queue) {
        if (row.incoming.equals(buff)) {
            List<String> found = row.requires.stream()
                    .flatMap(either -> either.stream().filter(held::contains).limit(1))
                    .toList();
            if (found.size() < row.requires.size() || row.unless.stream().anyMatch(held::contains)) {
                return false;
            }
            found.stream()
                    .filter(name -> STATES.contains(name) && !row.keeps.contains(name))
                    .forEach(held::remove);
        } else {
            boolean swaps = row.bothWays
                    && row.requires.get(0).contains(buff)
                    && held.contains(row.incoming)
                    && (row.requires.size() == 1 || held.contains("flammable"))
                    && row.unless.stream()
                            .map(name -> name.equals(buff) ? row.incoming : name.equals(row.incoming) ? buff : name)
                            .noneMatch(held::contains);
            if (!swaps) {
                return false;
            }
            held.remove(row.incoming);
            Stream.of(buff).filter(row.keeps::contains).forEach(queue::add);
        }
        queue.addAll(row.produces);
        return true;
    }
}
