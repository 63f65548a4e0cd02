package dev.emberfen.elements;

import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.BuffRow;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.TableBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Generates small random rule tables for property-based tests. */
public final class RandomTables {
    private RandomTables() {}

    /** Five states named as the usual links want them, two instants and a trait, with any recipes between them. */
    public static RuleTable of(long seed, int recipes) {
        return builder(new Random(seed), recipes).build();
    }

    public static TableBuilder builder(Random random, int recipes) {
        List<String> states = List.of("wet", "frozen", "poisoned", "burning", "steam");
        List<String> offerable = Stream.concat(states.stream(), Stream.of("gusted", "struck", "explosion"))
                .toList();
        List<String> holdable =
                Stream.concat(states.stream(), Stream.of("flammable")).toList();
        TableBuilder table = RuleTable.builder();
        for (String state : states) {
            BuffRow row = table.state(state)
                    .seconds(0.05 + random.nextDouble(3))
                    .stacking(List.of(Buff.Stacking.values()).get(random.nextInt(3)));
            if (random.nextInt(4) == 0) {
                row.then(offerable.get(random.nextInt(offerable.size())));
            }
        }
        offerable.subList(states.size(), offerable.size()).forEach(table::instant);
        table.trait("flammable");
        table.state("charged").seconds(1);
        for (int i = 0; i < recipes; i++) {
            String[] requires = some(holdable, random.nextInt(3), random);
            table.recipe("r" + i, offerable.get(random.nextInt(6)), random.nextInt(6))
                    .requires(requires)
                    .unless(some(holdable, random.nextInt(5) / 2, random))
                    .keeps(Arrays.stream(requires)
                            .filter(name -> random.nextInt(4) == 0)
                            .toArray(String[]::new))
                    .produces(some(offerable, random.nextInt(7) / 3, random));
        }
        return table;
    }

    private static String[] some(List<String> names, int count, Random random) {
        return random.ints(count, 0, names.size()).mapToObj(names::get).toArray(String[]::new);
    }
}
