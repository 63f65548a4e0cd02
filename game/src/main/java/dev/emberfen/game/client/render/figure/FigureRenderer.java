package dev.emberfen.game.client.render.figure;

import static java.util.Objects.requireNonNull;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import dev.emberfen.game.client.render.draw.LightMap;
import dev.emberfen.game.client.render.mesh.Affine;
import dev.emberfen.game.client.render.mesh.Ease;
import dev.emberfen.game.client.render.mesh.Occlusion;
import dev.emberfen.game.content.map.Ground;
import dev.emberfen.game.content.map.Terrain;
import dev.emberfen.game.content.model.Model;
import dev.emberfen.game.content.thing.Behaviour;
import dev.emberfen.game.content.thing.Body;
import dev.emberfen.game.content.thing.ThingType;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.HeroActivity;
import dev.emberfen.game.sim.state.Motion;
import dev.emberfen.game.sim.state.Outcome;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.sim.state.World;
import java.util.ArrayList;
import java.util.List;

/** Positions each figure, draws it with its rig, and stamps its shadow and glow on the light map. */
public final class FigureRenderer {
    private static final float MELT_SHRINK = 0.5f;

    /** How long a thing takes to shrink away, and to grow in. */
    public static final float FADE = 0.3f;

    private static final int MAX_LAYERS = 24;

    /** The part of a portal that shows only while it is open. */
    static final String VEIL = "veil";

    private final SimView sim;
    private final LightMap light;
    private final HeroRig heroRig = new HeroRig();
    private final QuadrupedRig quadruped = new QuadrupedRig();
    private final BipedCreatureRig bipedRig = new BipedCreatureRig();
    private final FolkRig folkRig = new FolkRig();
    private final MachineRig machine;
    private final Occlusion occlusion;
    private final Cover cover;
    private final Vector3f point = new Vector3f();
    private final FenceRig fence;
    private final Arches arches;
    private final HeadRoom headRoom;
    private final Undergrowth undergrowth;
    /** How far the hero's figure has stepped aside, for what is carried to go with it. */
    private final Vector3f heroAside = new Vector3f();

    private boolean realShadows;

    public FigureRenderer(SimView sim, LightMap light, Occlusion occlusion) {
        this.sim = sim;
        this.light = light;
        machine = new MachineRig(sim);
        fence = new FenceRig(sim);
        arches = new Arches(sim);
        headRoom = new HeadRoom(sim);
        undergrowth = new Undergrowth(sim);
        this.occlusion = occlusion;
        cover = new Cover(sim, occlusion);
    }

    /** Whether its shadow can be baked. */
    public static boolean castsFixedShadow(Figure figure) {
        return figure.renderModel != null
                && figure.renderModel.model.shadow()
                && figure.thing.motion() instanceof Motion.Fixed
                && figure.isSettled()
                && !figure.thing.is(Body::isLoose)
                && !(figure.thing.type().has(Behaviour.Drifter.class)
                        || figure.thing.type().has(Behaviour.Sinking.class)
                        || figure.thing.type().has(Behaviour.Elevator.class));
    }

    /** Its parts in their rest pose, as shadow casters. */
    public List<LightMap.Caster> casters(Figure figure) {
        List<LightMap.Caster> casters = new ArrayList<>();
        RenderModel renderModel = requireNonNull(figure.renderModel);
        Affine frame = standing(figure, renderModel, new Affine());
        renderModel.limbs().forEach((name, part) -> {
            if (renderModel.model.rig() == Model.RigType.FENCE && name.equals("rail")) {
                fence.joins(figure).stream()
                        .filter(piece -> piece.limb().equals(name))
                        .forEach(piece -> casters.add(new LightMap.Caster(part.shape(), piece.frame())));
            } else {
                casters.add(new LightMap.Caster(part.shape(), frame));
            }
        });
        return casters;
    }

