package dev.emberfen.game.feature.windfall;

import static dev.emberfen.game.TestLevels.all;
import static dev.emberfen.game.TestLevels.buffs;
import static dev.emberfen.game.TestLevels.hearts;
import static dev.emberfen.game.TestLevels.hold;
import static dev.emberfen.game.TestLevels.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.TestArenas;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.WorldAccess;
import dev.emberfen.game.sim.effect.BuffTimers;
import dev.emberfen.game.sim.effect.HealthSystem;
import dev.emberfen.game.sim.effect.Spawner;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests each prop's effect and each kind of motion, in the real arena with random spawns and gusts held off. */
class WindfallTest {
    private static final Level ARENA = TestArenas.PACK.level("endless");
    private static final Vec3 HERO = new Vec3(6, 0.8f, 6);
    private static final Vec3 ASIDE = new Vec3(3, 0.8f, 9);

    /** A round in which nothing comes but what a test sends. */
    private static final class QuietRound {
        final Simulation sim = new Simulation(ARENA);
        final World world = WorldAccess.worldOf(sim);
        final List<SimEvent> events = new ArrayList<>();

        QuietRound() {
            put(state().dueAt(1_000_000).withGust(new RoundState.Gust(1_000_000, 1_000_001, Direction.EAST, 0)));
        }

        RoundState state() {
            return RoundState.of(sim);
        }

        void put(RoundState state) {
            new Round(world, Arena.of(ARENA).orElseThrow()).put(state);
        }

        Thing send(String prop, Vec3 at, Vec3 velocity) {
            Thing thing = new Spawner(world, new BuffTimers(world))
                    .spawn(ARENA.rules().thing(prop), at, 0);
            world.put(thing.moved(at, Motion.Loose.thrown(thing.rotation(), velocity, Vec3.ZERO))
                    .withState(new PropState(1, 4, world.tick, false)));
            return world.things.get(thing.id());
        }

        QuietRound drop(String prop, Vec3 over) {
            return until(send(prop, over.plus(0, 3, 0), Vec3.ZERO));
        }

        QuietRound until(Thing gone) {
            for (int tick = 0; tick < Ticks.of(10) && sim.thing(gone.id()).isPresent(); tick++) {
                events.addAll(sim.step(Command.STAND));
            }
            return this;
        }

        QuietRound pass(double seconds) {
            IntStream.range(0, Ticks.of(seconds)).forEach(tick -> events.addAll(sim.step(Command.STAND)));
            return this;
        }

        <T extends SimEvent> List<T> all(Class<T> sort) {
            return events.stream().filter(sort::isInstance).map(sort::cast).toList();
        }

        /** Launches a prop, asserts that it lands on its marker, and returns its path. */
        List<Vec3> fly(String prop, Vec3 at, Vec3 velocity) {
            Thing thing = send(prop, at, velocity);
            Vec3 marked = PropForecast.all(sim, Arena.of(sim.level()).orElseThrow())
                    .get(0)
                    .landing();
            List<Vec3> way = new ArrayList<>();
            for (; sim.thing(thing.id()).isPresent(); pass(Ticks.SECONDS)) {
                way.add(sim.thing(thing.id()).orElseThrow().position());
            }
            assertThat(GroundMath.distance(marked, way.get(way.size() - 1)))
                    .as("from its marker")
                    .isLessThan(0.15f);
            return way;
        }
    }

    static List<WindfallTables.PropRow> props() {
        return TestArenas.TABLES.props();
    }

