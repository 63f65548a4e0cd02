package dev.emberfen.game.client.ui;

import com.jme3.math.Vector3f;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.DominantElement;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.Plane;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What is on screen in play: hearts once one is lost, the skills, a prompt, and buttons for whoever has only a pointer. */
record Hud(UiStyle style, ScreenContext context, Page page) {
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
            List<ControlPrompts.Prompt> prompts,
            int rewindSpeed,
            boolean buttons,
            boolean carrying,
            boolean onPad) {
        static Showing of(ScreenContext context, List<ControlPrompts.Prompt> prompts) {
            SimView sim = context.session().sim();
            Controls controls = context.controls();
            boolean buttons =
                    context.settings().is(Option.TOUCH, "on") || (controls.isClickToWalk() && controls.isPointing());
            return new Showing(
                    sim.hero().health().hearts(),
                    sim.level().skills().stream()
                            .map(sim.heroState()::castsLeft)
                            .toList(),
                    controls.chosenSkill(sim),
                    controls.isArmed(),
                    prompts,
                    Integer.highestOneBit((int) context.session().rewindSpeed()),
                    buttons,
                    sim.heroState().isCarrying(),
                    controls.isOnPad());
        }
    }

    void build(Showing showing) {
        page.plates = UiStyle.INK;
        if (showing.rewindSpeed() > 0) {
            style.veil(0x5a6ad8, 0.2f, page.node);
            style.centre(style.icon(Icon.REWIND, 44, UiStyle.CREAM, 1), style.width() / 2, 44, page.node);
            style.beside(
                    style.label(showing.rewindSpeed() > 1 ? "×" + showing.rewindSpeed() : "", 22, UiStyle.CREAM),
                    style.width() / 2 + 32,
                    44,
                    page.node);
        }
        int full = context.session().isArcade()
                ? 0
                : context.session().sim().hero().type().hearts();
        float pitch = Math.min(HEART + 6, 420f / Math.max(1, full));
        for (int i = 0; i < full && showing.hearts() < full; i++) {
            boolean kept = i < showing.hearts();
            style.put(
                    style.icon(
                            kept ? Icon.HEART : Icon.EMPTY_HEART,
                            HEART,
                            kept ? UiStyle.RED : UiStyle.CREAM,
                            kept ? 1 : 0.7f),
                    MARGIN + i * pitch,
                    MARGIN,
                    page.node);
        }
        skills(showing);
        prompts(showing.prompts());
        if (showing.buttons()) {
            buttons(showing);
        }
        if (context.settings().is(Option.TOUCH, "on")) {
            stick();
        }
    }

    private void skills(Showing showing) {
        List<Level.SkillGrant> grants = context.session().sim().level().skills();
        for (int i = 0; i < grants.size(); i++) {
            int place = i;
            Level.SkillGrant grant = grants.get(i);
            int left = showing.casts().get(i);
            boolean chosen = i == showing.chosen();
            float x = style.width() - MARGIN - SKILL - (grants.size() - 1 - i) * SKILL_PITCH;
            float y = style.height() - MARGIN - 10 - SKILL - (chosen && showing.armed() ? 10 : 0);
            if (chosen && (grants.size() > 1 || showing.armed())) {
                style.put(style.card(SKILL + 6, SKILL + 6, 19, UiStyle.CREAM, 0.9f), x - 3, y - 3, page.node);
            }
            page.plate(style, "skill." + grant.skill().name(), x, y, SKILL, SKILL, 16, UiStyle.INK, chosen ? 1 : 0.7f)
                    .sounding(UiSound.SKILL)
                    .onAccept(() -> context.controls().armSkill(place));
            style.centre(
                    style.icon(
                            Icon.of(grant.skill()),
                            32,
                            DominantElement.of(grant.skill().doses()).colour(),
                            left > 0 ? 1 : 0.25f),
                    x + SKILL / 2,
                    y + 24,
                    page.node);
            (i < Control.SKILLS.size() ? context.nameOf(Control.SKILLS.get(i)) : Optional.<String>empty())
                    .or(() -> context.nameOf(Control.CAST).filter(key -> chosen))
                    .filter(key -> style.keycapWidth(key) <= SKILL_PITCH)
                    .ifPresent(key ->
                            style.keycap(key, x + (SKILL - style.keycapWidth(key)) / 2, y + SKILL + 3, page.node));
            if (grant.casts() != Level.SkillGrant.UNLIMITED) {
                style.centre(
                        style.card(24, 24, 12, left > 0 ? UiStyle.EMBER : UiStyle.MIST, 1),
                        x + SKILL - 4,
                        y + 2,
                        page.node);
                style.centre(style.label(Integer.toString(left), 15, UiStyle.INK), x + SKILL - 4, y + 2, page.node);
            }
        }
    }

    private void prompts(List<ControlPrompts.Prompt> prompts) {
        for (int i = 0; i < prompts.size(); i++) {
            ControlPrompts.Prompt prompt = prompts.get(i);
            Label does = style.label(context.texts().get(prompt.does()), 17, UiStyle.CREAM);
            float width = style.keycapWidth(prompt.key()) + style.widthOf(does) + 34;
            float x = (style.width() - width) / 2;
            float y = style.height() - MARGIN - 20 - (prompts.size() - 1 - i) * 46;
            style.beside(style.card(width, 40, 13, UiStyle.INK, 0.8f), x, y, page.node);
            style.beside(does, x + 19 + style.keycap(prompt.key(), x + 9, y, page.node), y, page.node);
        }
    }

    private void buttons(Showing showing) {
        Controls controls = context.controls();
        Session session = context.session();
        float right = style.width() - MARGIN - SKILL;
        page.iconButton(style, "pause", Icon.PAUSE, right + 8, MARGIN, 46)
                .sounding(UiSound.PAUSE)
                .onAccept(() -> session.open(Phase.PAUSED));
        if (session.isArcade()) {
            return;
        }
        page.iconButton(style, "rewind", Icon.REWIND, right - 48, MARGIN, 46).hold =
                down -> controls.set(Control.REWIND, down, session.sim());
        page.iconButton(style, "hint", Icon.UNKNOWN, right - 104, MARGIN, 46).hold =
                down -> controls.set(Control.HINT, down, session.sim());
        float y = style.height() - MARGIN - 10 - SKILL - (showing.casts().isEmpty() ? 0 : SKILL_PITCH + 16);
        page.iconButton(style, "strike", Icon.KNOCK, right, y, SKILL).hold =
                down -> controls.set(Control.STRIKE, down, session.sim());
        page.iconButton(style, "hands", Icon.HAND, right - SKILL_PITCH, y, SKILL).hold =
                down -> controls.set(Control.HANDS, down, session.sim());
        if (showing.carrying()) {
            page.iconButton(style, "throw", Icon.THROW, right - 2 * SKILL_PITCH, y, SKILL)
                    .onAccept(controls::armThrow);
        }
    }

    private void stick() {
        float y = style.height() - MARGIN - STICK;
        Widget stick = page.plate(style, "stick", MARGIN, y, STICK, STICK, STICK, UiStyle.INK, 0.45f);
        Panel knob = style.centre(
                style.card(64, 64, 32, UiStyle.CREAM, 0.85f), MARGIN + STICK / 2, y + STICK / 2, page.node);
        Vector3f rest = knob.getLocalTranslation().clone();
        Consumer<Vec3> push = way -> {
            context.controls().setTouchStick(way);
            knob.setLocalTranslation(
                    rest.add((float) style.pixels(48 * way.x()), (float) -style.pixels(48 * way.z()), 0));
        };
        stick.drag = (across, down) -> push.accept(Plane.capped(new Vec3(across - 0.5f, 0, down - 0.5f).times(3), 1));
        stick.hold = down -> push.accept(Vec3.ZERO);
    }
}