    public void draw(Figure figure, float between, float seconds) {
        RenderModel renderModel = figure.renderModel;
        if (renderModel == null) {
            figure.frame.at(figure.at.x, figure.at.y, figure.at.z);
            return;
        }
        boolean hero = figure.thing.id() == sim.hero().id();
        float presence = Ease.out(figure.grown)
                * (1 - MELT_SHRINK * figure.melted)
                * (hero || figure.sinceEnd < 0 ? 1 : 1 - Ease.smooth(figure.sinceEnd / FADE));
        float wobble = 0.16f * figure.wobble();
        // A frozen thing's animation stops too.
        float animationSeconds = figure.worn.frozen ? 0 : seconds;
        cradle(figure, seconds);
        figure.silhouette = silhouetteOf(figure, hero);
        figure.look.outlined = Usable.is(figure.thing.type());
        // A deck hangs below its position, where there is no floor to keep above.
        figure.look.floor = figure.thing.type().hasShape(Body.BodyShape.DECK) ? World.KILL_HEIGHT : figure.at.y;
        keepClear(figure, renderModel, hero, seconds);
        if (figure.thing.type().walks()) {
            boolean atEase = (figure.animationTime + figure.seed * 20) % 5.5f < 2.8f && figure.look.rim < 0.1f;
            figure.animator.update(
                    figure.thing.stateOf(Behaviour.Walker.class),
                    figure.walkSpeed,
                    figure.sinceHurt,
                    atEase,
                    animationSeconds);
        }
        standing(figure, renderModel, figure.frame)
                .scale(
                        presence * (1 + wobble / 2) + 1e-3f,
                        presence * (1 - wobble) + 1e-3f,
                        presence * (1 + wobble / 2) + 1e-3f);
        figure.frame.move(0, 0, -figure.drawnBack / renderModel.model.size());
        figure.frame.scale(1, undergrowth.height(figure, renderModel, seconds), 1);
        burnDown(figure, renderModel);
        switch (renderModel.model.rig()) {
            case BIPED -> {
                if (figure.thing.type().watchesForHero()) {
                    bipedRig.draw(figure);
                } else {
                    heroRig.draw(figure, hero ? sim.outcome() : Outcome.PLAYING, between);
                }
            }
            case FOLK -> folkRig.draw(figure);
            case MACHINE -> machine.draw(figure, renderModel, animationSeconds);
            case FUNNEL ->
                drawWhole(
                        figure,
                        renderModel,
                        figure.frame.roll(0.1f * FastMath.sin(figure.age * 7)).yaw(figure.age * 15));
            case PORTAL -> {
                figure.look.opacity = renderModel.model.opacity() * arches.veilOpacity(figure);
                for (String part : renderModel.limbs().keySet()) {
                    if (!part.equals(VEIL) || sim.isOpen(figure.thing)) {
                        figure.draw(part, figure.frame);
                    }
                }
            }
            case QUADRUPED -> quadruped.draw(figure);
            case FENCE -> fence.draw(figure);
            case CLOUD -> {
                float swell = 1 + 0.045f * FastMath.sin(figure.age * 1.5f + figure.seed * 9);
                drawWhole(
                        figure,
                        renderModel,
                        figure.frame
                                .yaw(figure.animationTime * (figure.seed - 0.5f) * 0.7f)
                                .scale(swell, 2 - swell, swell));
            }
            case RIGID -> {
                drawWhole(figure, renderModel, figure.frame);
                for (int layer = heapLayers(figure.thing.type(), renderModel.height); layer > 0; layer--) {
                    drawWhole(
                            figure,
                            renderModel,
                            figure.frame
                                    .move(0, renderModel.height / renderModel.model.size(), 0)
                                    .yaw(2.4f)
                                    .scale(0.96f, 1, 0.96f));
                }
            }
        }
        shade(figure, renderModel, hero && sim.outcome() == Outcome.WON ? 1 - Ease.clamp(figure.sinceEnd) : presence);
    }

