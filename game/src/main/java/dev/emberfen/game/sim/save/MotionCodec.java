package dev.emberfen.game.sim.save;

import dev.emberfen.game.sim.codec.Codec;
import dev.emberfen.game.sim.codec.Codecs;
import dev.emberfen.game.sim.codec.FieldReader;
import dev.emberfen.game.sim.codec.FieldWriter;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.SlideCause;

/** The codec of a thing's {@link Motion}. */
final class MotionCodec {
    private static final Codec<Motion.Kind> KIND = Codec.ofEnum(Motion.Kind.class, kind -> switch (kind) {
        case FIXED -> "fixed";
        case FALLING -> "falling";
        case WALKING -> "walking";
        case LOOSE -> "loose";
        case SLIDING -> "sliding";
        case FLYING -> "flying";
        case CARRIED -> "carried";
    });

    private static final Codec<SlideCause.Kind> CAUSE_KIND = Codec.ofEnum(SlideCause.Kind.class, kind -> switch (kind) {
        case PLACED -> "placed";
        case PUSHED -> "pushed";
        case BLOWN -> "blown";
        case WEDGED -> "wedged";
    });

    private static final Codec<SlideCause> CAUSE = Codec.ofFields(MotionCodec::writeCause, MotionCodec::readCause);
    static final Codec<Motion> MOTION = Codec.ofFields(MotionCodec::write, MotionCodec::read);

    private MotionCodec() {}

    private static FieldWriter write(Motion motion, FieldWriter out) {
        out.put("kind", KIND, motion.kind());
        return switch (motion.kind()) {
            case FIXED, CARRIED -> out;
            case FALLING -> out.number("speed", ((Motion.Falling) motion).speed());
            case WALKING -> out.vector("velocity", ((Motion.Walking) motion).velocity());
            case LOOSE -> {
                Motion.Loose loose = (Motion.Loose) motion;
                yield out.put("rotation", Codecs.ROTATION, loose.rotation())
                        .vector("velocity", loose.velocity())
                        .vector("spin", loose.spin())
                        .number("rest", loose.restSeconds())
                        .flag("asleep", loose.asleep())
                        .flag("coasting", loose.coasting());
            }
            case SLIDING -> {
                Motion.Sliding slide = (Motion.Sliding) motion;
                yield out.put("rotation", Codecs.ROTATION, slide.rotation())
                        .vector("to", slide.to())
                        .put("endRotation", Codecs.ROTATION, slide.endRotation())
                        .integer("ticksLeft", slide.ticksLeft())
                        .put("cause", CAUSE, slide.cause());
            }
            case FLYING -> {
                Motion.Flying flight = (Motion.Flying) motion;
                yield out.vector("to", flight.to()).integer("target", flight.target());
            }
        };
    }

    private static Motion read(FieldReader in) {
        return switch (in.get("kind", KIND)) {
            case FIXED -> new Motion.Fixed();
            case CARRIED -> new Motion.Carried();
            case FALLING -> new Motion.Falling(in.number("speed"));
            case WALKING -> new Motion.Walking(in.vector("velocity"));
            case LOOSE ->
                new Motion.Loose(
                        in.get("rotation", Codecs.ROTATION),
                        in.vector("velocity"),
                        in.vector("spin"),
                        in.number("rest"),
                        in.flag("asleep"),
                        in.flag("coasting"));
            case SLIDING ->
                new Motion.Sliding(
                        in.get("rotation", Codecs.ROTATION),
                        in.vector("to"),
                        in.get("endRotation", Codecs.ROTATION),
                        in.integer("ticksLeft"),
                        in.get("cause", CAUSE));
            case FLYING -> new Motion.Flying(in.vector("to"), in.integer("target"));
        };
    }

    private static FieldWriter writeCause(SlideCause cause, FieldWriter out) {
        out.put("kind", CAUSE_KIND, cause.kind());
        return switch (cause.kind()) {
            case PLACED, WEDGED -> out;
            case PUSHED -> out.put("way", Codecs.DIRECTION, ((SlideCause.Pushed) cause).direction());
            case BLOWN -> {
                SlideCause.Blown blown = (SlideCause.Blown) cause;
                yield out.put("way", Codecs.DIRECTION, blown.direction()).integer("tilesLeft", blown.tilesLeft());
            }
        };
    }

    private static SlideCause readCause(FieldReader in) {
        return switch (in.get("kind", CAUSE_KIND)) {
            case PLACED -> new SlideCause.Placed();
            case WEDGED -> new SlideCause.Wedged();
            case PUSHED -> new SlideCause.Pushed(in.get("way", Codecs.DIRECTION));
            case BLOWN -> new SlideCause.Blown(in.get("way", Codecs.DIRECTION), in.integer("tilesLeft"));
        };
    }
}
