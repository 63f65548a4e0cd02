package dev.emberfen.game.feature.adventure.view;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.FeatureView;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Figures;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.HashNoise;
import dev.emberfen.game.content.level.Facts;
import dev.emberfen.game.content.level.Placement;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.feature.adventure.Passage;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.SimEvent;
import dev.emberfen.game.sim.state.Sparkled;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Draws what marks a region: sparks, a new ember's flight, cages, the wisps that circle their arches, and the spores of the blight. */
public final class RegionView implements FeatureView.Painter {
    private static final float BURST_SECONDS = 1.3f;
    private static final int BURST_SPARKS = 26;
    private static final int CAGE_BARS = 8;
    private static final int EMBER_TAIL = 8;
    private static final int EMBER = 0xff8a2b;
    private static final int IRON = 0x4a4264;
    private static final int GOLD = 0xffd66e;
    private static final int WISP = 0x9cf58a;
    private static final int SPORE = 0xb98ae8;

    /** At its worst, one tile in this many has a spore over it. */
    private static final float TILES_PER_SPORE = 7;

    private static final int SPORE_TILES = 12;

    /** Its entry in the list of features. */
    public record Factory() implements FeatureView {
        @Override
        public Optional<Painter> painterFor(Tools tools) {
            return tools.sim().level().isRegion()
                    ? Optional.of(new RegionView(tools.sim(), tools.shapes()))
                    : Optional.empty();
        }
    }

    private record Burst(Vec3 at, int tick) {}

    private final SimView sim;
    private final EffectShapes shapes;
    private final Affine transform = new Affine();
    private final List<Burst> bursts = new ArrayList<>();
    private final BitSet withWisp = new BitSet();

    private RegionView(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;
        List<Placement> placements = sim.level().placements();
        for (int id = 0; id < placements.size(); id++) {
            withWisp.set(
                    id,
                    placements
                            .get(id)
                            .leads()
                            .filter(level -> sim.level().visit().has(Facts.Kind.WISP, level.name()))
                            .isPresent());
        }
    }

    @Override
    public void show(SimEvent event) {
        if (event instanceof Sparkled) {
            bursts.add(new Burst(event.thing().position(), sim.tick()));
        }
    }

    @Override
    public void drawFigure(Figure figure, float seconds) {
        if (figure.thing.type().has(Behaviour.Kept.class)
                && !figure.thing.isOn()
                && !figure.thing.stateOf(Behaviour.Kept.class).isTaken()) {
            drawCage(figure);
        } else if (sim.tick() < Passage.EMBER_TICKS
                && figure.thing
                        .type()
                        .find(Passage.class)
                        .filter(arch -> arch.is(Facts.Kind.BROUGHT, sim.level().visit()))
                        .isPresent()) {
            drawEmberOnItsWay(figure);
        } else if (withWisp.get(figure.thing.id())) {
            transform
                    .at(figure.at.x, figure.at.y + 1.7f, figure.at.z)
                    .yaw(figure.age * 1.6f)
                    .move(0.8f, 0, 0);
            shapes.spark.add(transform.scale(0.13f), WISP, 1, 0);
        }
    }

    /** It rises from the hero, circles, and settles on the top of the arch. */
    private void drawEmberOnItsWay(Figure arch) {
        Vec3 top = arch.thing.position().plus(0, arch.height(), 0);
        for (int spark = 0; spark < EMBER_TAIL; spark++) {
            float done = Ease.smooth((sim.tick() - 2f * spark) / Passage.EMBER_TICKS);
            Vec3 at = GroundMath.lerp(sim.hero().position().plus(0, 1.2f, 0), top, done);
            transform
                    .at(at.x(), at.y() + 1.1f * Ease.hump(done), at.z())
                    .yaw(done * 7)
                    .move(0.8f * Ease.hump(done), 0, 0);
            shapes.spark.add(
                    transform.scale(spark == 0 ? 0.3f : 0.2f - 0.02f * spark), spark == 0 ? EMBER : GOLD, 1, 0);
        }
    }

    private void drawCage(Figure figure) {
        for (int bar = 0; bar < CAGE_BARS; bar++) {
            transform
                    .at(figure.at.x, figure.at.y, figure.at.z)
                    .yaw(bar * FastMath.TWO_PI / CAGE_BARS)
                    .move(0.42f, 0, 0)
                    .along(-0.12f, 1, 0);
            shapes.rod.add(transform.scale(0.06f, 0.06f, 1.3f), IRON, 1, 0);
        }
    }

    @Override
    public void drawLevel(Figures figures, float clock, float seconds) {
        bursts.removeIf(burst -> burst.tick() > sim.tick() || sim.tick() - burst.tick() > Ticks.of(BURST_SECONDS));
        for (Burst burst : bursts) {
            float done = (sim.tick() - burst.tick()) * Ticks.SECONDS / BURST_SECONDS;
            for (int spark = 0; spark < BURST_SPARKS; spark++) {
                float lift = HashNoise.at(spark, 0, 1);
                transform
                        .at(
                                burst.at().x(),
                                burst.at().y() + 0.4f + (0.6f + 1.8f * lift) * Ease.out(done),
                                burst.at().z())
                        .yaw(spark * 2.4f + done * 1.5f)
                        .move((1.7f - lift) * Ease.out(done), 0, 0);
                shapes.spark.add(transform.scale(0.14f * (1 - done)), spark % 3 == 0 ? 0xffffff : GOLD, 1, 0);
            }
        }
        drawSpores(clock);
    }

    private void drawSpores(float clock) {
        float share = (1 - sim.level().visit().restored()) / TILES_PER_SPORE;
        Terrain terrain = sim.level().terrain();
        int heroX = Math.round(sim.hero().position().x());
        int heroY = Math.round(sim.hero().position().z());
        for (int y = heroY - SPORE_TILES; share > 0 && y <= heroY + SPORE_TILES; y++) {
            for (int x = heroX - SPORE_TILES; x <= heroX + SPORE_TILES; x++) {
                if (HashNoise.at(x, y, 7) < share && terrain.ground(x, y) != Ground.NOTHING) {
                    float life = (clock * 0.12f + HashNoise.at(x, y, 8)) % 1;
                    transform.at(
                            x + 0.5f * FastMath.sin(life * 7 + x), terrain.top(x, y) + 0.2f + 2.2f * life, y - life);
                    shapes.spark.add(transform.scale(0.05f * Ease.hump(life)), SPORE, 1, 0);
                }
            }
        }
    }
}
