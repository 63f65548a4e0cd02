package dev.emberfen.game.workshop.screen;

import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.level.Script;
import dev.emberfen.game.solver.bot.Goal;
import dev.emberfen.game.solver.design.Grade;
import dev.emberfen.game.solver.design.Twists;
import dev.emberfen.game.solver.design.Way;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.inspect.BackgroundDesigner;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The dialog that grades or twists the open level, and keeps a way or makes a twist that it has found. */
record DesignDialog(WorkshopContext context, LevelDocument document) implements Consumer<Form> {
    private static final double SECONDS = 60;
    private static final int MAX_SHOWN = 30;

    @Override
    public void accept(Form form) {
        form.heading(context.text("design"));
        BackgroundDesigner designer = context.workshop.designer();
        Optional<Level> open =
                document.level().filter(level -> document.faults().isEmpty());
        if (open.isEmpty()) {
            form.note(context.text("design-faulty"));
            return;
        }
        Level level = open.get();
        form.gridButton(2, "grade", context.text("grade"), false, () -> designer.grade(level, SECONDS));
        form.gridButton(2, "twist", context.text("twist"), false, () -> twist(level));
        Optional<BackgroundDesigner.Job> job =
                designer.job().filter(asked -> WorkshopState.isSameWorld(asked.level(), level));
        if (job.isEmpty()) {
            form.note(context.text("design-what"));
        } else if (job.get().isRunning()) {
            form.note(context.sentence(designer.progress()));
            form.button("design-stop", context.text("design-stop"), designer::stop);
        } else {
            job.get().grade().ifPresent(grade -> show(form, grade, level));
            job.get().twists().ifPresent(twists -> show(form, twists));
        }
    }

    private void twist(Level level) {
        if (level.solution()
                .filter(solution -> Goal.WIN.isMetBy(level, solution))
                .isPresent()) {
            context.workshop.designer().twist(level, SECONDS);
        } else {
            context.showError(context.text("twist-unsolved"));
        }
    }

    private void show(Form form, Grade grade, Level level) {
        form.text(
                grade.shortest().map(win -> context.text("deeds", win.deeds())).orElse(context.text("no-win")),
                UiStyle.CREAM);
        form.text(
                context.text(grade.isObvious() ? "obvious" : "not-obvious"),
                grade.isObvious() ? UiStyle.EMBER : UiStyle.GOOD);
        grade.plain().script().ifPresent(win -> form.note(steps(win)));
        form.heading(context.text("ways", grade.ways().size()));
        for (int index = 0; index < grade.ways().size(); index++) {
            Way way = grade.ways().get(index);
            form.text(String.join(", ", way.rules()), UiStyle.CREAM);
            form.note(steps(way.script()));
            if (level.wins().stream()
                    .noneMatch(known -> known.texts().equals(way.script().texts()))) {
                List<String> steps = way.script().texts();
                boolean first = level.solution().isEmpty();
                form.button(
                        "keep-way." + index,
                        context.text(first ? "keep-solution" : "keep-alternative"),
                        () -> document.edit(text -> first
                                ? text.withSolution(steps)
                                : text.withScript("alternatives", "another way", steps)));
            }
        }
    }

    private void show(Form form, Twists twists) {
        form.text(context.text("twists", twists.found().size(), twists.tried(), twists.changes()), UiStyle.CREAM);
        for (int index = 0; index < Math.min(MAX_SHOWN, twists.found().size()); index++) {
            Twists.Twist twist = twists.found().get(index);
            form.heading(context.sentence(twist.change().description()));
            form.note(context.text("deeds", twist.solution().deeds()) + " " + steps(twist.solution()));
            form.button("make-twist." + index, context.text("make-twist"), () -> {
                document.edit(text -> text.with(twist.change().edit().apply(text.layout()))
                        .withSolution(twist.solution().texts()));
                context.dialog = null;
            });
        }
    }

    private static String steps(Script script) {
        return String.join("; ", script.texts());
    }
}
