package dev.emberfen.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.feature.windfall.WindfallTables;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.workshop.files.NewFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rounds of Windfall for tests, from its own pack or from a copy with other tables. */
public final class TestArenas {
    public static final Pack PACK = Pack.read(Assets.find().windfall(), Assets.find(), Features.ALL, new Findings());
    public static final WindfallTables TABLES =
            PACK.rules().data(WindfallTables.class).orElseThrow();

    private TestArenas() {}

    public static Path copy(Path folder) {
        NewFiles.copy(Assets.find().windfall(), folder);
        return folder;
    }

    public static void edit(Path file, String pattern, String with) throws IOException {
        assertThat(Files.readString(file)).containsPattern(pattern);
        Files.writeString(file, Files.readString(file).replaceFirst(pattern, with));
    }
}
