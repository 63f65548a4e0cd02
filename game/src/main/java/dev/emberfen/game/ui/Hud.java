package dev.emberfen.game.ui;

import com.jme3.math.Vector3f;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.audio.Cue;
import dev.emberfen.game.content.Essence;
import dev.emberfen.game.content.Level;
import dev.emberfen.game.input.Control;
import dev.emberfen.game.input.Controls;
import dev.emberfen.game.session.Option;
import dev.emberfen.game.session.Phase;
import dev.emberfen.game.session.Session;
import dev.emberfen.game.sim.Plane;
import dev.emberfen.game.sim.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What is on screen in play: hearts once one is lost, the skills, a prompt, and buttons for whoever has only a pointer. */
record Hud(Kit kit, Stagehands hands, Page page) {
    private static final float MARGIN = 28;
    private static final float HEART = 34;
    private static final float SKILL = 54;
    private static final float SKILL_PITCH = 64;
    private static final float STICK = 160;

    /** All that it shows, so that it is laid out again only when that changes. */
    record Showing(
            int hearts,
            List<Integer> casts,
            int chosen,
            boolean armed,
            List<Prompts.Prompt> prompts,
            int rewindSpeed,
            boolean buttons,
            boolean carrying,
            boolean onPad) {
        static Showing of(Stagehands hands, List<Prompts.Prompt> prompts) {
            Simulation sim = hands.session().sim();
            Controls controls = hands.controls();
            boolean buttons =
                    hands.settings().is(Option.TOUCH, "on") || (controls.isClickToWalk() && controls.isPointing());
            return new Showing(
                    sim.hero().health().hearts(),
                    sim.level().skills().stream().map(sim.heroMind()::castsLeft).toList(),
                    controls.chosenSkill(sim),
                    controls.isArmed(),
                    prompts,
                    Integer.highestOneBit((int) hands.session().rewindSpeed()),
                    buttons,
                    sim.heroMind().isCarrying(),
                    controls.isOnPad());
        }
    }

    void build(Showing showing) {
        page.plates = Kit.INK;
        if (showing.rewindSpeed() > 0) {
            kit.veil(0x5a6ad8, 0.2f, page.node);
            kit.centre(kit.icon(Icon.REWIND, 44, Kit.CREAM, 1), kit.width() / 2, 44, page.node);
            kit.beside(
                    kit.label(showing.rewindSpeed() > 1 ? "×" + showing.rewindSpeed() : "", 22, Kit.CREAM),
                    kit.width() / 2 + 32,
                    44,
                    page.node);
        }
        int full = hands.session().isArcade()
                ? 0
                : hands.session().sim().hero().type().hearts();
        float pitch = Math.min(HEART + 6, 420f / Math.max(1, full));
        for (int i = 0; i < full && showing.hearts() < full; i++) {
            boolean kept = i < showing.hearts();
            kit.put(
                    kit.icon(kept ? Icon.HEART : Icon.EMPTY_HEART, HEART, kept ? Kit.RED : Kit.CREAM, kept ? 1 : 0.7f),
                    MARGIN + i * pitch,
                    MARGIN,
                    page.node);
        }
        skills(showing);
        prompts(showing.prompts());
        if (showing.buttons()) {
            buttons(showing);
        }
        if (hands.settings().is(Option.TOUCH, "on")) {
            stick();
        }
    }

