package dev.emberfen.product.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.client.ui.picture.Emblems;
import dev.emberfen.game.client.ui.text.Translations;
import dev.emberfen.game.content.look.PackTexts;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.content.yaml.DataFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Fuzz targets for the readers of looks, icons and a pack's texts. */
interface LookTargets {
    Path PACK = Samples.ASSETS.campaign();

    private static void paintSkills(Path pack) {
        Rules rules = Samples.pack(pack).rules();
        Emblems emblems = new Emblems(rules);
        rules.skills()
                .values()
                .forEach(skill -> assertThat(
                                emblems.of(skill).painter().apply(32).getImage().getWidth())
                        .isEqualTo(32));
    }

    record LookFiles(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            String games = Samples.text(Files.readAllBytes(Samples.ASSETS.looks()));
            String own = "format: 1\nlooks:\n"
                    + games.substring(games.indexOf("  lightning:"), games.indexOf("# Looks that are made"));
            return List.of(
                    Samples.bytes(own),
                    Samples.bytes(
                            own
                                    + "  cold-fire: {like: flames, rim: null, flames: {colour: [own, dark]}, gains: [inherited, {shape: ring}]}\n"),
                    Samples.bytes(own + games.substring(games.indexOf("  flames:"), games.indexOf("  lightning:"))));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(pack.resolve("looks.yaml"), input);
            paintSkills(pack);
        }
    }

    record Icons(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            List<byte[]> seeds = new ArrayList<>();
            for (Path file : DataFiles.in(Samples.ASSETS.icons(), Pattern.compile(".*\\.svg"))) {
                seeds.add(Files.readAllBytes(file));
            }
            return seeds;
        }

        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(pack.resolve("icons/spark.svg"), input);
            paintSkills(pack);
        }
    }

    record Texts(Path pack) implements FuzzTarget {
        @Override
        public List<byte[]> seeds() throws IOException {
            return List.of(
                    Samples.bytes("name.storm=风暴\nname.live-wire=通电的导线\n"),
                    Samples.bytes("# a\nname.one : \\u4e00\\\nother=1\n"));
        }

        @Override
        public void use(byte[] input) throws IOException {
            Samples.write(pack.resolve("text/zh.properties"), input);
            new Translations(Samples.ASSETS, "zh")
                    .withNames(PackTexts.read(List.of(pack), new Findings()))
                    .name("Storm");
        }
    }
}
