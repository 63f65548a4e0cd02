package dev.emberfen.game.client.render.effect;

import dev.emberfen.elements.core.Beats;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.draw.SurfaceLook;
import dev.emberfen.game.client.render.figure.Figure;
import dev.emberfen.game.client.render.figure.Usable;
import dev.emberfen.game.client.render.figure.WornLooks;
import dev.emberfen.game.client.render.mesh.Blight;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.content.thing.Look;
import dev.emberfen.game.content.thing.Looks;
import dev.emberfen.game.content.thing.Trigger;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Thing;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out which looks a figure has, and eases its surface toward them: rim, tint, coat and soot. */
final class StateSurfaces {
    /** How far scenery fades toward the sky's colour. */
    private static final float SCENERY_HAZE = 0.3f;

    /** A band whose look shows on a thing as its sensor nears {@code edge}. */
    private record Sensed(Element element, int edge, Look look) {}

    private final SimView sim;
    private final Looks looks;

    /** How far scenery is sunk in a region's blight. */
    private final float gloom;

    private final Sensed[] sensed;
    /** The states in which some thing gives something off. Their cloak tells such a thing from one that only suffers them. */
    private final Set<String> emitting;

    StateSurfaces(SimView sim) {
        this.sim = sim;
        looks = sim.level().rules().looks();
        gloom = 0.62f * (1 - sim.level().visit().restored());
        sensed = sim.level().rules().elements().styles().stream()
                .map(style -> new Sensed(
                        style.band().element(),
                        style.band().band().from() > 0
                                ? style.band().band().from()
                                : style.band().band().to(),
                        looks.of(style)))
                .filter(each ->
                        each.look().rim() != null || !each.look().particles().isEmpty())
                .toArray(Sensed[]::new);
        emitting = looks.byBuff().keySet().stream()
                .filter(buff -> sim.level().rules().things().values().stream()
                        .flatMap(type -> type.effects(Trigger.WHILE, buff).stream())
                        .anyMatch(Effect.Emit.class::isInstance))
                .collect(Collectors.toUnmodifiableSet());
    }

    void update(Figure figure, float seconds) {
        WornLooks worn = figure.worn;
        float fuel = -1;
        float fuelLeft = 1;
        boolean fuming = false;
        worn.all.clear();
        worn.frozen = false;
        worn.sensed = null;
        worn.sensedShare = 0;
        if (sim.has(figure.thing)) {
            float melted = 0;
            float burnt = 0;
            List<Buff> states = sim.states(figure.thing);
            for (int index = 0; index < states.size(); index++) {
                Buff state = states.get(index);
                Look look = looks.ofBuff(state.name());
                float left = shareLeft(figure.thing, state);
                boolean flames = look != null && look.flames() != null;
                if (look != null) {
                    wear(figure, look, state, left);
                    fuel = flames ? sim.secondsLeft(figure.thing, state) : fuel;
                    fuelLeft = flames ? left : fuelLeft;
                    fuming |= look.cloak() != null
                            && (!emitting.contains(state.name())
                                    || hasEffect(figure, Trigger.WHILE, state, Effect.Emit.class));
                }
                if (left < 1 && usesUp(figure, state)) {
                    burnt = flames ? Math.max(burnt, 1 - left) : burnt;
                    melted = flames ? melted : Math.max(melted, 1 - left);
                }
            }
            // What is saved grows back, as it would last its whole time again.
            figure.melted = Ease.damp(figure.melted, melted, melted > 0 ? 12 : 2, seconds);
            figure.burnt = Ease.damp(figure.burnt, burnt, burnt > 0 ? 12 : 2, seconds);
            if (worn.relayed != null) {
                worn.wear(worn.relayed, 1);
            }
            // What is not awake senses nothing.
            if (sim.isAwake(figure.thing)) {
                figure.blow(sim.wind(figure.thing));
                sense(figure);
            }
        }
        burn(figure, fuel, fuelLeft, seconds);
        rim(figure, fuel, seconds);
        tint(figure, fuming, seconds);
        coat(figure, seconds);
        figure.cloak = Ease.damp(figure.cloak, fuming && figure.thing.type().body() != null ? 1 : 0, 5, seconds);
    }

    /** The share of its full time that a state has left on a thing; 1 if it never runs out. */
    private float shareLeft(Thing thing, Buff state) {
        float seconds = sim.secondsLeft(thing, state);
        if (!Float.isFinite(seconds)) {
            return 1;
        }
        Double own = thing.type().seconds().get(state.name());
        return Ease.clamp(seconds / (own == null ? (float) state.beats() / Beats.PER_SECOND : own.floatValue()));
    }

    /** Whether the thing is gone when the state runs out. */
    private static boolean usesUp(Figure figure, Buff state) {
        return hasEffect(figure, Trigger.EXPIRES, state, Effect.Remove.class)
                || hasEffect(figure, Trigger.EXPIRES, state, Effect.Become.class)
                || hasEffect(figure, Trigger.LOSES, state, Effect.Remove.class);
    }

    private void wear(Figure figure, Look look, Buff state, float left) {
        WornLooks worn = figure.worn;
        worn.wear(look, left);
        worn.flaming = look.flames() != null ? look : worn.flaming;
        worn.cloak = look.cloak() != null ? look.cloak() : worn.cloak;
        if (look.coat() == Look.Coat.ICE) {
            worn.frozen = true;
            figure.iceLeft = sim.secondsLeft(figure.thing, state);
            figure.iceSpent = 1 - left;
        }
    }