    /** How many more copies of a flat model are heaped on it, where its tall body would otherwise be an invisible wall. */
    static int heapLayers(ThingType type, float modelHeight) {
        Body body = type.body();
        return body != null && modelHeight < body.height() / 8 && Usable.isBackdrop(type)
                ? Math.min(MAX_LAYERS, (int) (body.height() / modelHeight) - 1)
                : 0;
    }

    /** Keeps a figure out of things that its body is allowed nearer to than its model is. */
    private void keepClear(Figure figure, RenderModel renderModel, boolean hero, float seconds) {
        if (hero) {
            heroAside.set(figure.at);
            arches.drawIn(figure);
            arches.steerRound(figure, seconds);
            heroAside.subtractLocal(figure.at).negateLocal();
        } else if (figure.thing.type().walks()) {
            arches.steerRound(figure, seconds);
            headRoom.update(figure, renderModel, seconds);
        } else if (figure.thing.motion() instanceof Motion.Carried) {
            figure.at.addLocal(heroAside);
        } else if (figure.thing.type().has(Behaviour.Drifter.class) && isOverStairs(figure)) {
            // It lies at the foot of the flight, where the steps would swallow it.
            figure.at.y += Terrain.STEP * 0.55f;
        } else if (figure.melted > 0
                && figure.at.y < sim.level().terrain().waterSurface(Math.round(figure.at.x), Math.round(figure.at.z))) {
            // It is solid to the last, so it must not shrink out of sight under the water.
            figure.at.y += MELT_SHRINK * figure.melted * figure.thing.height();
        }
    }

    private boolean isOverStairs(Figure figure) {
        List<Thing> there = sim.thingsOn(Math.round(figure.at.x), Math.round(figure.at.z));
        for (int index = 0; index < there.size(); index++) {
            if (there.get(index).type().hasShape(Body.BodyShape.STAIRS)) {
                return true;
            }
        }
        return false;
    }

    /** What lies on the ground burns shorter, and a plant lower. What can be stood on or walks only chars. */
    private static void burnDown(Figure figure, RenderModel renderModel) {
        ThingType type = figure.thing.type();
        if (figure.burnt < 0.001f || type.walks() || type.hasShape(Body.BodyShape.DECK)) {
            return;
        }
        if (type.body() != null && renderModel.height < 0.8f * renderModel.radius) {
            figure.frame.scale(1 - 0.3f * figure.burnt, 1, 1 - 0.72f * figure.burnt);
        } else {
            // What blocks the way must look as if it still does.
            figure.frame.scale(1, 1 - (type.is(body -> !body.passable()) ? 0.2f : 0.7f) * figure.burnt, 1);
        }
    }

    /** Whether it has dropped off the land, and so is no longer part of the puzzle. */
    private boolean isFallingAway(Figure figure) {
        int x = Math.round(figure.at.x);
        int z = Math.round(figure.at.z);
        Terrain terrain = sim.level().terrain();
        return terrain.ground(x, z) == Ground.NOTHING
                ? figure.thing.isMovingPassively() || figure.sinceEnd >= 0
                : figure.at.y < terrain.top(x, z) - 0.5f;
    }

    /** The hero shows through anything. Other interactive things show through terrain, and decoration does not. */
    private int silhouetteOf(Figure figure, boolean hero) {
        Thing thing = figure.thing;
        if (hero || thing.motion() instanceof Motion.Carried) {
            return !hero || cover.mayHide(figure.at, thing.id()) ? 0xfff6e0 : Figure.NO_SILHOUETTE;
        }
        if (!Usable.is(thing.type())
                || isFallingAway(figure)
                || thing.type().hasShape(Body.BodyShape.DECK)
                || !occlusion.hides(point.set(figure.at).addLocal(0, Math.min(0.3f, figure.height()), 0))) {
            return Figure.NO_SILHOUETTE;
        }
        if (thing.type().has(Behaviour.Exit.class)) {
            return 0x8af5dc;
        }
        if (figure.fire > 0.1f && figure.worn.flaming != null) {
            return figure.worn.flaming.silhouette().orElse(figure.worn.flaming.colour());
        }
        return thing.type().isHostile() ? 0xf2482b : figure.worn.silhouette(0x2b2440);
    }

