package dev.emberfen.game.client.ui;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.input.Control;
import dev.emberfen.game.client.input.Controls;
import dev.emberfen.game.client.ui.picture.BuffPictures;
import dev.emberfen.game.client.ui.picture.Emblems;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Collage;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.thing.Rules;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.flow.Session;
import dev.emberfen.game.session.settings.Option;
import dev.emberfen.game.sim.SimView;
import dev.emberfen.game.sim.state.GroundMath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The heads-up display in play: hearts once one is lost, skills, control prompts, and buttons for mouse or touch play. */
record Hud(UiStyle style, ScreenContext context, Page page) {
    static final float MARGIN = 28;
    static final float BUTTON = 46;

    private static final float HEART = 34;
    private static final float SKILL = 54;
    private static final float SKILL_PITCH = 64;
    /** How far the armed skill is raised. */
    private static final float LIFT = 10;

    private static final float STICK = 160;

    /** All that it shows, so that it is laid out again only when that changes. */
    record Showing(
            int hearts,
            List<Integer> casts,
            int chosen,
            boolean armed,
            List<ControlPrompts.Prompt> prompts,
            int rewindSpeed,
            boolean fast,
            boolean looking,
            boolean buttons,
            boolean carrying,
            boolean onPad) {
        static Showing of(ScreenContext context, List<ControlPrompts.Prompt> prompts) {
            SimView sim = context.session().sim();
            Controls controls = context.controls();
            boolean buttons = context.settings().is(Option.TOUCH, "on")
                    || controls.device().isMouseOnly();
            boolean bendsTime = !context.session().isScoredRound();
            List<Level.SkillGrant> skills = sim.level().skills();
            List<Integer> casts = new ArrayList<>(skills.size());
            for (int index = 0; index < skills.size(); index++) {
                casts.add(sim.heroState().castsLeft(skills.get(index)));
            }
            return new Showing(
                    sim.hero().health().hearts(),
                    casts,
                    controls.chosenSkill(sim),
                    controls.isArmed(),
                    prompts,
                    Integer.highestOneBit((int) context.session().rewindSpeed()),
                    bendsTime && controls.view().isFast(),
                    bendsTime && controls.view().isLooking(),
                    buttons,
                    sim.heroState().isCarrying(),
                    controls.device().isOnPad());
        }
    }

    void build(Showing showing) {
        if (showing.rewindSpeed() > 0) {
            style.tintWindow(0x5a6ad8, 0.2f, page.node());
            style.putCentred(style.icon(Icon.REWIND, 44, UiStyle.CREAM, 1), style.width() / 2, 44, page.node());
            style.putLeft(
                    style.label(showing.rewindSpeed() > 1 ? "×" + showing.rewindSpeed() : "", 22, UiStyle.CREAM),
                    style.width() / 2 + 32,
                    44,
                    page.node());
        } else if (showing.fast() || showing.looking()) {
            style.putCentred(
                    style.icon(showing.fast() ? Icon.FAST : Icon.EYE, 44, UiStyle.CREAM, 1),
                    style.width() / 2,
                    44,
                    page.node());
        }
        int full = context.session().isScoredRound()
                ? 0
                : context.session().sim().hero().type().hearts();
        float pitch = Math.min(HEART + 6, 420f / Math.max(1, full));
        List<Panel> hearts = new ArrayList<>();
        for (int i = 0; i < full && showing.hearts() < full; i++) {
            Panel heart = i < showing.hearts()
                    ? style.icon(Icon.HEART, HEART, UiStyle.RED, 1)
                    : style.icon(Icon.EMPTY_HEART, HEART, UiStyle.CREAM, 0.7f);
            hearts.add(style.layouts().cell(pitch, HEART, Align.LEFT, heart));
        }
        style.put(style.layouts().row(0, hearts), MARGIN, MARGIN, page.node());
        skills(showing);
        prompts(showing.prompts());
        if (showing.buttons()) {
            buttons(showing);
        }
        if (context.settings().is(Option.TOUCH, "on")) {
            stick();
        }
    }

    /** Undo is the last button but one at the top right. */
    static float undoLeft(UiStyle style) {
        return style.width() - MARGIN - 2 * BUTTON - (SKILL_PITCH - SKILL);
    }

    /** A row that ends at the right margin. */
    private void putAtRight(List<? extends Panel> panels, float y) {
        Panel row = style.layouts().row(SKILL_PITCH - SKILL, panels);
        style.put(row, style.width() - MARGIN - style.widthOf(row), y, page.node());
    }

    private void skills(Showing showing) {
        putAtRight(
                IntStream.range(0, showing.casts().size())
                        .mapToObj(index -> skill(showing, index))
                        .toList(),
                style.height() - MARGIN - 10 - SKILL - LIFT);
    }

