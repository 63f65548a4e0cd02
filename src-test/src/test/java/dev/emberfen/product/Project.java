package dev.emberfen.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the checkout's files are, and copies of the campaign for tests to change. */
final class Project {
    static final Assets ASSETS = Assets.find();
    static final Path ROOT = ASSETS.folder().getParent();
    static final Path FORMAT_1 = ROOT.resolve("src-test/fixtures/format-1");
    static final Pack CAMPAIGN = pack(ASSETS.campaign());

    private Project() {}

    static Pack pack(Path folder) {
        return Pack.read(folder, ASSETS, Features.ALL, new Findings());
    }

    static Path copyOfCampaign(Path into) throws IOException {
        return copy(ASSETS.campaign(), into.resolve("pack"));
    }

    /** Copies a file, or a folder with all that is in it. */
    static Path copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.toAbsolutePath().getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }

    /** The fenced blocks of one language in a Markdown page. */
    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Changes some text in a file, which must be there. */
    static void edit(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }
}
