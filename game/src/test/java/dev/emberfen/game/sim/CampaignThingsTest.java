package dev.emberfen.game.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.elements.field.Elements;
import dev.emberfen.game.TestLevels;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import org.junit.jupiter.api.Test;

/** Charge, blight, the lamb and the lantern, under the campaign's rules. */
class CampaignThingsTest {
    private static final String LEGEND = """

A: generator
+: cable
t: {thing: terminal, sends: a}
j: jar
X: blight
a: {thing: lamb, id: lamb}
n: lantern
M: {thing: blighted-ram, id: ram, facing: east, sends: cured}
""".stripTrailing();

    private static Simulation play(String map, String... steps) {
        return TestLevels.play(map + LEGEND, steps);
    }

    @Test
    void waterClosesACircuitAndIceBreaksIt() {
        String map = "A+.+t ggwgg\n..@.. ggggg";
        assertThat(play(map, "wait 1").signals().isOn("a")).isTrue();
        assertThat(play(map, "cast frost 2,0", "wait 5").signals().isOn("a")).isFalse();
    }

    @Test
    void everythingThatCanGetWetCanPassOnACharge() {
        assertThat(TestLevels.RULES.things().values())
                .filteredOn(type -> type.senses(Elements.WATER) && !type.precious())
                .isNotEmpty()
                .allMatch(type -> type.sensors().stream()
                        .anyMatch(sensor -> sensor.element().name().equals("charge")));
    }

    @Test
    void aJarCarriesASparkToATerminal() {
        assertThat(play("j@......t", "lift 0,0", "drop 7,0", "wait 1").signals().isOn("a"))
                .isFalse();
        assertThat(play("j@......t", "cast spark 0,0", "lift 0,0", "drop 7,0", "wait 1")
                        .signals()
                        .isOn("a"))
                .isTrue();
    }

    @Test
    void blightYieldsToSteamOrToABlowWhenFrozenAndToNothingElse() {
        assertThat(TestLevels.all(play("@X", "strike 1,0", "cast flame 1,0", "cast spark 1,0", "wait 2"), "blight"))
                .hasSize(1);
        assertThat(TestLevels.all(play("@X", "cast frost 1,0", "strike 1,0", "wait 1"), "blight"))
                .isEmpty();
        assertThat(TestLevels.all(play("@X gf", "wait 1", "cast flame 1,0", "wait 1"), "blight"))
                .isEmpty();
    }

    @Test
    void theBlightedRamIsNotHurtButCuredAndThenLeavesTheHeroAlone() {
        assertThat(play("@...M", "cast firebolt ram", "wait 5").signals().isOn("cured"))
                .isFalse();
        Simulation sim = play("@M...", "cast frost ram", "strike ram", "wait 30");
        assertThat(sim.signals().isOn("cured")).isTrue();
        assertThat(TestLevels.one(sim, "blighted-ram").model()).isEqualTo("calm-ram");
        assertThat(TestLevels.hearts(sim)).isEqualTo(3);
    }

    @Test
    void theLambFollowsAtHeelAndOpensTheArch() {
        Simulation sim = play("a@.....E\n........", "walk 4,0", "wait 3");
        assertThat(GroundMath.distance(
                        TestLevels.one(sim, "lamb").position(), sim.hero().position()))
                .isBetween(0.9f, 1.3f);
        assertThat(TestLevels.hearts(sim)).isEqualTo(3);
        assertThat(play("a@..E", "walk 4,0", "wait 3").outcome()).isEqualTo(Outcome.WON);
        assertThat(play("a.@.E gwggg", "walk 4,0", "wait 3").outcome()).isEqualTo(Outcome.PLAYING);
    }

    @Test
    void aLanternThatIsWadedWithIsLost() {
        assertThat(play("n.@..E", "lift 0,0", "walk 5,0").outcome()).isEqualTo(Outcome.WON);
        assertThat(play("n.@..E gggfgg", "lift 0,0", "walk 5,0", "expect lost").outcome())
                .isEqualTo(Outcome.LOST);
    }
}
