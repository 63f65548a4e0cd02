package dev.emberfen.product.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.edit.LegendEntry;
import dev.emberfen.game.content.edit.LevelText;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.LevelReader;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.save.SaveSlot;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.workshop.files.Drafts;
import dev.emberfen.game.workshop.files.Heightmap;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.RawFormat;
import dev.emberfen.game.workshop.files.TerrainLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fuzz targets for the readers of levels, scripts, drafts and heightmaps. */
interface LevelTargets {
    Path FILE = Path.of("level.yaml");

    record Levels() implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return Samples.yamlIn(Samples.FORMAT_1.resolve("released/campaign/levels"));
        }

        @Override
        public void use(byte[] input) {
            Level level = LevelReader.read(FILE, new String(input, UTF_8), Samples.CAMPAIGN.rules());
            new PackCheck(Samples.ASSETS, Features.ALL, new Findings()).level(level);
            ContentExerciser.play(new Simulation(level), 18);
        }
    }

    /** An input is a step to a line, as the solution of one small level. */
    record Scripts() implements FuzzTarget {
        private static final String LEVEL = """
                format: 1
                ground: [ggggg#g, ggggggg, gggggwg, gggiif.]
                things: ["t.....E", ".bc.p.G", "f.@.s..", "..o...."]
                legend:
                  t: tree
                  f: campfire
                  o: boulder
                  b: {thing: branch, id: stick}
                  c: {thing: crate, id: box}
                  s: {thing: sheep, id: ewe}
                  p: {thing: plate, sends: open}
                  G: {thing: gate, opens: open}
                skills: [flame, frost]
                solution:
                """;

        @Override
        public List<byte[]> seeds() {
            return Stream.of(
                            "lift stick\nstrike 0,2\nthrow ewe\nwait until calm\n",
                            "walk 1,2\npush north 2\ndrop 3,1\nwalk 6,0\n",
                            "cast flame box\nwait 0.2\nexpect gone 2,1\nexpect lost\n",
                            "expect blocked 6,3\nwait until not open\nwait until ewe at 4,2\nexpect defeat\n")
                    .map(Samples::bytes)
                    .toList();
        }

        @Override
        public void use(byte[] input) {
            String steps = new String(input, UTF_8)
                    .lines()
                    .map(step -> "  - " + step + "\n")
                    .collect(Collectors.joining());
            Level level = LevelReader.read(FILE, LEVEL + steps, Samples.CAMPAIGN.rules());
            level.solution().ifPresent(script -> ContentExerciser.follow(level, script, 120));
        }
    }

    /** A draft is taken up by the editor, which then changes its text. */
    record UnsavedWork(Path home) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = Samples.yamlIn(Samples.ASSETS.starter().resolve("levels"));
            seeds.add(Files.readAllBytes(Samples.FORMAT_1.resolve("draft.txt")));
            seeds.add(Samples.bytes(Scripts.LEVEL + "  - walk 1,2\n"));
            seeds.add(Samples.bytes(
                    "{format: 1, ground: &g [gg, ii], things: [\"@a\", bE], legend: {a: &c [crate], b: *c}}\n"));
            return seeds;
        }

        @Override
        public void use(byte[] input) throws IOException {
            Path file = home.resolve(FILE);
            DataFiles.in(home.resolve("drafts"), Pattern.compile(".*"))
                    .forEach(old -> old.toFile().delete());
            Samples.write(home.resolve("drafts").resolve(SaveSlot.byPath(file) + ".yaml"), input);
            LevelDocument document =
                    new LevelDocument(file, Samples.CAMPAIGN.rules(), new Drafts(new UserHome(home), Assets.find()));
            LevelText text = document.text().resized(Direction.WEST, 1);
            text.with(text.layout()
                            .with(new Tile(0, 0), cell -> cell.withHeight(2).plus(LegendEntry.of("pot"))))
                    .withText("name", "Another")
                    .withScript("traps", "trap", List.of("expect lost"))
                    .withSolution(List.of("wait 1"))
                    .with("needs", "");
        }
    }

    /** An input is a whole file, or a bundle of a PNG's chunks. */
    record Heightmaps(Path folder) implements FuzzTarget {
        private static final Tile SIZE = new Tile(5, 4);

        @Override
        public List<byte[]> seeds() throws IOException {
            byte[] slope = new byte[2 * 9 * 9];
            IntStream.range(0, slope.length / 2).forEach(at -> slope[2 * at + 1] = (byte) (at % 9 * 20));
            return List.of(
                    slope,
                    ContainerFormats.png(ContainerFormats.pngChunks(8, 8, 8, 0, 1)),
                    FileBundle.of(ContainerFormats.pngChunks(6, 4, 16, 0, 2)),
                    FileBundle.of(ContainerFormats.pngChunks(6, 4, 8, 6, 4)),
                    FileBundle.of(ContainerFormats.pngChunks(8, 8, 8, 3, 1)));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Map<String, byte[]> chunks = FileBundle.files(input);
            Path file = Files.write(folder.resolve("heights"), chunks.isEmpty() ? input : ContainerFormats.png(chunks));
            Heightmap map = Heightmap.read(
                    file, new RawFormat.FormatHints(Optional.empty(), Optional.empty(), Optional.empty(), SIZE));
            String text = TerrainLevel.of(map, FILE, SIZE, Heightmap.DEFAULT_TOP);
            try {
                new Simulation(LevelReader.read(FILE, text, Samples.CAMPAIGN.rules())).step(Command.STAND);
            } catch (InvalidInputException refused) {
                throw new AssertionError("a heightmap made a level that does not open", refused);
            }
        }
    }
}
