package dev.emberfen.game.client.render;

import com.jme3.math.FastMath;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.game.client.input.Intent;
import dev.emberfen.game.client.render.effect.EffectShapes;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Colours;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.level.Action;
import dev.emberfen.game.content.map.Direction;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.thing.Skill;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.motion.ThrowArc;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Outcome;

/** Draws the aiming aids: a ring on what would be lifted or where it would be put, a throw's arc, a skill's area. */
final class AimMarkers {
    private static final int CREAM = 0xfff8e0;
    private static final int DOTS = 12;
    private static final int RAYS = 12;

    private final SimView sim;
    private final EffectShapes shapes;
    private final Affine frame = new Affine();

    AimMarkers(SimView sim, EffectShapes shapes) {
        this.sim = sim;
        this.shapes = shapes;
    }

    void draw(Intent intent, float clock) {
        if (sim.heroState().activity() != HeroActivity.NONE || sim.outcome() != Outcome.PLAYING) {
            return;
        }
        Vec3 from = sim.hero().position();
        float pulse = 1 + 0.06f * FastMath.sin(clock * 6);
        float flow = clock * 2 - (float) Math.floor(clock * 2);
        if (intent.action() == Action.LIFT) {
            sim.reach().lift(from, intent.aim()).ifPresent(thing -> ring(thing.position(), 0.48f * pulse, CREAM, 0.9f));
        } else if (intent.action() == Action.DROP) {
            sim.reach().drop(from, intent.aim()).ifPresent(spot -> ring(spot, 0.3f, CREAM, 0.55f));
        } else if (intent.action() == Action.THROW) {
            ThrowArc arc = sim.reach().heroThrowArc(from, intent.aim());
            ring(arc.to(), 0.4f * pulse, CREAM, 0.95f);
            for (int dot = 0; dot < DOTS; dot++) {
                dot(arc.at((dot + flow) / DOTS), CREAM);
            }
        } else if (intent.action() == Action.CAST) {
            sim.level().grant(intent.skill()).ifPresent(grant -> skill(grant.skill(), from, intent.aim(), pulse, flow));
        }
    }

    void goal(Vec3 at, float clock) {
        ring(at, 0.24f + 0.04f * FastMath.sin(clock * 9), CREAM, 0.9f);
    }

    private void skill(Skill skill, Vec3 from, Vec3 aim, float pulse, float flow) {
        int colour = sim.level().rules().looks().of(skill).colour();
        Vec3 to = sim.aiming().end(skill, from, aim);
        Vec3 way = GroundMath.between(from, to);
        if (skill.delivery() instanceof Skill.Cone cone) {
            cone(cone.hit().shape(), from, way, colour, flow);
            return;
        }
        if (skill.delivery() instanceof Skill.Missile missile
                && missile.flight().burst() == null) {
            shapes.strip.add(
                    frame.at(from.x(), from.y() + 0.05f, from.z())
                            .yaw(GroundMath.angle(way))
                            .scale(0.42f, 1, way.length()),
                    Colours.mix(colour, 0x3f8fb0, 0.6f),
                    0.35f,
                    0);
            for (float along = 0.6f + flow; along < way.length(); along += 1) {
                shapes.chevron(
                        frame.at(from.x(), from.y() + 0.06f, from.z())
                                .yaw(GroundMath.angle(way))
                                .move(0, 0, along),
                        0.22f,
                        colour,
                        0.9f);
            }
        } else {
            for (float along = 0.5f + flow * 0.35f; along < way.length(); along += 0.35f) {
                dot(
                        GroundMath.lerp(from, to, along / way.length()).plus(0, 0.58f - 0.3f * along / way.length(), 0),
                        colour);
            }
        }
        for (int tick = 0; skill.delivery() instanceof Skill.Spot && tick < 36; tick++) {
            frame.at(from.x(), from.y() + 0.05f, from.z())
                    .yaw(tick * FastMath.TWO_PI / 36)
                    .move(skill.reach(), 0, 0);
            shapes.strip.add(
                    frame.scale(0.04f, 1, skill.reach() * 0.11f), Colours.mix(colour, 0xffffff, 0.4f), 0.95f, 0);
        }
        ring(to, 0.58f * pulse, colour, 1);
        ring(to, 0.5f * pulse, 0xffffff, 0.9f);
    }

    /** An arrow under each thing in it shows the line of the grid that wind would take it along. */
    private void cone(Shape shape, Vec3 from, Vec3 way, int colour, float flow) {
        float slice = (shape instanceof Shape.Cone cone ? cone.degrees() : 360) * FastMath.DEG_TO_RAD / RAYS;
        for (int ray = 0; ray < RAYS; ray++) {
            float angle = GroundMath.angle(way) + slice * (ray + 0.5f - RAYS / 2f);
            float length = sim.vision().openLength(from, GroundMath.heading(angle), shape.reach());
            frame.at(from.x(), from.y() + 0.05f, from.z())
                    .yaw(angle)
                    .scale(length * FastMath.tan(slice / 2), 1, length);
            shapes.wedge.add(frame, Colours.mix(colour, 0x3f8fb0, 0.6f), 0.6f, 0);
        }
        Vec3 middle = from.plus(way.unit().times(sim.vision().openLength(from, way.unit(), shape.reach()) * 0.62f));
        for (int arrow = -1; arrow <= 1; arrow++) {
            frame.at(middle.x(), from.y() + 0.07f, middle.z())
                    .yaw(Direction.nearest(way.x(), way.z()).angle())
                    .move(0, 0, (arrow + flow - 0.5f) * 0.5f);
            shapes.chevron(frame, 0.3f, colour, 0.95f * Ease.hump((arrow + 1 + flow) / 3));
        }
    }

    private void dot(Vec3 at, int colour) {
        shapes.spark.add(frame.at(at.x(), at.y(), at.z()).scale(0.065f), Colours.mix(colour, 0xffffff, 0.45f), 1, 0);
    }

    private void ring(Vec3 at, float radius, int colour, float opacity) {
        Tile tile = Tile.at(at);
        float height = Math.max(at.y(), sim.level().terrain().waterSurface(tile.x(), tile.y())) + 0.06f;
        // A dark edge, for snow.
        shapes.ring.add(frame.at(at.x(), height, at.z()).scale(radius + 0.03f), 0x2b2440, opacity * 0.4f, 0);
        shapes.ring.add(frame.at(at.x(), height, at.z()).scale(radius), colour, opacity, 0);
    }
}
