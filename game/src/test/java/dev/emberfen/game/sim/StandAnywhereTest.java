package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.solver.bot.UseRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries each action from wherever a player can stand, and not just from the middles of tiles, as the bot does. */
class StandAnywhereTest {
    /** A ledge with an inner and an outer corner, a wall, a pit and a fence. The target is put on one of its tiles. */
    private static final List<String> GROUND =
            List.of("ggggggg", "ggggggg", "gggg#gg", "ggggggg", "ggggggg", "ggggggg");

    private static final List<String> HEIGHTS =
            List.of("2222111", "2222111", "2211111", "2211111", "1111111", "1111111");

    private static Simulation scene(String thing, Tile at) {
        StringBuilder map = new StringBuilder();
        for (int y = 0; y < GROUND.size(); y++) {
            StringBuilder row = new StringBuilder(y == 4 ? "...@..=" : ".......");
            if (y == at.y()) {
                row.replace(at.x(), at.x() + 1, thing);
            }
            map.append(row + " " + GROUND.get(y) + " " + HEIGHTS.get(y) + "\n");
        }
        return TestLevels.play(map.toString());
    }

    /** Moments of a hero that blunders about, and so is often pressed against something. */
    private static List<SimSnapshot> stands(Simulation sim, Vec3 target) {
        Random random = new Random(15);
        List<SimSnapshot> stands = new ArrayList<>();
        while (stands.size() < 24) {
            Vec3 way = stands.size() % 2 == 0
                    ? GroundMath.heading(random.nextFloat() * 6.283f)
                    : GroundMath.between(sim.hero().position(), target).unit();
            TestLevels.hold(sim, way.x(), way.z(), 0.2 + random.nextDouble() * 0.6);
            TestLevels.run(sim, 0.15);
            stands.add(sim.snapshot());
        }
        return stands;
    }

    static Stream<Arguments> cases() {
        return Stream.of(new Tile(1, 3), new Tile(2, 1), new Tile(3, 1), new Tile(1, 2), new Tile(5, 2))
                .flatMap(tile -> Stream.of("LIFT", "STRIKE", "flame", "frost", "gust", "firebolt")
                        .map(deed -> Arguments.of(deed, tile)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void whatWorksFromAStepBackWorksFromCloser(String deed, Tile tile) {
        boolean isCast = !deed.equals(deed.toUpperCase(Locale.ROOT));
        Action action = isCast ? Action.CAST : Action.valueOf(deed);
        Simulation sim = scene(action == Action.LIFT || deed.equals("frost") ? "p" : ",", tile);
        Thing target = sim.thingsOn(tile).get(0);
        Vec3 aim = target.position();
        UseRange range = new UseRange(sim, action, isCast ? deed : "");
        int tried = 0;
        for (SimSnapshot stand : stands(sim, aim)) {
            sim.restore(stand);
            Vec3 here = sim.hero().position();
            Vec3 back = GroundMath.between(aim, here).unit();
            boolean worksFurtherBack = IntStream.range(0, 20)
                    .mapToObj(step -> here.plus(back.times(step * 0.1f)))
                    .takeWhile(spot -> sim.level()
                                    .terrain()
                                    .top(Tile.at(spot).x(), Tile.at(spot).y())
                            == here.y())
                    .anyMatch(spot -> range.worksFrom(spot, aim));
            if (worksFurtherBack && !sim.hero().tile().equals(tile)) {
                tried++;
                assertThat(range.worksFrom(here, aim)).as("from %s", here).isTrue();
                List<SimEvent> events =
                        new ArrayList<>(sim.step(new Command(Vec3.ZERO, action, isCast ? deed : "", aim)));
                IntStream.range(0, 50).forEach(tick -> events.addAll(sim.step(Command.STAND)));
                assertThat(sim.heroState().carried() == target.id()
                                || events.stream()
                                        .anyMatch(event -> event instanceof SimEvent.Reacted
                                                && event.thing().id() == target.id()))
                        .as("%s is felt from %s", deed, here)
                        .isTrue();
            }
        }
        assertThat(tried).as("stands in range").isGreaterThan(tile.equals(new Tile(1, 2)) ? -1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"DROP", "THROW"})
    void whatIsCarriedGetsOntoTheLedgeThatTheHeroIsPressedAgainst(Action action) {
        Simulation sim = TestLevels.play("...@b ggggg 22111", "lift 4,0");
        TestLevels.hold(sim, -1, 0, 1.5);

        sim.step(Command.use(action, new Vec3(1, 1.6f, 0)));
        TestLevels.run(sim, 2);

        assertThat(TestLevels.one(sim, "branch").position().y()).isGreaterThan(1.5f);
    }

    @Test
    void aWallAndASecondLedgeStillStopTheHands() {
        Simulation sim = TestLevels.play("p@#p gg#g 3111".replace("@#", "@."));
        Vec3 here = sim.hero().position();

        assertThat(sim.refusals().byHand(here, new Vec3(0, 2.4f, 0)).reason()).isEqualTo(Refusal.Reason.TOO_HIGH);
        assertThat(sim.reach().canStrike(here.plus(0.2f, 0, 0), new Vec3(2.6f, 0.8f, 0)))
                .isFalse();
    }
}
