package dev.emberfen.product.fuzz;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackZip;
import dev.emberfen.game.platform.UserHome;
import dev.emberfen.game.session.flow.Campaign;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Fuzz targets for the readers of {@code pack.yaml} and of zipped packs. */
interface PackTargets {
    private static void open(Pack pack) {
        Findings findings = new Findings();
        Campaign.of(pack, findings).all().forEach(level -> new Simulation(level).step(Command.STAND));
        findings.failOnErrors();
    }

    record Manifests(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(Files.readAllBytes(Samples.OIL.resolve(Pack.MANIFEST)), Samples.bytes("""
                            format: 1
                            name: A
                            extends: emberfen
                            chapters:
                              - {name: B, theme: fen, levels: [one-jar.yaml]}
                            extras: []
                            ending: oil-and-water
                            """));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Files.write(pack.resolve(Pack.MANIFEST), input);
            open(Samples.pack(pack));
        }
    }

    /** An input is a whole zip file, or a bundle of its entries. */
    record Zips(Path folder) implements FuzzTarget {
        private static final String PACK = """
                === top/pack.yaml
                {format: 1, name: A, chapters: [{name: B, levels: [a]}]}
                === top/buffs.csv
                buff
                === top/recipes.csv
                name,incoming,priority,requires,produces
                === top/things.yaml
                {format: 1, things: {hero: {behaviour: hero, body: {round: 0.5}}}}
                === top/levels/a.yaml
                {format: 1, ground: g, things: "@"}
                === top/models/b.glb
                """;

        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(Samples.bytes(PACK), ContainerFormats.zip(FileBundle.files(Samples.bytes(PACK))));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Path zip = Files.write(
                    folder.resolve("pack.zip"),
                    Samples.text(input).startsWith("===") ? ContainerFormats.zip(FileBundle.files(input)) : input);
            open(Samples.pack(PackZip.unpack(zip, new UserHome(folder))));
        }
    }
}
