package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.core.Cause;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Blasts;
import dev.emberfen.game.sim.effect.Area;
import dev.emberfen.game.sim.state.Command;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.Ticks;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlastReachTest {
    private static Optional<Blasts.Blast> blast(SimView sim, Thing thing) {
        return new Blasts(sim.level().rules(), sim.reach().strikeHit()).of(thing.type(), sim.states(thing));
    }

    @ParameterizedTest
    @CsvSource({"G, true", "H, false", "p, false", "u, true", "l, true", "c, false", "B, false", "f, false"})
    void onlyWhatCanBeSetOffHasABlast(String thing, boolean has) {
        Simulation sim = TestLevels.play("@..." + thing);

        assertThat(blast(sim, sim.thingsOn(new Tile(4, 0)).get(0)).isPresent()).isEqualTo(has);
    }

    @Test
    void theThingsShownAreThoseThatTheBlastHitsInEveryLevel() {
        int blasts = 0;
        for (String id : TestLevels.PACK.levelIds()) {
            Simulation sim = new Simulation(TestLevels.PACK.level(id));
            Keyframe start = sim.keyframe();
            for (Thing thing : sim.things()) {
                sim.restore(start);
                if (blast(sim, thing)
                                .filter(found -> found.hit().doses().size() > 1)
                                .isPresent()
                        && !thing.type().walks()) {
                    blasts++;
                    holdToTheBlast(sim, thing, id);
                }
            }
        }
        assertThat(blasts).isGreaterThan(10);
    }

    private static void holdToTheBlast(Simulation sim, Thing bomb, String level) {
        List<Integer> shown =
                sim.coverage().things(new Area(blast(sim, bomb).orElseThrow().hit(), bomb.position())).stream()
                        .map(Thing::id)
                        .filter(id -> id != bomb.id())
                        .toList();
        sim.offer(bomb, sim.level().rules().table().buff("burning"));
        Set<Integer> hit = new HashSet<>();
        for (int tick = 0; tick < 3 * Ticks.PER_BEAT; tick++) {
            for (SimEvent event : sim.step(Command.STAND)) {
                if (event instanceof SimEvent.Reacted reacted
                        && reacted.event().cause() instanceof Cause.FromHit from
                        && bomb.handle().equals(from.source())) {
                    hit.add(event.thing().id());
                }
            }
        }
        assertThat(hit).as("%s at %s", level, bomb.tile()).containsExactlyInAnyOrderElementsOf(shown);
    }
}
