package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.session.timeline.CauseTracer;
import dev.emberfen.game.session.timeline.Playtest;
import dev.emberfen.game.sim.state.Thing;
import dev.emberfen.game.workshop.inspect.BlockerFinder;
import dev.emberfen.game.workshop.inspect.FoldedChain;
import dev.emberfen.game.workshop.inspect.SignalTracer;
import java.util.List;
import java.util.Optional;

/** The inspector's "Why?": what keeps a machine on or off, and the chain of causes behind what happened to a thing. */
final class WhyPanel {
    static final int CHAIN = 0xffe27a;

    /** While the clock runs, the answers are worked out again only this often. */
    private static final int REFRESH_TICKS = 15;

    private final WorkshopContext context;
    private String why = "";
    private List<Object> answeredFor = List.of();
    private int lastTick;
    private List<CauseTracer.Question> questions = List.of();
    private Optional<CauseTracer.Question> chosen = Optional.empty();
    private List<FoldedChain.Stretch> chain = List.of();
    private List<SignalTracer.Line> signals = List.of();

    WhyPanel(WorkshopContext context) {
        this.context = context;
    }

    private void answer(Thing thing, Playtest play) {
        int tick = play.sim().tick();
        boolean isRunning = tick > lastTick;
        lastTick = tick;
        List<Object> asked = List.of(play, thing.id(), why, tick / REFRESH_TICKS, tick);
        int compared = isRunning ? asked.size() - 1 : asked.size();
        if (answeredFor.isEmpty() || !asked.subList(0, compared).equals(answeredFor.subList(0, compared))) {
            answeredFor = asked;
            CauseTracer tracer = new CauseTracer(play);
            questions = tracer.questions(thing);
            chosen = questions.stream()
                    .filter(question -> question.name().equals(why))
                    .findFirst()
                    .or(() -> questions.stream().findFirst());
            chain = FoldedChain.of(chosen.map(tracer::answer).orElse(List.of()));
            signals = play.sim().has(thing) ? new SignalTracer(play).answer(thing) : List.of();
        }
    }

    void fill(Form form, Thing thing, Playtest play) {
        answer(thing, play);
        form.heading(context.text("why"));
        signals.forEach(line -> form.text(
                "· ".repeat(line.depth()) + context.sentence(line.text()),
                line.depth() < 3 ? UiStyle.CREAM : UiStyle.MIST));
        questions.forEach(question -> form.toggle(
                "why." + question.name(),
                context.sentence(question.name()),
                chosen.equals(Optional.of(question)),
                () -> why = question.name()));
        if (chain.isEmpty() && signals.isEmpty()) {
            form.note(context.text("nothing-yet"));
        }
        boolean isFirst = true;
        for (FoldedChain.Stretch stretch : chain) {
            for (CauseTracer.CauseStep link : stretch.steps()) {
                form.text(
                        (isFirst ? "" : "← ") + link.thing().type() + " "
                                + link.thing().tile() + " " + context.sentence(link.text())
                                + (link.tick() == 0 ? "" : " (" + BlockerFinder.seconds(link.tick()) + ")")
                                + (stretch.repeats() > 0 && stretch.steps().size() == 1
                                        ? ", " + context.text("and-more", stretch.repeats())
                                        : ""),
                        isFirst ? UiStyle.CREAM : CHAIN);
                isFirst = false;
            }
            if (stretch.repeats() > 0 && stretch.steps().size() > 1) {
                form.note(context.text("and-rounds", stretch.steps().size(), stretch.repeats()));
            }
        }
    }

    /** Where each cause of the last answer was, the latest first. */
    List<Vec3> trail() {
        return chain.stream()
                .flatMap(stretch -> stretch.steps().stream())
                .map(link -> link.thing().position())
                .toList();
    }

    /** The switches that decide the machine. */
    List<Vec3> switches() {
        return signals.stream()
                .flatMap(line -> line.about().stream())
                .map(Thing::position)
                .toList();
    }
}