    private Panel skill(Showing showing, int index) {
        List<Level.SkillGrant> grants = context.session().sim().level().skills();
        Level.SkillGrant grant = grants.get(index);
        int left = showing.casts().get(index);
        boolean chosen = index == showing.chosen();
        float top = chosen && showing.armed() ? 0 : LIFT;
        StackPanel slot = style.layouts().stack(SKILL, SKILL + LIFT);
        if (chosen && (grants.size() > 1 || showing.armed())) {
            slot.add(style.card(SKILL + 6, SKILL + 6, 19, UiStyle.CREAM, 0.9f), Align.TOP, 0, top - 3);
        }
        Rules rules = context.session().sim().level().rules();
        int colour = BuffPictures.legible(rules.looks().of(grant.skill()).colour());
        Emblems.Emblem emblem = new Emblems(rules).of(grant.skill());
        Widget button = new Widget(
                        style,
                        "skill." + grant.skill().name(),
                        SKILL,
                        SKILL,
                        16,
                        ButtonColours.menu(UiStyle.INK, chosen ? 1 : 0.7f))
                .add(style.picture(emblem.key(), 32, emblem.painter(), colour, left > 0 ? 1 : 0.25f), Align.TOP, 0, 8)
                .withSound(UiSound.SKILL)
                .onClick(() -> context.controls().armSkill(index));
        slot.add(button, Align.TOP, 0, top);
        (index < Control.SKILLS.size() ? context.nameOf(Control.SKILLS.get(index)) : Optional.<String>empty())
                .or(() -> context.nameOf(Control.CAST).filter(key -> chosen))
                // With no keys to hand, a number would be taken for a count.
                .filter(key -> !showing.buttons())
                .map(style::keycap)
                .filter(keycap -> style.widthOf(keycap) <= SKILL_PITCH)
                .ifPresent(keycap -> slot.add(keycap, Align.TOP, 0, top + SKILL - 9));
        if (grant.casts() != Level.SkillGrant.UNLIMITED) {
            Panel count = style.card(24, 24, 12, left > 0 ? UiStyle.EMBER : UiStyle.MIST, 1)
                    .add(style.label(Integer.toString(left), 15, UiStyle.INK), Align.CENTRE);
            slot.add(count, Align.TOP_LEFT, SKILL - 16, top - 10);
        }
        return slot;
    }

    private void prompts(List<ControlPrompts.Prompt> prompts) {
        Collage cards = new Collage(style);
        Map<Label, Vector2f> labels = new LinkedHashMap<>();
        float y = style.height() - MARGIN + 26 - prompts.size() * 46;
        for (ControlPrompts.Prompt prompt : prompts) {
            Label key = style.label(prompt.key(), 13, UiStyle.INK);
            // A click on a button that must be held seems to do nothing.
            boolean held = prompt.button().filter(icon -> icon != Icon.UNDO).isPresent()
                    && context.settings().is(Option.HOLDING, "hold");
            Label does = style.label(
                    context.texts().get(prompt.does())
                            + (held ? " " + context.texts().get("input.held") : ""),
                    17,
                    UiStyle.CREAM);
            float keyWidth = Math.max(24, style.widthOf(key) + 14);
            float width = keyWidth + style.widthOf(does) + 34;
            float left = (style.width() - width) / 2;
            cards.card(style.width() / 2, y, width, 40, 13, UiStyle.INK, 0.8f)
                    .card(left + 9 + keyWidth / 2, y, keyWidth, 24, 6, UiStyle.CREAM, 0.96f);
            if (prompt.button().isPresent()) {
                cards.icon(left + 9 + keyWidth / 2, y, prompt.button().get(), 16, UiStyle.INK);
            } else {
                labels.put(key, new Vector2f(left + 9 + keyWidth / 2, y));
            }
            labels.put(does, new Vector2f(left + 19 + keyWidth + style.widthOf(does) / 2, y));
            y += 46;
        }
        style.put(cards.panel(0, 0), 0, 0, page.node());
        labels.forEach((label, at) -> style.putCentred(label, at.x, at.y, page.node()));
    }

    private void buttons(Showing showing) {
        Session session = context.session();
        MenuButtons buttons = new MenuButtons(style, context.texts(), UiStyle.INK);
        Widget pause = buttons.icon("pause", Icon.PAUSE, BUTTON)
                .withSound(UiSound.PAUSE)
                .onClick(() -> session.open(Phase.PAUSED));
        if (session.isScoredRound()) {
            putAtRight(List.of(pause), MARGIN);
            return;
        }
        putAtRight(
                List.of(
                        holding(Control.LOOK, buttons.icon("look", Icon.EYE, BUTTON)),
                        holding(Control.FAST, buttons.icon("fast", Icon.FAST, BUTTON)),
                        buttons.icon("hint", Icon.UNKNOWN, BUTTON).onClick(session::askForHint),
                        holding(Control.REWIND, buttons.icon("rewind", Icon.UNDO, BUTTON)),
                        pause),
                MARGIN);
        List<Widget> actions = new ArrayList<>();
        if (showing.carrying()) {
            actions.add(buttons.icon("throw", Icon.THROW, SKILL).onClick(context.controls()::armThrow));
        }
        actions.add(holding(Control.HANDS, buttons.icon("hands", Icon.HAND, SKILL)));
        actions.add(holding(Control.STRIKE, buttons.icon("strike", Icon.KNOCK, SKILL)));
        putAtRight(
                actions, style.height() - MARGIN - 10 - SKILL - (showing.casts().isEmpty() ? 0 : SKILL_PITCH + 16));
    }

    /** Makes a button hold a control down for as long as it is pressed. */
    private Widget holding(Control control, Widget button) {
        return button.onHold(
                down -> context.controls().set(control, down, context.session().sim()));
    }

    private void stick() {
        float y = style.height() - MARGIN - STICK;
        Widget stick = style.put(
                new Widget(style, "stick", STICK, STICK, STICK, ButtonColours.menu(UiStyle.INK, 0.45f)),
                MARGIN,
                y,
                page.node());
        Panel knob = style.putCentred(
                style.card(64, 64, 32, UiStyle.CREAM, 0.85f), MARGIN + STICK / 2, y + STICK / 2, page.node());
        Vector3f rest = knob.getLocalTranslation().clone();
        Consumer<Vec3> push = way -> {
            context.controls().steering().setTouchStick(way);
            knob.setLocalTranslation(
                    rest.add((float) style.pixels(48 * way.x()), (float) -style.pixels(48 * way.z()), 0));
        };
        stick.onDrag((across, down) ->
                        push.accept(GroundMath.clampLength(new Vec3(across - 0.5f, 0, down - 0.5f).times(3), 1)))
                .onHold(down -> push.accept(Vec3.ZERO));
    }
}
