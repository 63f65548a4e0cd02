package dev.emberfen.game.view;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.elements.core.Event;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.Behaviour;
import dev.emberfen.game.content.Effect;
import dev.emberfen.game.content.Essence;
import dev.emberfen.game.content.Show;
import dev.emberfen.game.content.Tile;
import dev.emberfen.game.content.Trigger;
import dev.emberfen.game.sim.Act;
import dev.emberfen.game.sim.Mind;
import dev.emberfen.game.sim.Outcome;
import dev.emberfen.game.sim.SimEvent;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.Thing;
import dev.emberfen.game.view.Motes.Sort;
import dev.emberfen.game.view.mesh.Colours;
import java.util.stream.Stream;

/** Shows what happens in a moment: blasts, blows, breakages, splashes and landings. */
final class Bursts {
    private static final int DUST = 0xefe3c8;
    private static final float USUAL_BLAST = 1.5f;

    private final Simulation sim;
    private final Motes motes;
    private final Sprays sprays;
    private final Puppets puppets;

    Bursts(Simulation sim, Motes motes, Sprays sprays, Puppets puppets) {
        this.sim = sim;
        this.motes = motes;
        this.sprays = sprays;
        this.puppets = puppets;
    }

    /** It looks only at the event, so that one can be shown again when time runs back through it. */
    void show(SimEvent event) {
        Thing thing = event.thing();
        Vector3f at = new Vector3f(
                thing.position().x(), thing.position().y(), thing.position().z());
        if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.BuffAdded added) {
            gained(thing, at, added.buff());
        } else if (event instanceof SimEvent.Reacted reacted && reacted.event() instanceof Event.BuffEnded ended) {
            if (sim.level().rules().shows().get(ended.buff()) == Show.ICE) {
                shards(at, thing.height() / 2, 9);
            }
        } else if (event instanceof SimEvent.Removed removed) {
            removed(thing, at, removed.fate());
        } else if (event instanceof SimEvent.Bumped bumped) {
            dust(at, Math.min(8, (int) bumped.speed() + 1), thing.radius());
        } else if (event instanceof SimEvent.Splashed) {
            splash(at, thing.tile());
        } else if (event instanceof SimEvent.Acted acted) {
            acted(at, acted);
        } else if (event instanceof SimEvent.Cast cast) {
            sprays.cast(cast);
        } else if (event instanceof SimEvent.Delivered delivered
                && Essence.of(delivered.hit().doses()) != Essence.BLAST) {
            sprays.hit(delivered.hit(), thing.position(), 32);
        } else if (event instanceof SimEvent.Switched switched
                && !(thing.type().behaviour() instanceof Behaviour.Grow)) {
            motes.add(Sort.RING, at, 0.1f, 0, switched.on() ? 0.9f : 0.6f, 0.45f)
                    .coloured(0xffffff, 0x7af0d9, switched.on() ? 0.9f : 0.35f);
            dust(at, thing.type().behaviour() instanceof Behaviour.Gate ? 6 : 0, 0.45f);
        } else if (event instanceof SimEvent.Caught caught && caught.health() >= 0 && caught.score() >= 0) {
            sparks(
                    at,
                    0.3f,
                    6 + Math.min(14, caught.score()),
                    1.6f,
                    0xffffff,
                    caught.health() > 0 ? 0xff8ab0 : 0xffd66e);
        } else if (event instanceof SimEvent.Rose) {
            Vec3 hero = sim.hero().position();
            celebrate(new Vector3f(hero.x(), hero.y(), hero.z()));
        } else if (event instanceof SimEvent.Made) {
            dust(at.addLocal(0, thing.height(), 0), 5, 0.2f);
        } else if (event instanceof SimEvent.Ended ended && ended.outcome() == Outcome.WON) {
            celebrate(at);
        }
    }

    private void gained(Thing thing, Vector3f at, String buff) {
        for (Effect effect : thing.type().effects(Trigger.GAINS, buff)) {
            if (effect instanceof Effect.Offer offer && offer.reach() > 0) {
                int colour = sim.level().rules().tints().getOrDefault(offer.buff(), 0xffffff);
                motes.add(Sort.RING, at, 0.06f, 0, offer.reach(), 0.7f).coloured(colour, colour, 0.9f);
                sparks(at, 0.3f, 26, 1.6f * offer.reach(), colour, colour);
            }
        }
        Show show = sim.level().rules().shows().get(buff);
        if (show == Show.BLAST) {
            blast(at, reachOf(thing, buff));
        } else if (show == Show.FLAMES) {
            sparks(at, 0.2f + thing.height() * 0.6f, 7, 1.6f, 0xfff0a0, 0xff7a2b);
        } else if (show == Show.ICE) {
            shards(at, thing.height() / 2, 5);
        } else if (show == Show.PLUME) {
            for (int i = 0; i < 4; i++) {
                motes.add(Sort.WISP, at, 0.4f, 0.3f, 0.24f, 0.8f)
                        .moving(motes.about(0.8f), 2.4f, motes.about(0.8f))
                        .falling(0, 1.5f)
                        .coloured(0xf0faff, 0xcfe6fa, 0.6f);
            }
        }
    }

    private void shards(Vector3f at, float up, int count) {
        for (int i = 0; i < count; i++) {
            motes.add(Sort.CHIP, at, up + 0.1f, 0.35f, motes.between(0.04f, 0.09f), motes.between(0.5f, 0.9f))
                    .moving(motes.about(1.2f), motes.between(1.5f, 3), motes.about(1.2f))
                    .falling(12, 1)
                    .coloured(0xffffff, 0xa8e2ff, 1);
        }
    }

    private static float reachOf(Thing thing, String buff) {
        return thing.type().effects(Trigger.GAINS, buff).stream()
                .flatMap(effect -> effect instanceof Effect.Deliver deliver
                        ? Stream.of(deliver.hit().shape().reach())
                        : Stream.empty())
                .findFirst()
                .orElse(USUAL_BLAST);
    }

    private void blast(Vector3f at, float reach) {

        motes.add(Sort.FLASH, at, 0.6f, 0, reach, 0.3f).coloured(0xffd98a, 0xff8a2b, 0.42f);
        motes.add(Sort.RING, at, 0.06f, 0, reach, 0.32f).coloured(0xfff0c0, 0xffb060, 0.7f);
        motes.add(Sort.BLAZE, at, 0.45f, 0, reach * 0.36f, 0.3f).coloured(0xffc23d, 0xff8a30, 1);
        for (int i = 0; i < 7; i++) {
            motes.add(Sort.BLAZE, at, 0.4f, 0.15f, motes.between(0.17f, 0.33f), motes.between(0.35f, 0.62f))
                    .moving(motes.about(3.2f), motes.between(0.6f, 4.2f), motes.about(3.2f))
                    .falling(-1, 4.5f)
                    .coloured(0xffe070, i % 3 == 0 ? 0x7a4a44 : 0xff8a30, 1);
        }
        for (int i = 0; i < 4; i++) {
            motes.add(Sort.PUFF, at, 0.7f, 0.4f, motes.between(0.25f, 0.42f), motes.between(1.1f, 1.7f))
                    .moving(motes.about(0.5f), motes.between(0.6f, 1.3f), motes.about(0.5f))
                    .coloured(0x3d3238, 0x8a8488, 0.6f)
                    .after(0.15f);
        }
        sparks(at, 0.4f, 12, 4.5f, 0xfff6c0, 0xff7a2b);
    }

    private void removed(Thing thing, Vector3f at, SimEvent.Fate fate) {
        if (thing.type().behaviour() instanceof Behaviour.Fly fly && fly.burst() != null) {
            sprays.hit(fly.burst(), thing.position(), 20);
        }
        Puppet puppet = puppets.of(thing);
        if (puppet == null || fate == SimEvent.Fate.FALLEN || puppet.model.opacity() < 1) {
            return;
        }
        float bulk = Math.min(1, puppet.height * puppet.radius * 2.4f)
                * (thing.type().body() == null ? 0.3f : 1);
        boolean broken = fate == SimEvent.Fate.BROKEN;
        float speed = broken ? 1.6f + 1.6f * bulk : 0.7f;
        for (int i = 0; i < (broken ? 12 + 10 * bulk : 7); i++) {
            int colour = Colours.mix(
                    puppet.colour(motes.between(0, 1)),
                    0x2b2228,
                    broken || thing.type().traits().isEmpty() || thing.mind() instanceof Mind.Prop ? 0 : 0.9f);
            motes.add(
                            Sort.CHIP,
                            at,
                            motes.between(0.1f, puppet.height),
                            puppet.radius * 0.7f,
                            motes.between(0.6f, 1.2f) * (0.05f + (broken ? 0.17f : 0.04f) * bulk),
                            motes.between(0.9f, 1.7f))
                    .moving(motes.about(speed), motes.between(0.6f, 1.7f) * speed, motes.about(speed))
                    .falling(13, 1.1f)
                    .coloured(colour, colour, 1);
        }
        dust(at, broken ? (int) (9 * bulk) : 0, puppet.radius * 1.5f);
    }

    private void acted(Vector3f at, SimEvent.Acted acted) {
        if (acted.act() == Act.PUSH) {
            dust(at, 4, 0.3f);
        } else if (acted.act() == Act.STRIKE) {
            Vector3f aim =
                    new Vector3f(acted.aim().x(), acted.aim().y(), acted.aim().z());
            motes.add(Sort.RING, aim, 0.07f, 0, 0.55f, 0.3f)
                    .coloured(0xffffff, 0xfff0c0, 0.8f)
                    .after(0.1f);
            for (int i = 0; i < 8; i++) {
                Vector3f along = at.clone().interpolateLocal(aim, 0.25f + 0.75f * i / 7);
                motes.add(
                                Sort.SPARK,
                                along,
                                0.15f + 1.05f * FastMath.cos(i / 7f * FastMath.HALF_PI),
                                0,
                                0.04f + 0.007f * i,
                                0.2f)
                        .coloured(0xffffff, 0xffe08a, 1)
                        .after(0.05f + 0.01f * i);
            }
        }
    }

    private void splash(Vector3f at, Tile tile) {
        at.y = Math.max(at.y, sim.level().terrain().waterSurface(tile.x(), tile.y()));
        motes.add(Sort.RING, at, 0.02f, 0, 0.7f, 0.7f).coloured(0xffffff, 0xd6f6ff, 0.8f);
        sparks(at, 0.05f, 12, 1.5f, 0xffffff, 0x8fe0ee);
    }

    private void celebrate(Vector3f at) {
        motes.add(Sort.RING, at, 0.1f, 0, 2.4f, 1).coloured(0xffffff, 0x8af5dc, 0.8f);
        for (int i = 0; i < 36; i++) {
            motes.add(Sort.SPARK, at, 0.6f, 0.2f, motes.between(0.04f, 0.08f), motes.between(0.9f, 1.6f))
                    .moving(motes.about(2.4f), motes.between(1, 4), motes.about(2.4f))
                    .falling(1.5f, 2)
                    .coloured(0xffffff, i % 2 == 0 ? 0x8af5dc : 0xffd66e, 1)
                    .after(i * 0.02f);
        }
    }

    private void sparks(Vector3f at, float up, int count, float speed, int young, int old) {
        for (int i = 0; i < count; i++) {
            motes.add(Sort.SPARK, at, up, 0.12f, motes.between(0.03f, 0.06f), motes.between(0.45f, 0.9f))
                    .moving(motes.about(speed), motes.between(0.6f, 1.6f) * speed + 0.8f, motes.about(speed))
                    .falling(8, 1)
                    .coloured(young, old, 1);
        }
    }

    private void dust(Vector3f at, int count, float radius) {
        for (int i = 0; i < count; i++) {
            motes.add(
                            Sort.PUFF,
                            at,
                            0.08f,
                            radius,
                            0.08f + radius * motes.between(0.15f, 0.35f),
                            motes.between(0.45f, 0.8f))
                    .moving(motes.about(1), 0.5f, motes.about(1))
                    .falling(0, 3)
                    .coloured(DUST, DUST, 0.7f);
        }
    }
}
