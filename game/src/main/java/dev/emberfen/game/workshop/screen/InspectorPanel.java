package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Sensor;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.game.client.render.OverlayPen;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.thing.Effect;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.Simulation;
import dev.emberfen.game.sim.state.GroundMath;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.workshop.inspect.BlockerFinder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The test play's inspector: one thing's sensor readings, buffs and emissions, why it has a buff, and why it lacks another. */
final class InspectorPanel {

    private static final List<Float> COLUMNS = List.of(0.45f, 0.55f);

    private final WorkshopContext context;
    private @Nullable Thing subject;
    private boolean pinned;
    private final WhyPanel why;
    private String whyNot = "";

    private List<BlockerFinder.Reason> reasons = List.of();

    InspectorPanel(WorkshopContext context) {
        this.context = context;
        why = new WhyPanel(context);
    }

    void pointAt(Thing thing) {
        subject = pinned ? subject : thing;
    }

    /** Keeps the inspector on a thing. With none, it follows the pointer again. */
    void pin(Optional<Thing> thing) {
        pinned = thing.isPresent();
        subject = thing.orElse(subject);
    }

    private Optional<Thing> subject(Playtest play) {
        return Optional.ofNullable(subject).flatMap(play::find);
    }

    void fill(Form form, Playtest play) {

        reasons = List.of();
        subject(play).ifPresentOrElse(thing -> describe(form, thing, play), () -> {
            pinned = false;
            form.heading(context.text("inspector"));
            form.note(context.text("point-at"));
        });
    }

    private void describe(Form form, Thing thing, Playtest play) {
        boolean there = play.sim().thing(thing.id()).isPresent();
        form.heading(thing.type() + " · " + thing.tile() + (there ? "" : " · " + context.text("gone")));
        if (pinned) {
            form.toggle("unpin", context.text("pinned"), true, () -> pinned = false);
        }
        for (Thing other : Stream.concat(
                        play.sim().thingsOn(thing.tile()).stream(), play.goneFrom(thing.tile()).stream())
                .filter(each -> each.id() != thing.id())
                .toList()) {
            form.button("inspect." + other.id(), other.type().name(), () -> pin(Optional.of(other)));
        }
        if (there) {
            readings(form, thing, play.sim());
        }
        why.fill(form, thing, play);
        if (there) {
            whyNot(form, new BlockerFinder(play, thing));
        }
    }

    private void readings(Form form, Thing thing, Simulation sim) {
        for (Sensor sensor : thing.type().sensors()) {
            int value = sim.sensed(thing, sensor.element());
            form.tableRow(
                    List.of(
                            sensor.element().name(),
                            value + "  " + sensor.element().bandOf(value).name()),
                    COLUMNS,
                    UiStyle.INK,
                    value == 0 ? UiStyle.FAINT : UiStyle.CREAM);
        }
        for (Buff state : sim.states(thing)) {
            float left = sim.secondsLeft(thing, state);
            form.tableRow(
                    List.of(
                            state.name(),
                            Float.isFinite(left)
                                    ? context.text("left", String.format(Locale.ROOT, "%.2f", left))
                                    : context.text("lasting")),
                    COLUMNS,
                    UiStyle.SLATE,
                    UiStyle.CREAM);
        }
        thing.type()
                .traits()
                .forEach(trait ->
                        form.tableRow(List.of(trait, context.text("trait")), COLUMNS, UiStyle.INK, UiStyle.MIST));
        sim.emissions(thing)
                .forEach(property -> form.note(context.text(
                        "gives",
                        property.dose().element().name(),
                        property.dose().amount(),
                        property.shape().reach())));
        sim.relaying(thing)
                .forEach(relaying -> form.note(
                        context.text("relays", relaying.element().name(), relaying.amount(), relaying.reach())));
    }

    private void whyNot(Form form, BlockerFinder asked) {
        form.heading(context.text("why-not"));
        asked.questions()
                .forEach(question -> form.toggle(
                        "why-not." + question,
                        question,
                        question.equals(whyNot),
                        () -> whyNot = question.equals(whyNot) ? "" : question));
        reasons = asked.questions().contains(whyNot) ? asked.answer(whyNot) : List.of();
        reasons.forEach(reason -> form.text(context.sentence(reason.text()), UiStyle.BAD));
    }

    void draw(OverlayPen pen, Playtest play) {
        subject(play).ifPresent(thing -> {
            pen.ring(thing.position(), Math.max(0.42f, thing.radius() + 0.2f), pinned ? UiStyle.EMBER : UiStyle.CREAM);
            play.sim()
                    .thing(thing.id())
                    .ifPresent(there -> play.sim()
                            .emissions(there)
                            .forEach(property -> pen.reach(
                                    there.position(),
                                    property.shape(),
                                    play.sim()
                                            .level()
                                            .rules()
                                            .elements()
                                            .styleOf(property.dose())
                                            .colour())));
            play.sim().thing(thing.id()).stream()
                    .flatMap(there -> play.sim().relaying(there).stream())
                    .forEach(relaying -> pen.ring(
                            thing.position(),
                            relaying.reach(),
                            play.sim()
                                    .level()
                                    .rules()
                                    .elements()
                                    .styleOf(new Dose(relaying.element(), relaying.amount()))
                                    .colour()));
            thing.type().everyEffect().forEach(effect -> {
                if (effect instanceof Effect.Offer offer && offer.reach() > 0) {
                    pen.ring(thing.position(), offer.reach(), UiStyle.MIST);
                }
            });
            List<Vec3> trail = why.trail();
            IntStream.range(1, trail.size())
                    .forEach(at -> arrow(pen, trail.get(at), trail.get(at - 1), WhyPanel.CHAIN));
            why.switches().forEach(at -> pen.ring(at, 0.5f, WhyPanel.CHAIN));
            reasons.forEach(reason -> reason.from().ifPresent(from -> arrow(pen, from, thing.position(), UiStyle.RED)));
        });
    }

    private static void arrow(OverlayPen pen, Vec3 from, Vec3 to, int colour) {
        if (GroundMath.distance(from, to) > 0.2f) {
            pen.arrow(from.plus(0, 0.45f, 0), to.plus(0, 0.45f, 0), colour);
        }
    }
}
