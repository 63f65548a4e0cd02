package dev.emberfen.product.fuzz;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.TableCheck;
import dev.emberfen.elements.rules.analysis.Trial;
import dev.emberfen.elements.rules.io.TableReader;
import dev.emberfen.game.content.bench.BenchCase;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackTables;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.solver.verify.BenchRun;
import dev.emberfen.product.support.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fuzz targets for the readers of the tables, in CSV files or a workbook, of {@code things.yaml} and of {@code bench.yaml}. */
interface RuleTargets {
    record Tables(Path folder) implements FuzzTarget {
        private static final List<String> FILES = List.of("buffs.csv", "recipes.csv", "reactions.csv");
        private static final Path USUAL = Samples.ASSETS.campaign();
        private static final String SHORT_FORMS = """
                === buffs.csv
                buff,kind,seconds,then,allow,# why
                # states
                wet,state,2,#dry
                #dry
                hot,state,1,wet,unused-buff
                === recipes.csv
                name,incoming,priority,requires,keeps,produces,both-ways,allow
                boil,hot,1,wet|#dry,#dry,,yes,one-sided+shadowed
                === reactions.csv
                name,has,add,expect
                dries,,hot+wait 3.5,#dry
                """;

        @Override
        public List<byte[]> seeds() throws IOException {
            String recipes = Samples.text(FileBundle.of(USUAL, List.of("recipes.csv")));
            return List.of(
                    FileBundle.of(USUAL, FILES),
                    FileBundle.of(USUAL, List.of("buffs.csv")),
                    Samples.bytes(SHORT_FORMS),
                    Samples.bytes(recipes.replace(',', ';').replaceFirst("\n", "\nsep=;\r\n\"A title\"\r\n")));
        }

        @Override
        public void use(byte[] input) throws IOException {
            FileBundle.unpack(input, FILES, USUAL, folder);
            Findings findings = new Findings();
            RuleTable table = TableReader.readWhatIsValid(folder, findings);
            TableCheck.of(table);
            TableReader.readReactions(folder, table, findings).forEach(test -> Trial.failureOf(table, test));
            findings.failOnErrors();
        }
    }

    /** An input is a whole workbook, or a bundle of the files inside one. */
    record TablesInWorkbook(Path folder) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            byte[] saved = Files.readAllBytes(Workbooks.FIXTURES.resolve("libreoffice.xlsx"));
            byte[] small = Workbooks.of(
                    "buffs",
                    "buff,seconds\nwet,2",
                    "recipes",
                    "name,incoming,priority,requires,produces\nr,wet,1,wet,");
            return List.of(small, FileBundle.of(Workbooks.parts(saved)), FileBundle.of(Workbooks.parts(small)));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Files.write(
                    folder.resolve("tables.xlsx"),
                    Samples.text(input).startsWith("===") ? ContainerFormats.zip(FileBundle.files(input)) : input);
            Findings findings = new Findings();
            PackTables tables = PackTables.of(folder, Samples.ASSETS);
            RuleTable table = tables.whatIsValid(findings);
            tables.check(table);
            tables.tests(table, findings).forEach(test -> Trial.failureOf(table, test));
            findings.failOnErrors();
        }
    }

    record ArcadeTables(Path folder) implements FuzzTarget {
        private static final List<String> FILES = List.of("props.csv", "spawners.csv", "tiers.csv", Pack.THINGS);

        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>();
            for (String file : FILES) {
                seeds.add(FileBundle.of(Samples.ASSETS.windfall(), List.of(file)));
            }
            return seeds;
        }

        @Override
        public void use(byte[] input) throws IOException {
            FileBundle.unpack(input, FILES, Samples.ASSETS.windfall(), folder);
            Level level = Pack.read(
                            folder,
                            Samples.ASSETS,
                            Features.ALL,
                            Samples.WINDFALL.rules().table())
                    .level("endless");
            new PackCheck(Samples.ASSETS, Features.ALL, new Findings()).level(level);
            ContentExerciser.play(Simulation.seeded(level, Arrays.hashCode(input)), 150);
        }
    }

    record BenchTests(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(Files.readAllBytes(Samples.FORMAT_1.resolveSibling("bench/format-1.yaml")));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Files.write(pack.resolve(BenchCase.FILE), input);
            Findings findings = new Findings();
            Rules rules = Samples.CAMPAIGN.rules();
            BenchCase.read(pack, rules, findings).stream().limit(2).forEach(test -> BenchRun.failureOf(test, rules));
            findings.failOnErrors();
        }
    }

    final class Things implements FuzzTarget {
        private static final String ADDITIONS = """
        format: 1
        elements:
          juice: {kind: dose, bands: [flat, live], colour: ffe23a}
          light: {kind: signed, bands: [dark, dim, bright], colour: ["223355", ffffcc]}
        links: {live: struck, dark: oily, cold: null}
        ground:
          ford: {colour: "112233"}
          tar: {letter: t, like: dirt, colour: 2b2333, holds: slick}
        defaults:
          while: {wet: [{relay: {element: juice, reach: 1.2}}], oily: [{speed: 0.5}, {heal: 1}]}
        skills:
          spark: {reach: 4, hit: {juice: 100, reach: 0.6}}
          grease: {reach: 4, offer: {buff: oily, reach: 1}}
          lob: {reach: 6, fires: blob, offer: oily}
        things:
          water: {like: water, senses: [inherited, juice], while: {wet: [inherited, default]}}
          hero: {like: hero, senses: [inherited, {element: light, gain: 2}, juice]}
          coil: {like: fountain, body: {box: 0.5}, behaviour: {spout: {hit: {water: null, juice: 50, light: -9}}}}
          blob: {like: firebolt}
          slick: {traits: [cloaked], while: {cloaked: [{offer: {buff: oily, reach: 0.7}}]}}
        """;
        private final Path folder;
        private final RuleTable table =
                PackTables.of(Samples.OIL, Samples.ASSETS).table(new Findings());

        Things(Path folder) {
            this.folder = folder;
        }

        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(
                    Files.readAllBytes(Samples.OIL.resolve(Pack.THINGS)),
                    Files.readAllBytes(Samples.FORMAT_1.resolve(Pack.THINGS)),
                    Samples.bytes(ADDITIONS));
        }

        /** Each thing is offered a buff, so that its effects are carried out. */
        @Override
        public void use(byte[] input) throws IOException {
            Files.write(folder.resolve(Pack.THINGS), input);
            Simulation sim = new Simulation(ContentExerciser.zoo(
                    Pack.read(folder, Samples.ASSETS, Features.ALL, table).rules()));
            List<Buff> offers = table.buffs().stream()
                    .filter(buff -> buff.type() != Buff.Type.TRAIT)
                    .toList();
            sim.things().forEach(thing -> sim.offer(thing, offers.get((thing.id() + input.length) % offers.size())));
            ContentExerciser.play(sim, 33);
        }
    }
}
