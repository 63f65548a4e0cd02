package dev.emberfen.game.workshop.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackDefinitions;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.workshop.files.NewFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundCheckerTest {
    @TempDir
    Path folder;

    private void finish(BackgroundChecker checker) throws InterruptedException {
        checker.check(folder, Optional.of(Pack.read(folder, Assets.find(), Features.ALL, new Findings())));
        for (int waited = 0; waited < 6000 && !checker.levels().isFinished(); waited++) {
            Thread.sleep(10);
        }
        assertThat(checker.levels().isFinished()).isTrue();
    }

    @Test
    void itNamesTheThingThatChangedAndTheExtraThatThisBroke() throws IOException, InterruptedException {
        new NewFiles(Assets.find()).pack(folder, "Mine");
        Files.writeString(folder.resolve("pack.yaml"), "\nextras: [yard]\n", StandardOpenOption.APPEND);
        Files.writeString(
                folder.resolve("levels/yard.yaml"),
                "format: 1\nground: ggg\nthings: \"@rE\"\nlegend: {r: rubble}\nsolution: [\"walk 2,0\"]\n");
        try (BackgroundChecker checker = new BackgroundChecker(Assets.find())) {
            finish(checker);
            assertThat(checker.levels().failures()).isEmpty();
            assertThat(checker.redefined()).isEmpty();

            Path things = folder.resolve("things.yaml");
            Files.writeString(things, "  rubble: {like: rubble, body: {box: [1, 2]}}\n", StandardOpenOption.APPEND);
            finish(checker);
            assertThat(checker.redefined())
                    .extracting(PackDefinitions.DefinitionChange::name)
                    .containsExactly("rubble");
            assertThat(checker.levels().failures())
                    .singleElement()
                    .extracting(BackgroundChecker.Failure::name, BackgroundChecker.Failure::isRegression)
                    .containsExactly("yard", true);
        }
    }
}