    private void skills(Showing showing) {
        List<Level.Grant> grants = hands.session().sim().level().skills();
        for (int i = 0; i < grants.size(); i++) {
            int place = i;
            Level.Grant grant = grants.get(i);
            int left = showing.casts().get(i);
            boolean chosen = i == showing.chosen();
            float x = kit.width() - MARGIN - SKILL - (grants.size() - 1 - i) * SKILL_PITCH;
            float y = kit.height() - MARGIN - 10 - SKILL - (chosen && showing.armed() ? 10 : 0);
            if (chosen && (grants.size() > 1 || showing.armed())) {
                kit.put(kit.card(SKILL + 6, SKILL + 6, 19, Kit.CREAM, 0.9f), x - 3, y - 3, page.node);
            }
            page.plate(kit, "skill." + grant.skill().name(), x, y, SKILL, SKILL, 16, Kit.INK, chosen ? 1 : 0.7f)
                    .sounding(Cue.SKILL)
                    .onAccept(() -> hands.controls().armSkill(place));
            kit.centre(
                    kit.icon(
                            Icon.of(grant.skill()),
                            32,
                            Essence.of(grant.skill().doses()).colour(),
                            left > 0 ? 1 : 0.25f),
                    x + SKILL / 2,
                    y + 24,
                    page.node);
            (i < Control.SKILLS.size() ? hands.nameOf(Control.SKILLS.get(i)) : Optional.<String>empty())
                    .or(() -> hands.nameOf(Control.CAST).filter(key -> chosen))
                    .filter(key -> kit.keycapWidth(key) <= SKILL_PITCH)
                    .ifPresent(
                            key -> kit.keycap(key, x + (SKILL - kit.keycapWidth(key)) / 2, y + SKILL + 3, page.node));
            if (grant.casts() != Level.Grant.UNLIMITED) {
                kit.centre(kit.card(24, 24, 12, left > 0 ? Kit.EMBER : Kit.MIST, 1), x + SKILL - 4, y + 2, page.node);
                kit.centre(kit.label(Integer.toString(left), 15, Kit.INK), x + SKILL - 4, y + 2, page.node);
            }
        }
    }

    private void prompts(List<Prompts.Prompt> prompts) {
        for (int i = 0; i < prompts.size(); i++) {
            Prompts.Prompt prompt = prompts.get(i);
            Label does = kit.label(hands.words().get(prompt.does()), 17, Kit.CREAM);
            float width = kit.keycapWidth(prompt.key()) + kit.widthOf(does) + 34;
            float x = (kit.width() - width) / 2;
            float y = kit.height() - MARGIN - 20 - (prompts.size() - 1 - i) * 46;
            kit.beside(kit.card(width, 40, 13, Kit.INK, 0.8f), x, y, page.node);
            kit.beside(does, x + 19 + kit.keycap(prompt.key(), x + 9, y, page.node), y, page.node);
        }
    }

    private void buttons(Showing showing) {
        Controls controls = hands.controls();
        Session session = hands.session();
        float right = kit.width() - MARGIN - SKILL;
        page.iconButton(kit, "pause", Icon.PAUSE, right + 8, MARGIN, 46)
                .sounding(Cue.PAUSE)
                .onAccept(() -> session.open(Phase.PAUSED));
        if (session.isArcade()) {
            return;
        }
        page.iconButton(kit, "rewind", Icon.REWIND, right - 48, MARGIN, 46).hold =
                down -> controls.set(Control.REWIND, down, session.sim());
        page.iconButton(kit, "hint", Icon.UNKNOWN, right - 104, MARGIN, 46).hold =
                down -> controls.set(Control.HINT, down, session.sim());
        float y = kit.height() - MARGIN - 10 - SKILL - (showing.casts().isEmpty() ? 0 : SKILL_PITCH + 16);
        page.iconButton(kit, "strike", Icon.KNOCK, right, y, SKILL).hold =
                down -> controls.set(Control.STRIKE, down, session.sim());
        page.iconButton(kit, "hands", Icon.HAND, right - SKILL_PITCH, y, SKILL).hold =
                down -> controls.set(Control.HANDS, down, session.sim());
        if (showing.carrying()) {
            page.iconButton(kit, "throw", Icon.THROW, right - 2 * SKILL_PITCH, y, SKILL)
                    .onAccept(controls::armThrow);
        }
    }

    private void stick() {
        float y = kit.height() - MARGIN - STICK;
        Widget stick = page.plate(kit, "stick", MARGIN, y, STICK, STICK, STICK, Kit.INK, 0.45f);
        Panel knob = kit.centre(kit.card(64, 64, 32, Kit.CREAM, 0.85f), MARGIN + STICK / 2, y + STICK / 2, page.node);
        Vector3f rest = knob.getLocalTranslation().clone();
        Consumer<Vec3> push = way -> {
            hands.controls().setTouchStick(way);
            knob.setLocalTranslation(rest.add((float) kit.pixels(48 * way.x()), (float) -kit.pixels(48 * way.z()), 0));
        };
        stick.drag = (across, down) -> push.accept(Plane.capped(new Vec3(across - 0.5f, 0, down - 0.5f).times(3), 1));
        stick.hold = down -> push.accept(Vec3.ZERO);
    }
}
