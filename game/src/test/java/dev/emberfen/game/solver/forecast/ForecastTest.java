package dev.emberfen.game.solver.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Step;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.sim.SimSnapshot;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import dev.emberfen.game.solver.bot.Bot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ForecastTest {
    private static final int AIMS_PER_LEVEL = 10;

    static Stream<String> levels() {
        return TestLevels.PACK.levelIds().stream();
    }

    /** Aims at random from moments of the solution, and then lets the world itself do it. */
    @ParameterizedTest
    @MethodSource("levels")
    void whatIsPreviewedIsWhatThenHappens(String id) {
        Level level = TestLevels.PACK.level(id);
        Simulation sim = new Simulation(level);
        Bot bot = new Bot(sim, level.solution().orElseThrow());
        List<SimSnapshot> moments = new ArrayList<>();
        for (Optional<Command> next = bot.next(); next.isPresent(); next = bot.next()) {
            // An earlier cast's hits would be taken for those of the one that is tried.
            boolean isFree = sim.heroState().activity() == HeroActivity.NONE
                    && sim.activeThings().stream().noneMatch(thing -> thing.motion() instanceof Motion.Flying);
            if (isFree && (sim.tick() % 37 == 0 || next.get().action() != null)) {
                moments.add(sim.snapshot());
            }
            bot.observe(sim.step(next.get()));
        }
        Random random = new Random(id.hashCode());
        Forecaster forecaster = new Forecaster(sim);
        int acted = 0;
        for (int aim = 0; aim < AIMS_PER_LEVEL; aim++) {
            sim.restore(moments.get(random.nextInt(moments.size())));
            Command command = randomAction(sim, random);
            long before = sim.hash();
            Forecast forecast = forecaster.of(command);
            assertThat(sim.hash()).as("a forecast changes nothing").isEqualTo(before);
            acted += forecast.equals(Forecast.NONE) ? 0 : 1;
            holdToWhatHappens(sim, command, forecast);
        }
        assertThat(acted).isPositive();
    }

    private static Command randomAction(SimView sim, Random random) {
        List<Thing> near = sim.around(sim.hero().position(), 3).stream()
                .filter(thing -> !thing.type().sensors().isEmpty())
                .toList();
        Vec3 aim = near.get(random.nextInt(near.size()))
                .position()
                .plus(GroundMath.heading(random.nextFloat() * 6.283f).times(random.nextFloat()));
        List<Level.SkillGrant> skills = sim.level().skills();
        if (!skills.isEmpty() && random.nextInt(4) > 0) {
            return Command.cast(
                    skills.get(random.nextInt(skills.size())).skill().name(), aim);
        }
        return Command.use(sim.heroState().isCarrying() ? Action.THROW : Action.STRIKE, aim);
    }

    private static void holdToWhatHappens(Simulation sim, Command command, Forecast forecast) {
        String what = command + " at tick " + sim.tick();
        Set<Integer> hit = new HashSet<>();
        Set<Integer> felt = new HashSet<>(List.of(sim.heroState().carried()));
        Set<Forecast.Stop> reached = new HashSet<>();
        Map<Integer, Thing> atFirst = sim.things().stream().collect(Collectors.toMap(Thing::id, thing -> thing));
        List<Element> elements = sim
                .level()
                .grant(command.skill())
                .map(grant -> grant.skill().doses())
                .orElse(sim.reach().strikeHit().doses())
                .stream()
                .map(Dose::element)
                .toList();
        for (int tick = 0;
                tick < Ticks.of(8)
                        && (tick < Ticks.of(2.5)
                                || reached.size() < forecast.stops().size());
                tick++) {
            Map<Integer, Vec3> was = forecast.stops().stream()
                    .collect(Collectors.toMap(
                            stop -> stop.thing().id(),
                            stop -> sim.latest(stop.thing()).position()));
            for (SimEvent event : sim.step(tick == 0 ? command : Command.STAND)) {
                if (event instanceof SimEvent.Reacted reacted
                        && reacted.event().cause() instanceof Cause.FromHit from
                        && from.buff() == null
                        && tick < 30
                        && sim.hero().handle().equals(from.source())) {
                    hit.add(event.thing().id());
                }
                felt.add(event.thing().id());
            }
            for (int id : forecast.touched()) {
                sim.thing(id)
                        .filter(thing -> elements.stream()
                                .anyMatch(element -> thing.type().senses(element) && sim.sensed(thing, element) != 0))
                        .ifPresent(thing -> felt.add(id));
            }
            for (Forecast.Stop stop : forecast.stops()) {
                Optional<Thing> now = sim.thing(stop.thing().id());
                boolean restsThere = now.filter(thing -> thing.position()
                                                .minus(stop.at())
                                                .length()
                                        < 0.05f
                                && thing.position().minus(was.get(thing.id())).length() < 0.01f)
                        .isPresent();
                if (stop.lost()
                        ? now.isEmpty()
                        : restsThere
                                || (now.isEmpty()
                                        && was.get(stop.thing().id())
                                                        .minus(stop.at())
                                                        .length()
                                                < 0.3f)) {
                    reached.add(stop);
                }
            }
        }

        assertThat(forecast.touched()).as("all that is hit is ringed: " + what).containsAll(hit);
        assertThat(felt).as("all that is ringed feels it: " + what).containsAll(forecast.touched());
        assertThat(reached)
                .as("each stops where it was shown to: " + what)
                .containsExactlyInAnyOrderElementsOf(forecast.stops());
        for (int id : hit) {
            Thing thing = atFirst.get(id);
            boolean liesOnItsTile = thing != null
                    && thing.motion() instanceof Motion.Fixed
                    && sim.coverage().floor(thing.tile()).equals(Optional.of(thing.position()));
            if (liesOnItsTile && command.action() == Action.CAST) {
                assertThat(forecast.area())
                        .as("the area holds the %s: %s", thing.type(), what)
                        .contains(thing.position());
            }
        }
    }

    @Test
    void aBlownCloudIsShownToGoAlongTheGridAndNotAlongTheAim() {
        Simulation sim = TestLevels.play("@......\n.......\n...G...\n.......");

        Forecast forecast = new Forecaster(sim)
                .of(Command.cast("gust", TestLevels.one(sim, "gas").position()));

        assertThat(forecast.stops())
                .singleElement()
                .satisfies(stop -> assertThat(Tile.at(stop.at()).y()).isEqualTo(2));
        assertThat(Tile.at(forecast.stops().get(0).at()).x()).isGreaterThan(3);
    }

    @ParameterizedTest
    @CsvSource({"@c..., ggggg, 2, false", "@i...., giiiig, 5, false", "@c..., gg..., 2, true"})
    void aPushIsShownToItsEnd(String things, String ground, int column, boolean lost) {
        Simulation sim = TestLevels.play(things + " " + ground);

        Forecast forecast = new Forecaster(sim).of(List.of(new Step.Push(Direction.EAST, 1)));

        assertThat(forecast.stops()).singleElement().satisfies(stop -> {
            assertThat(stop.lost()).isEqualTo(lost || things.contains("i"));
            assertThat(Tile.at(stop.at()).x()).isGreaterThanOrEqualTo(column);
        });
    }

    @Test
    void noChainIsPreviewed() {
        Simulation sim = TestLevels.play("@.....GGW");

        Forecast forecast = new Forecaster(sim).of(Command.cast("firebolt", new Vec3(6, 0.8f, 0)));

        assertThat(forecast.touched())
                .containsExactly(sim.thingsOn(new Tile(6, 0)).get(0).id());
        assertThat(forecast.stops()).isEmpty();
    }
}
