package dev.emberfen.product.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the checkout's assets and fixtures, and makes copies for tests to change. */
public final class Project {
    public static final Assets ASSETS = Assets.find();
    public static final Path ROOT = ASSETS.folder().getParent();
    public static final Path FORMAT_1 = ROOT.resolve("src-test/fixtures/format-1");
    public static final Pack CAMPAIGN = pack(ASSETS.campaign());

    /** The campaign as first released, which never changes: for a test that needs one level's details. */
    public static final Pack RELEASED = pack(FORMAT_1.resolve("released/campaign"));

    private Project() {}

    public static Pack pack(Path folder) {
        return Pack.read(folder, ASSETS, Features.ALL, new Findings());
    }

    /** A new pack as the first release made it, with its own copy of the rules and things, for a test that edits those. */
    public static Path newStandalonePack(Path folder) throws IOException {
        copy(ASSETS.starter(), folder);
        edit(folder.resolve(Pack.MANIFEST), "extends: emberfen\n", "");
        for (String file : List.of("buffs.csv", "recipes.csv", "reactions.csv", Pack.THINGS)) {
            Files.copy(RELEASED.folder().resolve(file), folder.resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
        return folder;
    }

    public static Path copyOfReleased(Path into) throws IOException {
        return copy(RELEASED.folder(), into.resolve("pack"));
    }

    /** Copies the assets, with the released campaign in place of the present one. */
    static void copyAssetsWithReleasedCampaign(Path to) throws IOException {
        try (Stream<Path> parts = Files.list(ASSETS.folder())) {
            for (Path part : parts.toList()) {
                copy(part.equals(ASSETS.campaign()) ? RELEASED.folder() : part, to.resolve(part.getFileName()));
            }
        }
    }

    /** The id of a level that ships, for a test to which any level will do. */
    public static String anyLevel() {
        return CAMPAIGN.levelIds().get(0);
    }

    /** Copies a file, or a folder with all that is in it. */
    public static Path copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.toAbsolutePath().getParent());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }

    /** The fenced blocks of one language in a Markdown page. */
    public static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** Changes some text in a file, which must be there. */
    public static void edit(Path file, String from, String to) throws IOException {
        assertThat(file).content().contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }
}
