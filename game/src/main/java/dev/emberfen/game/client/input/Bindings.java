package dev.emberfen.game.client.input;

import static java.util.Objects.requireNonNull;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.session.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The key and button bindings, kept in the settings. No input is bound to two controls. */
public final class Bindings {
    public static final int SLOTS = 3;
    public static final int PAD_SLOT = 2;

    private static final Input NONE = new Input("none");

    private final Settings settings;
    private final Map<Control, List<Input>> slots = new EnumMap<>(Control.class);

    public Bindings(Settings settings) {
        this.settings = settings;
        useDefaults();
        for (Control control : Control.values()) {
            settings.find(control.key())
                    .ifPresent(typed -> parse(typed)
                            .ifPresentOrElse(
                                    inputs -> IntStream.range(0, SLOTS)
                                            .forEach(slot -> place(control, slot, inputs.get(slot), NONE)),
                                    () -> settings.reject(
                                            control.key(),
                                            "must be up to two keys or mouse buttons and one pad button, as in \""
                                                    + control.defaults + "\"")));
        }
    }

    private void useDefaults() {
        Arrays.stream(Control.values())
                .forEach(control -> slots.put(
                        control, new ArrayList<>(parse(control.defaults).orElseThrow())));
    }

    private static Optional<List<Input>> parse(String typed) {
        List<Input> keyboardOrMouse = new ArrayList<>();
        List<Input> pad = new ArrayList<>();
        for (String name : Names.key(typed).replace("\"", "").split("[,;\\s]+", -1)) {
            Optional<Input> input = name.equals(NONE.name()) ? Optional.of(NONE) : Input.named(name);
            if (input.isEmpty()) {
                return Optional.empty();
            }
            (input.get().isPad()
                                    || (keyboardOrMouse.size() == PAD_SLOT
                                            && input.get().equals(NONE))
                            ? pad
                            : keyboardOrMouse)
                    .add(input.get());
        }
        boolean fits = keyboardOrMouse.size() <= PAD_SLOT && pad.size() <= 1;
        Collections.addAll(keyboardOrMouse, NONE, NONE);
        pad.add(NONE);
        return fits
                ? Optional.of(List.of(keyboardOrMouse.get(0), keyboardOrMouse.get(1), pad.get(0)))
                : Optional.empty();
    }

    public Optional<Input> at(Control control, int slot) {
        return Optional.of(requireNonNull(slots.get(control)).get(slot)).filter(input -> !input.equals(NONE));
    }

    /** The one to show in a prompt. */
    public Optional<Input> first(Control control, boolean pad) {
        return pad ? at(control, PAD_SLOT) : at(control, 0).or(() -> at(control, 1));
    }

    Optional<Control> of(Input input) {
        return slots.entrySet().stream()
                .filter(entry -> entry.getValue().contains(input))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Binds an input, and gives this slot's old one to whichever control had it. An empty input clears the slot. */
    public void bind(Control control, int slot, Optional<Input> input) {
        place(
                control,
                slot,
                input.orElse(NONE),
                requireNonNull(slots.get(control)).get(slot));
        store();
    }

    private void place(Control control, int slot, Input input, Input inExchange) {
        if (!input.equals(NONE)) {
            slots.values().forEach(inputs -> inputs.replaceAll(each -> each.equals(input) ? inExchange : each));
        }
        requireNonNull(slots.get(control)).set(slot, input);
    }

    public void reset() {
        useDefaults();
        store();
    }

    private void store() {
        Map<String, String> changed = new HashMap<>();
        slots.forEach((control, inputs) -> {
            String text = inputs.stream().map(Input::name).collect(Collectors.joining(", "));
            if (!text.equals(settings.find(control.key()).orElse(control.defaults))) {
                changed.put(control.key(), text);
            }
        });
        settings.put(changed);
    }
}