    @ParameterizedTest
    @MethodSource("props")
    void aPropThatIsCaughtDoesWhatItsRowSaysOnce(WindfallTables.PropRow prop) {
        QuietRound round = new QuietRound();
        round.put(round.state().withScore(50, 0));
        new HealthSystem(round.world).hurt(round.world.heroId, 50);
        round.drop(prop.thing(), HERO);
        RoundState after = round.state();
        int tick = round.sim.tick() - 1;
        List<Integer> did = List.of(
                after.score() - 50,
                round.all(RoundEvent.Caught.class).get(0).health(),
                Math.max(0, after.phasedUntil() - tick),
                Math.max(0, after.hastenedUntil() - tick));
        BiFunction<List<WindfallTables.Term>, WindfallTables.Verb, Float> amount = (terms, verb) -> terms.stream()
                .filter(term -> term.verb() == verb)
                .map(WindfallTables.Term::amount)
                .reduce(0f, Float::sum);
        assertThat(prop.outcomes().stream()
                        .map(terms -> List.of(
                                Math.round(amount.apply(terms, WindfallTables.Verb.SCORE)),
                                Math.round(amount.apply(terms, WindfallTables.Verb.HEALTH)),
                                Ticks.of(amount.apply(terms, WindfallTables.Verb.PHASE)),
                                Ticks.of(amount.apply(terms, WindfallTables.Verb.HASTE)))))
                .contains(did);
        assertThat(hearts(round.sim)).isEqualTo(50 + did.get(1));
        round.pass(0.2);
        assertThat(buffs(round.sim, "hero"))
                .containsExactlyElementsOf(prop.outcomes().get(0).stream()
                        .filter(term -> term.verb() == WindfallTables.Verb.GIVE)
                        .map(WindfallTables.Term::name)
                        .toList());
        assertThat(round.pass(1).all(RoundEvent.Caught.class)).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("props")
    void aPropThatLandsLeavesOnlyWhatItsRowSaysForAsLongAsItSays(WindfallTables.PropRow prop) {
        QuietRound round = new QuietRound().drop(prop.thing(), ASIDE);
        List<WindfallTables.Term> left = prop.outcomes().get(0).stream()
                .filter(term -> term.verb() == WindfallTables.Verb.LEAVE)
                .toList();
        Supplier<List<String>> there = () -> round.sim.things().stream()
                .filter(thing -> thing.id() >= ARENA.placements().size())
                .map(thing -> thing.type().name())
                .toList();
        round.pass(left.stream().mapToDouble(term -> term.amount() - 0.1).sum());
        assertThat(there.get())
                .isEqualTo(left.stream().map(WindfallTables.Term::name).toList());
        round.pass(0.2);
        assertThat(there.get()).isEmpty();
        assertThat(List.of(round.state().score(), hearts(round.sim))).containsExactly(0, 100);
    }

    @Test
    void aPotBreaksItselfAndWhateverItHits() {
        for (String left : List.of("bamboo-shoot", "furled-umbrella")) {
            QuietRound round = new QuietRound().drop(left, ASIDE).drop("thorn-pot", ASIDE);
            assertThat(round.all(SimEvent.Removed.class))
                    .filteredOn(event -> event.cause() == SimEvent.RemovalCause.BROKEN)
                    .hasSize(2);
        }
        QuietRound round = new QuietRound();
        round.send("apple", new Vec3(5, 4, 9), Vec3.ZERO);
        round.until(round.send("thorn-pot", new Vec3(3, 4, 9), new Vec3(4, 0, 0)));
        assertThat(round.all(SimEvent.Removed.class))
                .extracting(event -> event.thing().type() + " " + event.cause() + " "
                        + (event.thing().position().y() > 3))
                .containsExactlyInAnyOrder("apple BROKEN true", "thorn-pot BROKEN true");
    }

    @Test
    void aLeafMakesOnlyHarmfulPropsPassThroughForAWhile() {
        QuietRound round = new QuietRound()
                .drop("leaf", HERO)
                .drop("burr", HERO)
                .drop("ember", HERO)
                .drop("apple", HERO);
        assertThat(round.all(RoundEvent.Caught.class))
                .extracting(event -> event.prop().thing())
                .containsExactly("leaf", "apple");
        assertThat(hearts(round.pass(4).sim)).isEqualTo(100);
        assertThat(hearts(round.drop("burr", HERO).sim)).isLessThan(100);
    }

    @Test
    void aFeatherQuickensTheHero() {
        float usual = hold(new QuietRound().sim, 1, 0, 0.5).hero().position().x() - HERO.x();
        assertThat(hold(new QuietRound().drop("feather", HERO).sim, 1, 0, 0.5)
                                .hero()
                                .position()
                                .x()
                        - HERO.x())
                .isGreaterThan(1.3f * usual);
    }

    @Test
    void anUmbrellaSheltersAndBambooBarsTheWay() {
        QuietRound round =
                new QuietRound().drop("furled-umbrella", HERO.plus(2, 0, 0)).drop("bamboo-shoot", HERO.plus(3, 0, 0));
        assertThat(hold(round.sim, 1, 0, 2).hero().tile()).isEqualTo(new Tile(8, 6));
        assertThat(hearts(round.drop("ember", HERO.plus(2, 0, 0)).pass(1).sim)).isEqualTo(100);
        assertThat(all(round.sim, "coals")).isEmpty();
    }

    @Test
    void theCampaignsReactionsHappenHere() {
        Function<Pack, List<String>> recipes = pack -> pack.rules().table().recipes().stream()
                .map(each -> List.of(
                                each,
                                each.incoming(),
                                each.priority(),
                                each.requires(),
                                each.unless(),
                                each.keeps(),
                                each.produces())
                        .toString())
                .toList();
        assertThat(recipes.apply(TestArenas.PACK)).isEqualTo(recipes.apply(TestLevels.PACK));
        assertThat(all(
                        new QuietRound()
                                .drop("bamboo-shoot", ASIDE)
                                .drop("ember", ASIDE.plus(1, 0, 0))
                                .pass(3)
                                .sim,
                        "bamboo"))
                .isEmpty();
        BiFunction<String, String, List<String>> fired = (first, second) -> new QuietRound()
                .drop(first, ASIDE).drop(second, ASIDE.plus(0.5f, 0, 0)).pass(1).all(SimEvent.Reacted.class).stream()
                        .flatMap(event -> event.event() instanceof Event.RecipeFired recipe
                                ? Stream.of(recipe.recipe())
                                : Stream.empty())
                        .toList();
        assertThat(fired.apply("spore", "ember")).contains("detonate");
        assertThat(fired.apply("ember", "spore")).contains("detonate");
        assertThat(fired.apply("ember", "dewdrop")).contains("douse");
        assertThat(fired.apply("dewdrop", "snowball")).contains("freeze");
    }

    @Test
    void aFallIsFreeAndAThrowBouncesOffTheSides() {
        List<Vec3> fall = new QuietRound().fly("apple", ASIDE.plus(0, 4, 0), Vec3.ZERO);
        assertThat(fall.size() * Ticks.SECONDS).isCloseTo((float) Math.sqrt(2 * 4 / 4.0), withinPercentage(3));
        for (Direction way : Direction.ALL) {
            Vec3 from = HERO.plus(way.vector().times(2.5f)).plus(0, 3, 0);
            List<Float> along = new QuietRound()
                    .fly("apple", from, way.vector().times(4).plus(way.dy(), 0, way.dx())).stream()
                            .map(at -> at.minus(HERO).dot(way.vector()))
                            .toList();
            assertThat(Collections.max(along)).isCloseTo(4.5f - 0.31f, within(0.1f));
            assertThat(along.get(along.size() - 1)).isLessThan(3);
        }
    }

    @Test
    void afterTheCeilingItDropsStraightEvenInAGust() {
        QuietRound round = new QuietRound();
        round.put(round.state().withGust(new RoundState.Gust(0, 1000, Direction.NORTH, 2)));
        List<Vec3> way = round.fly("apple", ASIDE.plus(0, 2, 0), new Vec3(2, 7, 0));
        Vec3 top = Collections.max(way, Comparator.comparing(Vec3::y));
        assertThat(top.y() + 0.62f).isCloseTo(0.8f + 5.5f, within(0.1f));
        assertThat(GroundMath.distance(top, way.get(way.size() - 1))).isLessThan(0.06f);
    }

    @Test
    void aGustPushesLightPropsFurther() {
        Function<String, Float> drift = prop -> {
            QuietRound round = new QuietRound();
            round.put(round.state().withGust(new RoundState.Gust(0, 1000, Direction.EAST, 1)));
            List<Vec3> way = round.fly(prop, ASIDE.plus(0, 4, 0), Vec3.ZERO);
            return way.get(way.size() - 1).x() - ASIDE.x();
        };
        assertThat(drift.apply("acorn")).isCloseTo(1 / 0.8f, withinPercentage(6));
        assertThat(drift.apply("teapot")).isCloseTo(1 / 2f, withinPercentage(6));
    }

    @Test
    void inARealRoundThrowsSpinAndStayInGustsAreShownFirstAndValuesVaryALittle() {
        Simulation sim = Simulation.seeded(ARENA, 5);
        Arena arena = Arena.of(sim.level()).orElseThrow();
        WindfallBot bot = new WindfallBot(sim, WindfallBot.Difficulty.GOOD);
        Map<Integer, RoundState.Gust> warned = new HashMap<>();
        Set<Float> factors = new HashSet<>();
        while (sim.tick() < Ticks.of(70)) {
            sim.step(bot.next()).stream()
                    .filter(RoundEvent.GustWarning.class::isInstance)
                    .forEach(event ->
                            warned.put(sim.tick() - 1, RoundState.of(sim).gust()));
            assertThat(!RoundState.of(sim).gust().blowsAt(sim.tick())
                            || warned.containsKey(RoundState.of(sim).gust().from() - Ticks.of(2)))
                    .isTrue();
            for (PropForecast each : PropForecast.all(sim, Arena.of(sim.level()).orElseThrow())) {
                PropState state = each.thing().state(PropState.class);
                Motion.Loose motion = (Motion.Loose) each.thing().motion();
                factors.add(state.factor());
                assertThat(arena.clamp(each.thing().position())
                                .minus(each.thing().position())
                                .length())
                        .isLessThan(0.4f);
                if (state.spawnTick() == sim.tick() - 1 && motion.velocity().length() > 0) {
                    assertThat(motion.spin().length()).isGreaterThan(5);
                    assertThat(GroundMath.atHeight(motion.velocity().unit(), 0).length())
                            .isGreaterThan(0.17f);
                }
            }
        }
        assertThat(warned.values())
                .hasSizeGreaterThan(2)
                .extracting(RoundState.Gust::force)
                .doesNotHaveDuplicates();
        assertThat(factors).hasSizeGreaterThan(100).allMatch(factor -> Math.abs(factor - 1) <= 0.15f);
    }

    @Test
    void whatSpawnsInEachTierAndWhereFromIsAsTheTablesSay() {
        int draws = 4000;
        Map<String, Integer> byProp = new HashMap<>();
        Map<Vec3, Integer> byOrigin = new HashMap<>();
        QuietRound round = new QuietRound();
        Arena arena = Arena.of(ARENA).orElseThrow();
        for (WindfallTables.Tier tier : TestArenas.TABLES.tiers()) {
            Map<WindfallTables.Category, Integer> byCategory = new HashMap<>();
            for (int draw = 0; draw < draws; draw++) {
                new PropSpawner(round.world, arena, new Spawner(round.world, new BuffTimers(round.world)))
                        .spawnProp(tier);
                Thing thing = round.world.things.get(round.world.things.nextId() - 1);
                byCategory.merge(
                        TestArenas.TABLES.propOf(thing.type()).orElseThrow().category(), 1, Integer::sum);
                byProp.merge(thing.type().name(), 1, Integer::sum);
                byOrigin.merge(thing.position(), 1, Integer::sum);
                round.world.remove(thing, SimEvent.RemovalCause.SPENT);
            }
            byCategory.forEach(
                    (sort, count) -> assertThat((float) count / draws).isCloseTo(tier.share(sort), within(0.025f)));
        }
        for (WindfallTables.PropRow prop : props()) {
            List<WindfallTables.PropRow> sort = props().stream()
                    .filter(other -> other.category() == prop.category())
                    .toList();
            assertThat(byProp.get(prop.thing())
                            / sort.stream()
                                    .mapToDouble(each -> byProp.get(each.thing()))
                                    .sum())
                    .isCloseTo(
                            prop.chance()
                                    / sort.stream()
                                            .mapToDouble(WindfallTables.PropRow::chance)
                                            .sum(),
                            within(0.02));
        }
        TestArenas.TABLES.spawners().stream()
                .filter(each -> each.side() != WindfallTables.Side.OVERHEAD)
                .forEach(each -> assertThat(byOrigin.get(arena.originOf(each)))
                        .isCloseTo(10 * draws * each.pace().weight() / 40, withinPercentage(12)));
    }

    @Test
    void aRestoredRoundPlaysTheSameWhicheverBodiesArePooled() {
        Simulation sim = Simulation.seeded(ARENA, 9);
        Simulation other = Simulation.seeded(ARENA, 10);
        for (int stop = 0; stop < 12; stop++) {
            run(other, 0.7).restore(run(sim, 0.35).snapshot());
            assertThat(run(other, 1).hash()).isEqualTo(run(sim, 1).hash());
        }
    }
}
