package dev.emberfen.game.client.render.figure;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.Triangles;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.grid.Footing;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns each arch so that no way in meets its side, and steers the figures of walkers round its pillars. */
final class Arches {
    /** In radians a second: how fast a figure goes round a pillar that its thing walks straight through. */
    private static final float SIDESTEP = 13;
    /** The heights between which a model's sides are taken to be its pillars. */
    private static final float KNEE = 0.3f;

    private static final float SHOULDER = 1;
    private static final float LAST_STEP_SECONDS = 0.4f;

    /** Each of an arch's two pillars, as a circle so far to the side of its middle. */
    private record Pillar(float aside, float radius) {}

    private record Arch(int id, float facing, Pillar pillar) {}

    private final SimView sim;
    private final List<Arch> arches = new ArrayList<>();

    Arches(SimView sim) {
        this.sim = sim;
    }

    /** The way that an arch is drawn facing. */
    float facing(Figure figure, RenderModel renderModel) {
        for (int index = 0; index < arches.size(); index++) {
            if (arches.get(index).id == figure.thing.id()) {
                return arches.get(index).facing;
            }
        }
        Arch arch = new Arch(figure.thing.id(), facingOf(figure.thing), pillarOf(renderModel));
        arches.add(arch);
        return arch.facing;
    }

    /** With ways in on both axes it faces the camera, which puts its pillars at the corners of its tile. */
    private float facingOf(Thing arch) {
        Vec3 heading = GroundMath.heading(arch.facing());
        Direction front = Direction.nearest(heading.x(), heading.z());
        Direction side = Direction.nearest(heading.z(), heading.x());
        if (!isWayIn(arch, side) && !isWayIn(arch, side.opposite())) {
            return arch.facing();
        }
        return isWayIn(arch, front) || isWayIn(arch, front.opposite())
                ? FastMath.QUARTER_PI
                : (side.dx() == 0 ? Direction.SOUTH : Direction.EAST).angle();
    }

    private boolean isWayIn(Thing arch, Direction way) {
        Tile next = arch.tile().next(way);
        Terrain terrain = sim.level().terrain();
        boolean level = terrain.ground(next) != Ground.NOTHING
                && terrain.surface(next.x(), next.y()) >= arch.position().y() - Footing.STEP_UP;
        for (Thing thing : sim.thingsOn(next)) {
            if (Usable.isBackdrop(thing.type())) {
                return false;
            }
            level |=
                    thing.type().hasShape(Body.BodyShape.STAIRS) || thing.type().hasShape(Body.BodyShape.DECK);
        }
        return level && terrain.ground(next) != Ground.WALL;
    }

    private static Pillar pillarOf(RenderModel renderModel) {
        float size = renderModel.model.size();
        float inner = Float.POSITIVE_INFINITY;
        float outer = 0;
        float depth = 0;
        for (Map.Entry<String, RenderModel.Limb> limb : renderModel.limbs().entrySet()) {
            for (Triangles.Corner corner : limb.getValue().shape().corners()) {
                Vector3f at = corner.at().mult(size);
                if (!limb.getKey().equals(FigureRenderer.VEIL) && at.y > KNEE && at.y < SHOULDER) {
                    inner = Math.min(inner, Math.abs(at.x));
                    outer = Math.max(outer, Math.abs(at.x));
                    depth = Math.max(depth, Math.abs(at.z));
                }
            }
        }
        // A model with nothing at that height, or no opening, has no pillars.
        return inner < outer && inner > 0.1f
                ? new Pillar((inner + outer) / 2, Math.max(depth, (outer - inner) / 2))
                : new Pillar(0, 0);
    }

    /** A veil thins as the hero comes near, who would be hidden on the way in from behind. */
    float veilOpacity(Figure arch) {
        Vec3 hero = sim.hero().position();
        float distance = (float) Math.hypot(hero.x() - arch.at.x, hero.z() - arch.at.z);
        // Over 1, because the shader thins what is see-through toward its edges.
        return Ease.mix(0.6f, 1.4f, Ease.smooth((distance - 0.8f) / 1.4f));
    }

    /** A level is won a step short of the middle of its arch. The hero's figure takes that step. */
    void drawIn(Figure hero) {
        if (sim.outcome() == Outcome.WON && sim.level().win().isEmpty()) {
            for (Thing thing : sim.thingsOn(hero.thing.tile())) {
                if (thing.type().has(Behaviour.Exit.class)) {
                    float share = Ease.out(hero.sinceEnd / LAST_STEP_SECONDS);
                    hero.at.x = Ease.mix(hero.at.x, thing.position().x(), share);
                    hero.at.z = Ease.mix(hero.at.z, thing.position().z(), share);
                }
            }
        }
    }

    /** Moves a walker's figure out of any pillar. An arch has no body, so the thing itself goes straight through. */
    void steerRound(Figure walker, float seconds) {
        for (int index = 0; index < arches.size(); index++) {
            Arch arch = arches.get(index);
            Thing thing = arch.pillar.radius > 0 ? sim.thing(arch.id).orElse(null) : null;
            if (thing != null
                    && Math.abs(thing.position().y() - walker.at.y) < SHOULDER
                    && steerRound(walker, arch, thing.position(), seconds)) {
                return;
            }
        }
        walker.roundPillar = Float.NaN;
    }

    private static boolean steerRound(Figure walker, Arch arch, Vec3 middle, float seconds) {
        float asideX = arch.pillar.aside * FastMath.cos(arch.facing);
        float asideZ = -arch.pillar.aside * FastMath.sin(arch.facing);
        float nearer = (walker.at.x - middle.x()) * asideX + (walker.at.z - middle.z()) * asideZ < 0 ? -1 : 1;
        float x = middle.x() + nearer * asideX;
        float z = middle.z() + nearer * asideZ;
        float room = arch.pillar.radius + walker.thing.radius();
        float distance = (float) Math.hypot(walker.at.x - x, walker.at.z - z);
        float bearing = FastMath.atan2(walker.at.x - x, walker.at.z - z);
        if (distance > room) {
            return false;
        }
        // Near the pillar's middle the bearing swings at once, so it is followed at a walk; at its edge, exactly.
        float slack = FastMath.PI * (1 - distance / room);
        float lagging = Float.isNaN(walker.roundPillar)
                ? bearing
                : GroundMath.turnToward(walker.roundPillar, bearing, SIDESTEP * Math.abs(seconds));
        walker.roundPillar = GroundMath.turnToward(bearing, lagging, slack);
        walker.at.x = x + room * FastMath.sin(walker.roundPillar);
        walker.at.z = z + room * FastMath.cos(walker.roundPillar);
        return true;
    }
}
