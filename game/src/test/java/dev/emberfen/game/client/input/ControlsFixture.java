package dev.emberfen.game.client.input;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.session.settings.Settings;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.hero.Refusal;
import dev.emberfen.game.sim.state.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Drives a simulation through the controls, and keeps the refusals that a player would be shown. */
abstract class ControlsFixture {
    final Controls controls = new Controls(new Settings());
    final List<Refusal> refusals = new ArrayList<>();

    void run(Simulation sim, double seconds, Vec3 pointer) {
        for (int tick = 0; tick < Ticks.of(seconds); tick++) {
            sim.step(controls.command(sim, pointer));
            controls.takeRefusal().ifPresent(refusals::add);
        }
    }

    void tap(Simulation sim, Control control, Vec3 pointer) {
        controls.set(control, true, sim);
        run(sim, 0.1, pointer);
        controls.set(control, false, sim);
        run(sim, 5, pointer);
    }

    static Vec3 at(Simulation sim, int column) {
        return sim.coverage().floor(new Tile(column, 0)).orElse(new Vec3((float) column, 0.8f, 0));
    }

    /** Presses or lets go of several controls together. */
    void set(Simulation sim, boolean down, Control... keys) {
        for (Control key : keys) {
            controls.set(key, down, sim);
        }
    }
}
