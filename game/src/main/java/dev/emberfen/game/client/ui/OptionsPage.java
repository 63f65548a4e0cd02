package dev.emberfen.game.client.ui;

import com.jme3.scene.Spatial;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.settings.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** The options, on tabs. Each change is made, and kept, at once. */
record OptionsPage(UiStyle window, ScreenContext context, Page page) {
    private static final List<String> TABS = List.of("display", "sound", "comfort", "controls", "keys");
    private static final List<List<Option>> ROWS = List.of(
            List.of(Option.SCREEN, Option.SIZE, Option.VSYNC, Option.GRAPHICS, Option.UI_SCALE, Option.LANGUAGE),
            List.of(Option.VOLUME, Option.MUSIC, Option.EFFECTS, Option.AMBIENCE),
            List.of(Option.SPEED, Option.SHAKE, Option.FLASHES, Option.HOLDING),
            List.of(Option.MOVEMENT, Option.CLICK_TO_WALK, Option.TOUCH, Option.DEAD_ZONE));
    private static final float LEFT = 130;
    private static final float WIDTH = 640;
    private static final float HEIGHT = 52;
    private static final float VALUE_LEFT = 340;
    private static final float VALUE_WIDTH = 270;
    private static final float TRACK = 200;

    void build() {
        UiStyle style = page.sheet(window, context, "options");
        int tab = context.marks().leaf(Phase.OPTIONS, 0);
        page.turn = by -> context.marks().turnTo(Phase.OPTIONS, Math.floorMod(tab + by, TABS.size()));
        for (int i = 0; i < TABS.size(); i++) {
            int index = i;
            float x = 290 + i * 118;
            page.button(style, "tab." + TABS.get(i), context.texts().get("tab." + TABS.get(i)), x, 24, 112, 34)
                    .sounding(UiSound.TOGGLE)
                    .onAccept(() -> context.marks().turnTo(Phase.OPTIONS, index));
            if (i == tab) {
                style.put(style.card(72, 5, 2.5f, UiStyle.EMBER, 1), x + 20, 63, page.node);
            }
        }
        if (tab == ROWS.size()) {
            new KeysPage(style, context, page).build();
            return;
        }
        List<Option> options = ROWS.get(tab);
        page.first = options.get(0).key();
        for (int row = 0; row < options.size(); row++) {
            row(style, options.get(row), 104 + row * (HEIGHT + 10));
        }
    }

    private void row(UiStyle style, Option option, float y) {
        List<String> choices = choices(option);
        String value = context.settings().get(option);
        int place = option.isNumeric()
                ? (int) choices.stream()
                                .filter(choice -> Integer.parseInt(choice) <= Integer.parseInt(value))
                                .count()
                        - 1
                : Math.max(0, choices.indexOf(value));
        IntConsumer choose = to -> context.settings()
                .set(
                        option,
                        choices.get(
                                option.isNumeric()
                                        ? Math.max(0, Math.min(choices.size() - 1, to))
                                        : Math.floorMod(to, choices.size())));
        float middle = y + HEIGHT / 2;
        Widget widget = page.plate(style, option.key(), LEFT, y, WIDTH, HEIGHT, 16, UiStyle.SLATE, 0.7f)
                .sounding(option.isNumeric() ? UiSound.SLIDE : UiSound.TOGGLE);
        List<Panel> inked = new ArrayList<>(List.of(style.beside(
                style.label(context.texts().get("option." + option.key()), 18, UiStyle.CREAM, VALUE_LEFT - 40),
                LEFT + 22,
                middle,
                page.node)));
        widget.adjust = by -> choose.accept(place + by);
        float from = LEFT + VALUE_LEFT;
        if (option.isNumeric()) {
            float filled = TRACK * place / (choices.size() - 1);
            style.beside(style.card(TRACK, 8, 4, UiStyle.INK, 0.4f), from, middle, page.node);
            inked.add(style.beside(style.card(Math.max(8, filled), 8, 4, UiStyle.CREAM, 1), from, middle, page.node));
            inked.add(style.centre(style.card(22, 22, 11, UiStyle.CREAM, 1), from + filled, middle, page.node));
            inked.add(style.centre(style.label(value + "%", 17, UiStyle.CREAM), from + TRACK + 50, middle, page.node));
            widget.drag = (across, down) -> {
                float share = (across * WIDTH - VALUE_LEFT) / TRACK;
                if (share > -0.15f) {
                    choose.accept(Math.round(share * (choices.size() - 1)));
                }
            };
        } else {
            inked.add(style.beside(style.icon(Icon.LEFT, 16, UiStyle.CREAM, 1), from, middle, page.node));
            inked.add(style.beside(
                    style.icon(Icon.RIGHT, 16, UiStyle.CREAM, 1), from + VALUE_WIDTH - 16, middle, page.node));
            inked.add(style.centre(
                    style.label(shown(option, choices.get(place)), 17, UiStyle.CREAM, VALUE_WIDTH - 50),
                    from + VALUE_WIDTH / 2,
                    middle,
                    page.node));
            widget.onAccept(() -> choose.accept(place + 1));
            widget.backward = across -> Math.abs(across * WIDTH - VALUE_LEFT - 10) < 50;
        }
        Optional<Label> note = note(option)
                .map(text -> style.centre(
                        style.label(text, 15, UiStyle.MIST, 840),
                        UiStyle.SHEET_WIDTH / 2,
                        UiStyle.SHEET_HEIGHT - 42,
                        page.node));
        widget.onHighlight(chosen -> {
            inked.forEach(panel -> UiStyle.ink(panel, chosen ? UiStyle.INK : UiStyle.CREAM));
            note.ifPresent(label -> label.setCullHint(chosen ? Spatial.CullHint.Inherit : Spatial.CullHint.Always));
        });
        if (option == Option.LANGUAGE && !canDrawChinese()) {
            style.centre(
                    style.label(context.texts().get("no-chinese-font"), 15, UiStyle.EMBER, 840),
                    UiStyle.SHEET_WIDTH / 2,
                    y + HEIGHT + 22,
                    page.node);
        }
    }

    private boolean canDrawChinese() {
        return context.typefaces().canDraw(context.texts().get("value.zh"));
    }

    /** Only what this machine can do, and a size from the file that it can. */
    private List<String> choices(Option option) {
        PlatformServices platform = context.platform();
        return switch (option) {
            case SIZE ->
                Stream.concat(
                                option.choices().stream(),
                                Stream.of(context.settings().get(option)))
                        .distinct()
                        .filter(size -> size.equals("auto")
                                || (Integer.parseInt(size.split("x", -1)[0]) <= platform.monitorWidth()
                                        && Integer.parseInt(size.split("x", -1)[1]) <= platform.monitorHeight()))
                        .toList();
            case LANGUAGE ->
                option.choices().stream()
                        .filter(language -> !language.equals("zh") || canDrawChinese())
                        .toList();
            default -> option.choices();
        };
    }

    private String shown(Option option, String value) {
        return context.texts()
                .find("value." + option.key() + "." + value)
                .or(() -> context.texts().find("value." + value))
                .orElse(value.replace("x", " × "));
    }

    private Optional<String> note(Option option) {
        return context.texts().find("note." + option.key());
    }
}
