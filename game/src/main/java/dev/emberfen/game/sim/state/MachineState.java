package dev.emberfen.game.sim.state;

/** The state of a behaviour that is a {@link Behaviour.Machine}. */
public interface MachineState extends BehaviourState {
    boolean on();

    MachineState switched(boolean to);

    /** For a machine that remembers nothing else. */
    record Switch(boolean on) implements MachineState {
        @Override
        public MachineState switched(boolean to) {
            return new Switch(to);
        }
    }
}
