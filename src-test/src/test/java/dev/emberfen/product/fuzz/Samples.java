package dev.emberfen.product.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackFiles;
import dev.emberfen.game.content.sound.SoundPatch;
import dev.emberfen.game.content.sound.Sounds;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives the fuzz targets valid files to start from: those that ship, and the fixtures. */
final class Samples {
    static final Assets ASSETS = Assets.find();
    static final Path OIL = ASSETS.examples().resolve("oil");
    static final Path FORMAT_1 = ASSETS.folder().resolveSibling("src-test/fixtures/format-1");
    static final Pack CAMPAIGN = pack(ASSETS.campaign());
    static final Pack WINDFALL = pack(ASSETS.windfall());

    static final Set<SoundPatch> SOUNDS =
            Set.copyOf(Sounds.read(ASSETS.sounds(), Features.ALL).effects());

    private Samples() {}

    static Pack pack(Path folder) {
        return Pack.read(folder, ASSETS, Features.ALL, new Findings());
    }

    static Path copy(Path pack, Path into) throws IOException {
        for (Path file : PackFiles.of(pack)) {
            write(into.resolve(pack.relativize(file)), Files.readAllBytes(file));
        }
        return into;
    }

    static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    static List<byte[]> yamlIn(Path... folders) throws IOException {
        List<byte[]> all = new ArrayList<>();
        for (Path folder : folders) {
            for (Path file : DataFiles.in(folder, Pattern.compile(".*\\.yaml"))) {
                all.add(Files.readAllBytes(file));
            }
        }
        return all;
    }

    /** One character for each byte, so that any input can be edited as text and come back unchanged. */
    static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    static byte[] bytes(String text) {
        return text.getBytes(ISO_8859_1);
    }
}
