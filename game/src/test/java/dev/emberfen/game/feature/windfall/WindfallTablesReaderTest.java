package dev.emberfen.game.feature.windfall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberfen.elements.core.Findings;
import dev.emberfen.game.TestArenas;
import dev.emberfen.game.content.check.PackCheck;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.feature.Features;
import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests Windfall's built-in tables, and the errors for bad rows. */
class WindfallTablesReaderTest {
    @TempDir
    Path scratch;

    @Test
    void theTablesHaveWhatTheDesignAsksFor() {
        WindfallTables tables = TestArenas.TABLES;
        assertThat(Stream.of(WindfallTables.Group.values())
                        .map(group -> tables.props().stream()
                                .filter(prop -> prop.group() == group)
                                .count()))
                .containsExactly(6L, 3L, 3L, 6L, 2L);
        assertThat(tables.props())
                .extracting(prop -> TestArenas.PACK.rules().thing(prop.thing()).models())
                .doesNotHaveDuplicates();
        assertThat(Stream.of(WindfallTables.Side.values())
                        .map(side -> tables.spawners().stream()
                                .filter(each -> each.side() == side)
                                .count()))
                .containsExactly(8L, 6L, 6L);
        assertThat(Stream.of(WindfallTables.Pace.values())
                        .map(pace -> tables.spawners().stream()
                                .filter(each -> each.pace() == pace)
                                .count()))
                .containsExactly(8L, 4L, 8L);
        assertThat(IntStream.of(0, 99, 100, 899, 900, 5000).map(tables::tierAt)).containsExactly(0, 0, 1, 8, 9, 9);
        for (int index = 1; index < 10; index++) {
            WindfallTables.Tier tier = tables.tier(index);
            assertThat(tier.speed()).isCloseTo(1 + index / 10f, within(1e-5f));
            assertThat(tier.share(WindfallTables.Category.HELPFUL))
                    .isLessThan(tables.tier(index - 1).share(WindfallTables.Category.HELPFUL));
            assertThat(tier.share(WindfallTables.Category.HARMFUL))
                    .isGreaterThan(tables.tier(index - 1).share(WindfallTables.Category.HARMFUL));
            assertThat(tier.share(WindfallTables.Category.RANDOM)
                            > 2 * tables.tier(0).share(WindfallTables.Category.RANDOM))
                    .isEqualTo(tier.points() >= 400 && tier.points() < 600);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            props.csv    | 3,apple               | 3,aple            | 4  | did you mean "apple"
            props.csv    | 3,apple               | 3,tree            | 4  | behaviour: prop
            props.csv    | 3,apple               | 2,apple           | 4  | already on line 3
            props.csv    | apple,1               | apple,6           | 4  | 5 for a gamble
            props.csv    | score 10              | scroe 10          | 4  | did you mean "score"
            props.csv    | score 10              | score             | 4  | write "score N"
            props.csv    | score 10              | score 10+         | 4  | a term is missing
            props.csv    | give wet              | give flammable    | 8  | is a trait
            props.csv    | leave puddle 4        | leave hero 4      | 8  | cannot be left
            props.csv    | score 10,1.2          | score 10,0        | 4  | from 0.05 to 100
            spawners.csv | 1,overhead,4.2        | 1,overhead,14     | 2  | not over the floor, which runs from 2,2 to 10,10
            spawners.csv | 9,north,2.9,1         | 9,north,2.9,5     | 10 | not on the north edge
            spawners.csv | 9,north               | 9,south           | 10 | unknown side
            spawners.csv | 0,45,30,55            | 0,120,30,55       | 10 | from -70 to 70
            spawners.csv | 0,45,30,55            | 0,45,30,90        | 10 | from 0 to 80
            tiers.csv    | 3,200                 | 3,100             | 4  | more than the one before
            tiers.csv    | 0.56,0.40             | 0.66,0.40         | 4  | must add up to 1
            """)
    void aBadRowIsFoundWithItsLine(String file, String from, String to, int line, String why) throws IOException {
        TestArenas.edit(TestArenas.copy(scratch).resolve(file), from, to);
        Findings findings = new Findings();
        new PackCheck(Assets.find(), Features.ALL, findings).folder(scratch);
        assertThat(findings.all()).singleElement().asString().contains(file + ":" + line + ": error", why);
    }

    @Test
    void spreadsheetFormattingGivesTheSameTables() throws IOException {
        TestArenas.edit(TestArenas.copy(scratch).resolve("tiers.csv"), "0.60,0.36,0.04", "60%,36 %,4%");
        TestArenas.edit(scratch.resolve("props.csv"), "health 8\\+score 2", "Health +8 \uff0b  SCORE 2");
        for (String table : List.of("props.csv", "tiers.csv")) {
            Files.writeString(
                    scratch.resolve(table),
                    "\ufeffMy table\r\n"
                            + Files.readString(scratch.resolve(table))
                                    .replace(',', ';')
                                    .replace('.', ',')
                                    .replace("\n", "\r\n"));
        }
        assertThat(Pack.read(scratch, Assets.find(), Features.ALL, new Findings())
                        .rules()
                        .data(WindfallTables.class)
                        .orElseThrow())
                .extracting(WindfallTables::props, WindfallTables::tiers)
                .containsExactly(TestArenas.TABLES.props(), TestArenas.TABLES.tiers());
    }
}
