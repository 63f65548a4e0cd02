package dev.emberfen.game.client.ui;

import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import dev.emberfen.game.client.audio.UiSound;
import dev.emberfen.game.client.ui.picture.Icon;
import dev.emberfen.game.client.ui.widget.Align;
import dev.emberfen.game.client.ui.widget.ButtonColours;
import dev.emberfen.game.client.ui.widget.Page;
import dev.emberfen.game.client.ui.widget.StackPanel;
import dev.emberfen.game.client.ui.widget.UiStyle;
import dev.emberfen.game.client.ui.widget.Widget;
import dev.emberfen.game.session.flow.Phase;
import dev.emberfen.game.session.settings.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The options screen, with its tabs. Each change is applied and saved at once. */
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
        Sheet sheet = Sheet.open(window, context, page, "options");
        UiStyle style = sheet.style();
        int tab = context.positions().pageOf(Phase.OPTIONS, 0);
        page.onSwitchTab(by -> context.positions().showPage(Phase.OPTIONS, Math.floorMod(tab + by, TABS.size())));
        sheet.put(
                style.layouts()
                        .row(
                                6,
                                IntStream.range(0, TABS.size())
                                        .mapToObj(index -> tab(sheet, index, index == tab))
                                        .toList()),
                290,
                24);
        if (tab == ROWS.size()) {
            new KeysPage(sheet, context, page).build();
            return;
        }
        List<Option> options = ROWS.get(tab);
        page.setDefaultFocus(options.get(0).key());
        List<Panel> rows = new ArrayList<>();
        for (Option option : options) {
            rows.add(row(sheet, option));
            if (option == Option.LANGUAGE && !canDrawChinese()) {
                Label advice = style.label(context.texts().get("no-chinese-font"), 15, UiStyle.EMBER, 840);
                rows.add(style.layouts().cell(WIDTH, 24, Align.CENTRE, advice));
            }
        }
        sheet.put(style.layouts().column(10, rows), LEFT, 104);
    }

    /** The open one is underlined. */
    private Panel tab(Sheet sheet, int index, boolean open) {
        String id = "tab." + TABS.get(index);
        Widget button = sheet.buttons()
                .text(id, context.texts().get(id), 112, 34)
                .withSound(UiSound.TOGGLE)
                .onClick(() -> context.positions().showPage(Phase.OPTIONS, index));
        StackPanel tab = window.layouts().cell(112, 44, Align.TOP, button);
        return open ? tab.add(window.card(72, 5, 2.5f, UiStyle.EMBER, 1), Align.TOP, 0, 39) : tab;
    }

    private Widget row(Sheet sheet, Option option) {
        UiStyle style = sheet.style();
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
        Label name = style.label(context.texts().get("option." + option.key()), 18, UiStyle.CREAM, VALUE_LEFT - 40);
        Widget row = new Widget(style, option.key(), WIDTH, HEIGHT, 16, ButtonColours.menu(UiStyle.SLATE, 0.7f))
                .withSound(option.isNumeric() ? UiSound.SLIDE : UiSound.TOGGLE)
                .addContent(name, Align.LEFT, 22)
                .onAdjust(by -> choose.accept(place + by));
        note(option)
                .ifPresent(text -> sheet.putWhileFocused(
                        row, style.label(text, 15, UiStyle.MIST, 840), UiStyle.SHEET_HEIGHT - 42));
        if (option.isNumeric()) {
            addSlider(row, (float) place / (choices.size() - 1), value + "%");
            return row.onDrag((across, down) -> {
                float share = (across * WIDTH - VALUE_LEFT) / TRACK;
                if (share > -0.15f) {
                    choose.accept(Math.round(share * (choices.size() - 1)));
                }
            });
        }
        addArrows(row, shown(option, choices.get(place)));
        return row.onClick(() -> choose.accept(place + 1))
                .stepsBackAt(across -> Math.abs(across * WIDTH - VALUE_LEFT - 10) < 50);
    }

    private void addSlider(Widget row, float share, String value) {
        float filled = TRACK * share;
        row.add(window.card(TRACK, 8, 4, UiStyle.INK, 0.4f), Align.LEFT, VALUE_LEFT, 0)
                .addContent(window.card(Math.max(8, filled), 8, 4, UiStyle.CREAM, 1), Align.LEFT, VALUE_LEFT)
                .addContent(window.card(22, 22, 11, UiStyle.CREAM, 1), Align.LEFT, VALUE_LEFT + filled - 11)
                .addContent(window.label(value, 17, UiStyle.CREAM), Align.CENTRE, VALUE_LEFT + TRACK + 50 - WIDTH / 2);
    }

    private void addArrows(Widget row, String value) {
        row.addContent(window.icon(Icon.LEFT, 16, UiStyle.CREAM, 1), Align.LEFT, VALUE_LEFT)
                .addContent(window.icon(Icon.RIGHT, 16, UiStyle.CREAM, 1), Align.LEFT, VALUE_LEFT + VALUE_WIDTH - 16)
                .addContent(
                        window.label(value, 17, UiStyle.CREAM, VALUE_WIDTH - 50),
                        Align.CENTRE,
                        VALUE_LEFT + (VALUE_WIDTH - WIDTH) / 2);
    }

    private boolean canDrawChinese() {
        return context.typefaces().canDraw(context.texts().get("value.zh"));
    }

    /** The values that this machine can use. A window size from the settings file is offered too, if it fits the monitor. */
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