    /** With real shadows, none is baked or stamped. */
    public void setRealShadows(boolean real) {
        realShadows = real;
    }

    private static void drawWhole(Figure figure, RenderModel renderModel, Affine frame) {
        List<String> parts = renderModel.parts();
        float[] bones = renderModel.clips == null ? null : renderModel.clips.bones(figure);
        for (int index = 0; index < parts.size(); index++) {
            figure.draw(parts.get(index), frame, bones);
        }
    }

    /** The simulation holds a carried thing high, clear of fires underfoot; the hero's arms are lower than that. */
    private void cradle(Figure figure, float seconds) {
        boolean inArms = figure.thing.motion() instanceof Motion.Carried
                && sim.heroState().activity() != HeroActivity.HOLD_OUT;
        figure.cradled = Ease.damp(figure.cradled, inArms ? 1 : 0, 14, seconds);
        if (figure.cradled > 0.001f) {
            float forward = (0.05f + figure.thing.radius() * 0.6f) * figure.cradled;
            float down = (0.26f + figure.thing.height() * 0.4f) * figure.cradled;
            figure.at.addLocal(forward * FastMath.sin(figure.facing), -down, forward * FastMath.cos(figure.facing));
        }
    }

    private Affine standing(Figure figure, RenderModel renderModel, Affine frame) {
        // A deck that is flush with the ground has to show above it.
        frame.at(
                figure.at.x,
                figure.at.y + (figure.thing.type().hasShape(Body.BodyShape.DECK) ? 0.025f : 0),
                figure.at.z);
        if (renderModel.model.sway() > 0) {
            frame.lean(0.7f * figure.bend.x, 0.7f * figure.bend.z);
        }
        if (figure.thing.is(Body::isLoose)) {
            float half = figure.thing.height() / 2;
            return frame.move(0, half, 0)
                    .rotate(figure.rotation)
                    .move(0, -half, 0)
                    .scale(renderModel.model.size());
        }
        if (renderModel.model.rig() == Model.RigType.PORTAL) {
            return frame.yaw(arches.facing(figure, renderModel)).scale(renderModel.model.size());
        }
        if (!renderModel.model.turns()) {
            return frame.yaw(figure.facing).scale(renderModel.model.size());
        }
        return frame.scale(renderModel.model.size())
                .yaw(figure.seed * 40)
                .scale(1, 0.88f + 0.26f * (figure.seed * 7 % 1), 1);
    }

    private void shade(Figure figure, RenderModel renderModel, float presence) {
        Model model = renderModel.model;
        Thing thing = figure.thing;
        if (model.stain() > 0) {
            light.stain(figure.at, model.stain(), 0.86f * presence);
        }
        if (figure.look.soot > 0.02f && thing.motion() instanceof Motion.Fixed) {
            light.stain(figure.at, renderModel.radius + 0.2f, figure.look.soot * 0.93f);
        }
        if (model.light() > 0 && (model.rig() != Model.RigType.PORTAL || sim.isOpen(thing))) {
            light.glow(figure.at, model.light(), 0.4f);
        }
        if (model.opacity() < 1) {
            light.contact(figure.at, 0.75f, 0.55f * presence);
        }
        if (!model.shadow()
                || thing.type().has(Behaviour.Pickup.class)
                || thing.height() < 0.05f
                || thing.motion() instanceof Motion.Carried) {
            return;
        }
        boolean square = thing.type().hasShape(Body.BodyShape.BOX) && !thing.is(Body::passable);
        light.contact(figure.at, thing.radius() * (square ? 1.5f : 1) + 0.2f, 0.5f * presence);
        if (!castsFixedShadow(figure) && !realShadows) {
            light.shadow(figure.at, thing.radius(), thing.height(), square, presence);
        }
    }
}
