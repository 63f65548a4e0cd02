package dev.emberfen.product.bench;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntityEdit;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import java.util.List;

/**
 * Implements the fire benchmark with the Artemis entity system, as the usual approach to compare with. It is written to
 * be quick: one system that visits each entity once, and a grid to find neighbours.
 */
public final class ArtemisFire implements FireWorld {
    public static final class Position extends Component {
        float x;
        float z;
        int nextInCell;
    }

    public static final class Heat extends Component {
        int degrees;
        int age;
        // Two in turn, so that one pass can take in this beat's heat and hand out the next one's.
        int incomingEven;
        int incomingOdd;
    }

    public static final class Fuel extends Component {
        boolean flammable;
        int burnsUntil;
        int singedUntil;
    }

    private final World world;
    private final Fire fire;

    ArtemisFire(FireScene field) {
        fire = new Fire(field);
        world = new World(
                new WorldConfiguration().expectedEntityCount(field.size()).setSystem(fire));
        for (int thing = 0; thing < field.size(); thing++) {
            EntityEdit edit = world.edit(world.create());
            Position position = edit.create(Position.class);
            int row = thing / field.side();
            position.x = (float) (thing % field.side());
            position.z = (float) row;
            position.nextInCell = -1;
            fire.cells[thing] = edit.getEntityId();
            edit.create(Heat.class);
            Fuel fuel = edit.create(Fuel.class);
            fuel.flammable = field.grass().get(thing);
            fuel.burnsUntil = field.burning().get(thing) ? field.burnBeats() : 0;
            fuel.singedUntil = field.singed().get(thing) ? FireScene.SINGED_BEATS : 0;
        }
        field.burning().stream().forEach(thing -> fire.spread(fire.cells[thing]));
    }

    @Override
    public void beat() {
        fire.beat++;
        world.process();
    }

    @Override
    public boolean isBurning(int thing) {
        return fire.fuels.get(fire.cells[thing]).burnsUntil > fire.beat;
    }

    private static final class Fire extends IteratingSystem {
        final FireScene field;
        final int[] cells;
        ComponentMapper<Position> positions;
        ComponentMapper<Heat> heats;
        ComponentMapper<Fuel> fuels;
        int beat;

        Fire(FireScene field) {
            super(Aspect.all(List.of(Position.class, Heat.class, Fuel.class)));
            this.field = field;
            cells = new int[field.size()];
        }

        @Override
        protected void process(int entity) {
            Heat heat = heats.get(entity);
            Fuel fuel = fuels.get(entity);
            if (fuel.burnsUntil == beat) {
                fuel.singedUntil = beat + FireScene.SINGED_BEATS;
                heat.degrees = 0;
            }
            int incoming = beat % 2 == 0 ? heat.incomingEven : heat.incomingOdd;
            if (incoming > 0 || heat.degrees > 0) {
                warm(heat, fuel, incoming);
            }
            if (fuel.burnsUntil > beat) {
                spread(entity);
            }
        }

        private void warm(Heat heat, Fuel fuel, int incoming) {
            if (beat % 2 == 0) {
                heat.incomingEven = 0;
            } else {
                heat.incomingOdd = 0;
            }
            int before = heat.degrees;
            heat.degrees =
                    incoming > 0 ? Math.min(FireScene.LIMIT, before + incoming) : Math.max(0, before - FireScene.DRIFT);
            if (heat.degrees >= FireScene.HOT && (before < FireScene.HOT || ++heat.age == FireScene.REPEAT)) {
                heat.age = 0;
                if (fuel.flammable && fuel.singedUntil <= beat && fuel.burnsUntil <= beat) {
                    fuel.burnsUntil = beat + field.burnBeats();
                }
            }
        }

        void spread(int entity) {
            Position from = positions.get(entity);
            int last = field.side() - 1;
            for (int row = Math.max(0, Math.round(from.z - FireScene.REACH));
                    row <= Math.min(last, Math.round(from.z + FireScene.REACH));
                    row++) {
                for (int column = Math.max(0, Math.round(from.x - FireScene.REACH));
                        column <= Math.min(last, Math.round(from.x + FireScene.REACH));
                        column++) {
                    for (int other = cells[row * field.side() + column]; other >= 0; ) {
                        Position to = positions.get(other);
                        float dx = to.x - from.x;
                        float dz = to.z - from.z;
                        if (other != entity && dx * dx + dz * dz <= FireScene.REACH * FireScene.REACH) {
                            heat(heats.get(other));
                        }
                        other = to.nextInCell;
                    }
                }
            }
        }

        private void heat(Heat heat) {
            if (beat % 2 == 0) {
                heat.incomingOdd += FireScene.HEAT;
            } else {
                heat.incomingEven += FireScene.HEAT;
            }
        }
    }
}
