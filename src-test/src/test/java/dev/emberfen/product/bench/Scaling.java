package dev.emberfen.product.bench;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.platform.Logs;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.product.support.Project;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures what ten times the usual level and table cost to read and to play. */
public final class Scaling {
    private static final int TICKS = 120;
    private static final int WARMING = 150;
    private static final int ROUNDS = 30;
    private static final com.sun.management.ThreadMXBean THREAD =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(double milliseconds, double allocated, double kept) {}

    private Scaling() {}

    public static void main(String[] arguments) throws IOException {
        Logs.silenceConsole();
        Pack campaign = Project.RELEASED;
        String sandbox = campaign.level("sandbox").source().text();
        Path file = Path.of("tiled.yaml");
        List<String> texts = List.of(tiled(sandbox, 1, 1), tiled(sandbox, 5, 2));
        List<Level> levels = texts.stream()
                .map(text -> LevelReader.read(file, text, campaign.rules()))
                .toList();
        levels.forEach(level -> System.out.println(
                level.terrain().tiles().size() + " tiles, " + level.placements().size() + " things"));
        compare("read a level", texts, text -> LevelReader.read(file, text, campaign.rules()));
        compare("start it", levels, Simulation::new);
        compare("start it and play 2 s", levels, Scaling::played);
        List<Path> tables = List.of(
                table(campaign.rules().table(), 1), table(campaign.rules().table(), 10));
        compare("read a table", tables, TableReader::read);
        compare("read and check it", tables, folder -> {
            RuleTable table = TableReader.read(folder);
            return List.of(table, TableCheck.of(table));
        });
    }

    private static Simulation played(Level level) {
        Simulation sim = new Simulation(level);
        IntStream.range(0, TICKS).forEach(tick -> sim.step(Command.STAND));
        return sim;
    }

    /** A level so many times across and down, with one hero, and without the ids and routes that tie a thing to one place. */
    private static String tiled(String level, int across, int down) {
        String world =
                level.substring(0, level.indexOf("\nsolution:") + 1).replaceAll(", (id: [\\w-]+|route: \\[[^]]*])", "");
        String grids = Pattern.compile("(?m)(?<=: \\|\n)(^  \\S+\n)+")
                .matcher(world)
                .replaceAll(grid -> Matcher.quoteReplacement(grid.group()
                        .lines()
                        .map(row -> "  " + row.strip().repeat(across) + "\n")
                        .collect(Collectors.joining())
                        .repeat(down)));
        int hero = grids.indexOf('@') + 1;
        return grids.substring(0, hero) + grids.substring(hero).replace('@', '.');
    }

    /** So many copies of a table's buffs and recipes, each under names of its own. */
    private static Path table(RuleTable usual, int copies) throws IOException {
        Path folder = Files.createTempDirectory("emberfen-scaling");
        folder.toFile().deleteOnExit();
        Pattern names = Pattern.compile(
                Stream.concat(usual.names().stream(), usual.recipes().stream().map(Recipe::name))
                        .collect(Collectors.joining("|", "(?<![\\w-])(", ")(?![\\w-])")));
        for (String name : List.of("buffs.csv", "recipes.csv")) {
            String[] parts =
                    Files.readString(Project.RELEASED.folder().resolve(name)).split("(?<=\n)", 2);
            String rows = IntStream.range(0, copies)
                    .mapToObj(copy -> names.matcher(parts[1]).replaceAll("$1-" + copy))
                    .collect(Collectors.joining());
            Files.writeString(folder.resolve(name), parts[0] + rows).toFile().deleteOnExit();
        }
        return folder;
    }

    private static <T> void compare(String name, List<T> inputs, Function<T, Object> work) {
        for (int round = 0; round < WARMING; round++) {
            inputs.forEach(input -> requireNonNull(work.apply(input)));
        }
        Cost usual = cost(inputs.get(0), work);
        Cost large = cost(inputs.get(1), work);
        System.out.printf(
                Locale.ROOT,
                "%-22s time %.2f to %.2f ms (x%.1f), allocated %.0f to %.0f KB (x%.1f), kept %.0f to %.0f KB (x%.1f)%n",
                name,
                usual.milliseconds(),
                large.milliseconds(),
                large.milliseconds() / usual.milliseconds(),
                usual.allocated() / 1e3,
                large.allocated() / 1e3,
                large.allocated() / usual.allocated(),
                usual.kept() / 1e3,
                large.kept() / 1e3,
                large.kept() / usual.kept());
    }

    /** The time is the thread's own, and the least of some rounds, so that other work on the machine hardly counts. */
    private static <T> Cost cost(T input, Function<T, Object> work) {
        long fastest = Long.MAX_VALUE;
        long allocated = 0;
        List<Object> results = new ArrayList<>();
        long before = GameMemory.heap();
        for (int round = 0; round < ROUNDS; round++) {
            long start = THREAD.getCurrentThreadCpuTime();
            allocated = THREAD.getCurrentThreadAllocatedBytes();
            results.add(work.apply(input));
            allocated = THREAD.getCurrentThreadAllocatedBytes() - allocated;
            fastest = Math.min(fastest, THREAD.getCurrentThreadCpuTime() - start);
        }
        return new Cost(fastest / 1e6, (double) allocated, (double) (GameMemory.heap() - before) / results.size());
    }
}
