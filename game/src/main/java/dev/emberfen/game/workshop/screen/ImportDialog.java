package dev.emberfen.game.workshop.screen;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.game.client.ui.widget.Form;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.content.map.Tile;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.workshop.files.Heightmap;
import dev.emberfen.game.workshop.files.LevelDocument;
import dev.emberfen.game.workshop.files.RawFormat;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The dialog that imports a heightmap into the open level. It asks for a RAW file's format where that cannot be guessed. */
final class ImportDialog implements Consumer<Form> {
    private static final Pattern ANY = Pattern.compile(".*");
    private static final int MAX_LISTED = 60;

    private final WorkshopContext context;
    private final LevelDocument document;
    private Path folder;
    private List<Path> listed = List.of();
    private @Nullable Path file;
    private int top = Heightmap.DEFAULT_TOP;
    private String size = "";
    private Optional<Integer> bits = Optional.empty();
    private Optional<ByteOrder> order = Optional.empty();
    private String question = "";
    private List<RawFormat> choices = List.of();

    ImportDialog(WorkshopContext context, LevelDocument document) {
        this.context = context;
        this.document = document;
        folder = context.workshop.folder();
        choose(folder);
    }

    /** A folder is listed, and a file is imported. */
    void choose(Path path) {
        // The format that was entered for one file does not apply to the next.
        question = "";
        size = "";
        bits = Optional.empty();
        order = Optional.empty();
        if (Files.isDirectory(path)) {
            listed = DataFiles.in(path, ANY).stream()
                    .filter(each -> Files.isDirectory(each) || each.toString().matches("(?i).*\\.(png|raw|r8|r16)"))
                    .limit(MAX_LISTED)
                    .toList();
            folder = path;
        } else {
            file = path;
            apply(path);
        }
    }

    private void apply(Path chosen) {
        apply(chosen, new RawFormat.FormatHints(RawFormat.size(size), bits, order, new Tile(0, 0)));
    }

    private void apply(Path chosen, RawFormat.FormatHints told) {
        try {
            Heightmap map = Heightmap.read(chosen, told);
            document.editLayout(level -> map.applyTo(level, top));
            context.showStatus("imported", String.valueOf(chosen.getFileName()), map.description());
            context.dialog = null;
        } catch (InvalidInputException e) {
            Diagnostic fault = e.diagnostics().get(0);
            // The command's options mean nothing here.
            question = context.brief(new Diagnostic(
                    fault.severity(),
                    fault.code(),
                    fault.place(),
                    fault.message().replaceAll(" \\(--[^)]*\\)", "")));
            choices = fault.code().equals("ambiguous") ? Heightmap.candidateFormats(chosen, told) : List.of();
        }
    }

    @Override
    public void accept(Form form) {
        form.heading(context.text("import-top"));
        IntStream.rangeClosed(2, 9)
                .forEach(digit ->
                        form.gridButton(8, "top." + digit, Integer.toString(digit), top == digit, () -> top = digit));
        Path chosen = file;
        if (!question.isEmpty() && chosen != null) {
            form.text(question, UiStyle.BAD);
            choices.forEach(each -> form.gridButton(
                    1,
                    "reading." + choices.indexOf(each),
                    each.toString(),
                    false,
                    () -> apply(chosen, each.asHints())));
            form.field("raw-size", context.text("raw-size"), size, typed -> size = typed);
            Stream.of(8, 16)
                    .map(Optional::of)
                    .forEach(each -> form.toggle(
                            "bits." + each.get(),
                            context.text("bits", each.get()),
                            bits.equals(each),
                            () -> bits = bits.equals(each) ? Optional.empty() : each));
            Map<String, ByteOrder> orders =
                    new TreeMap<>(Map.of("little", ByteOrder.LITTLE_ENDIAN, "big", ByteOrder.BIG_ENDIAN));
            orders.forEach((name, each) -> form.toggle(
                    "order." + name,
                    context.text("order." + name),
                    order.equals(Optional.of(each)),
                    () -> order = Optional.of(each)));
            form.toggle("again", context.text("try-again"), true, () -> apply(chosen));
        }
        form.heading(context.text("import-file"));
        form.field(
                "path",
                "",
                folder.toString(),
                typed -> choose(
                        folder.resolve(typed.strip().replaceAll("^\"|\"$", "")).normalize()));
        Optional.ofNullable(folder.getParent())
                .ifPresent(above -> form.gridButton(3, "file...", "..", false, () -> choose(above)));
        listed.forEach(each -> form.gridButton(
                3,
                "file." + each.getFileName(),
                each.getFileName() + (each.toString().matches("(?i).*\\.(png|raw|r8|r16)") ? "" : "/"),
                false,
                () -> choose(each)));
    }
}
