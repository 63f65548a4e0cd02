package dev.emberfen.game.client.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.texture.Texture2D;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.look.IconFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IconTest {
    private static List<Integer> alphas(Texture2D texture) {
        ByteBuffer pixels = texture.getImage().getData(0);
        return IntStream.range(0, pixels.limit() / 4)
                .mapToObj(i -> pixels.get(4 * i + 3) & 0xff)
                .toList();
    }

    /** Those of the screens, and those of the game's looks. */
    private static Stream<Path> usedFiles() {
        return Stream.concat(
                        Stream.of(Icon.values()).map(Icon::file),
                        TestLevels.RULES.looks().named().values().stream()
                                .flatMap(look -> Stream.of(look.icon(), look.missileIcon()))
                                .filter(Objects::nonNull)
                                .map(IconFile::file))
                .distinct();
    }

    @Test
    void goingOnFromARuneMeetsThemAll() {
        assertThat(Stream.iterate(Rune.of(1), Rune::next).limit(Rune.COUNT).map(rune -> alphas(rune.paint(24))))
                .doesNotHaveDuplicates();
    }

    @Test
    void theFolderHasAFileForEachIconAndNoOther() throws IOException {
        try (Stream<Path> files = Files.list(Icon.FLAME.file().getParent())) {
            assertThat(files.filter(file -> file.toString().endsWith(".svg")))
                    .hasSameElementsAs(usedFiles().toList());
        }
    }

    @Test
    void eachIconIsADifferentSolidShapeOnAClearGround() {
        assertThat(usedFiles().map(file -> alphas(Icon.paint(Icon.load(file), 48))))
                .doesNotHaveDuplicates()
                .allSatisfy(alphas -> assertThat(alphas).hasSize(48 * 48).contains(0, 255));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 75, 300})
    void theDiamondCoversHalfOfItsSquareAtAnySize(int size) {
        assertThat(alphas(Icon.DIAMOND.paint(size)).stream()
                        .mapToDouble(alpha -> alpha / 255.0)
                        .average()
                        .orElseThrow())
                .isBetween(0.49, 0.51);
    }

    @Test
    void aRuneDependsOnlyOnItsSeed() {
        assertThat(alphas(Rune.of(1).paint(32)))
                .isEqualTo(alphas(Rune.of(1).paint(32)))
                .isNotEqualTo(alphas(Rune.of(2).paint(32)));
    }

    @Test
    void aDamagedFileIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("flame.svg"), "<svg");
        assertThatThrownBy(() -> Icon.load(file)).hasMessage(file + ": error: this is not an SVG picture");
    }
}