    private void sense(Figure figure) {
        int value = 0;
        for (int index = 0; index < sensed.length; index++) {
            Sensed band = sensed[index];
            if (index == 0
                    || !band.element().name().equals(sensed[index - 1].element().name())) {
                value = sim.sensed(figure.thing, band.element());
            }
            float share = Math.min(1, (float) value / band.edge());
            if (share > figure.worn.sensedShare) {
                figure.worn.sensed = band.look();
                figure.worn.sensedShare = share;
            }
        }
    }

    /** {@code fuel} is the seconds that it has left to burn, or negative if it is not burning. */
    private static void burn(Figure figure, float fuel, float fuelLeft, float seconds) {
        SurfaceLook surface = figure.look;
        boolean burning = fuel >= 0;
        boolean alive = figure.thing.motion() instanceof Motion.Walking;
        figure.fire =
                Ease.damp(figure.fire, burning ? Math.min(1, 0.25f + fuel * 0.22f) : 0, burning ? 7 : 12, seconds);
        if (burning && Float.isFinite(fuel)) {
            float charred = isSeeThrough(figure) ? 0 : alive ? 0.3f : 0.92f;
            surface.soot = Ease.damp(surface.soot, charred * Ease.clamp(1.15f * (1 - fuelLeft)), 10, seconds);
        } else if (figure.sinceEnd < 0) {
            surface.soot = Ease.damp(surface.soot, 0, alive || seconds < 0 ? 3 : 0.1f, seconds);
        }
    }

    /** The strongest rim of its states, or else that of what it senses. One colour fades out before the next comes in. */
    private static void rim(Figure figure, float fuel, float seconds) {
        WornLooks worn = figure.worn;
        SurfaceLook surface = figure.look;
        Look.Wash best = null;
        float strength = 0;
        for (int index = 0; index < worn.all.size(); index++) {
            Look look = worn.all.get(index);
            Look.Wash rim = look.rim();
            if (rim != null) {
                // A fire's rim dies down with its fuel, and is faint on what is made to burn for ever.
                float now = look.flames() == null || fuel < 0
                        ? rim.strength() * worn.strength(index)
                        : Float.isFinite(fuel) ? Math.min(rim.strength(), fuel * 0.2f) : rim.strength() * 0.24f;
                if (now >= strength) {
                    best = rim;
                    strength = now;
                }
            }
        }
        if (best == null && worn.sensed != null && worn.sensed.rim() != null) {
            best = worn.sensed.rim();
            strength = best.strength() * worn.sensedShare;
        }
        int colour = best == null ? surface.rimColour : best.colour();
        surface.rim = Ease.damp(surface.rim, colour == surface.rimColour ? strength : -strength, 14, seconds);
        if (surface.rim < 0) {
            surface.rim = -surface.rim;
            surface.rimColour = colour;
        }
    }

    /** The thickest tint hides the others. That of a gas is lighter under its cloak, and is left off a cloud, which is that gas. */
    private void tint(Figure figure, boolean fuming, float seconds) {
        float thickest = 0;
        float strength = 0;
        for (int index = 0; index < figure.worn.all.size(); index++) {
            Look look = figure.worn.all.get(index);
            Look.Wash tint = look.tint();
            if (tint != null && tint.strength() > thickest) {
                boolean cloud = figure.renderModel != null && figure.renderModel.model.rig() == Model.RigType.CLOUD;
                thickest = tint.strength();
                strength = thickest
                        * figure.worn.strength(index)
                        * (look.cloak() == null ? 1 : cloud ? 0 : isSeeThrough(figure) ? 1.7f : fuming ? 0.3f : 1);
                figure.look.tintColour = tint.colour();
            }
        }
        if (thickest == 0 && gloom > 0 && !Usable.is(figure.thing.type())) {
            figure.look.tintColour = Blight.GLOOM;
            figure.look.tint = gloom;
        } else if (thickest == 0 && figure.renderModel != null && Usable.isBackdrop(figure.thing.type())) {
            figure.look.tintColour = figure.renderModel.haze;
            figure.look.tint = sim.level().isRegion() ? 0 : SCENERY_HAZE;
        } else {
            figure.look.tint = Ease.damp(figure.look.tint, strength, 8, seconds);
        }
    }

    private static void coat(Figure figure, float seconds) {
        SurfaceLook surface = figure.look;
        float wet = 0;
        for (int index = 0; index < figure.worn.all.size(); index++) {
            if (figure.worn.all.get(index).coat() == Look.Coat.WET) {
                wet = Math.max(wet, figure.worn.strength(index));
            }
        }
        surface.wet = Ease.damp(surface.wet, wet, 5, seconds);
        surface.ice = Ease.damp(surface.ice, figure.worn.frozen ? 1 : 0, 8, seconds);
        surface.flash = Ease.damp(surface.flash, 0, 7, seconds);
        if (figure.renderModel != null) {
            surface.opacity = figure.renderModel.model.opacity();
            surface.sway = figure.renderModel.model.sway() * (1 - surface.ice);
        }
    }

    private static boolean isSeeThrough(Figure figure) {
        return figure.renderModel != null && figure.renderModel.model.opacity() < 1;
    }

    private static boolean hasEffect(Figure figure, Trigger trigger, Buff state, Class<? extends Effect> effectType) {
        List<Effect> effects = figure.thing.type().effects(trigger, state.name());
        for (int index = 0; index < effects.size(); index++) {
            if (effectType.isInstance(effects.get(index))) {
                return true;
            }
        }
        return false;
    }
}
