package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Cause;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.Element;
import dev.emberfen.elements.field.Hit;
import dev.emberfen.elements.field.Shape;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SavedConductor;
import dev.emberfen.elements.field.manager.SensorStore;
import dev.emberfen.elements.field.manager.Strength;
import dev.emberfen.elements.rules.Buff;
import dev.emberfen.elements.rules.RuleTable;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link SnapshotWriter} wrote. States and elements that the world no longer knows are left out. */
final class SnapshotReader {
    private final RuleTable table;
    private final List<Element> elements;
    private final SensorStore rowFormat;
    private final DataInputStream in;
    private final Function<Handle, Kind> kinds;

    SnapshotReader(WorldState world, byte[] bytes, Function<Handle, Kind> kinds) {
        this.table = world.table;
        this.elements = world.elements;
        this.rowFormat = world.sensors.store();
        this.in = new DataInputStream(new ByteArrayInputStream(bytes));
        this.kinds = kinds;
    }

    Snapshot read(Snapshot.SavedSlot[][] known) {
        try {
            int format = in.readByte();
            boolean conducts = format == SnapshotWriter.CONDUCTION_FORMAT;
            if (!conducts && format != SnapshotWriter.PLAIN_FORMAT) {
                throw new IllegalArgumentException("the snapshot is damaged, or of a newer version of the library");
            }
            int beat = in.readInt();
            boolean changing = conducts && in.readBoolean();
            return new Snapshot(table, elements, beat, changing, pages(known, beat, conducts), hits(), offers());
        } catch (IOException e) {
            throw new IllegalArgumentException("the snapshot is damaged", e);
        }
    }

    private Snapshot.SavedSlot[][] pages(Snapshot.SavedSlot[][] known, int beat, boolean conducts) throws IOException {
        List<Snapshot.SavedSlot[]> pages = new ArrayList<>(Arrays.asList(known));
        int copied = -1;
        for (Handle handle = handle(); handle != null; handle = handle()) {
            int page = handle.slot() / Snapshot.PAGE;
            // Slots are handed out from the lowest up, so a page never follows a missing one.
            if (handle.slot() < 0 || page > pages.size()) {
                throw new IOException("no such slot");
            }
            if (page == pages.size()) {
                pages.add(SnapshotManager.page(known, page));
            }
            if (page != copied) {
                pages.set(page, pages.get(page).clone());
                copied = page;
            }
            pages.get(page)[handle.slot() % Snapshot.PAGE] = in.readBoolean()
                    ? new Snapshot.SavedSlot(
                            kinds.apply(handle),
                            handle.generation(),
                            vector(),
                            handle(),
                            in.readBoolean(),
                            row(beat),
                            conducts ? conductors(beat) : List.of())
                    : new Snapshot.SavedSlot(handle.generation());
        }
        return pages.toArray(Snapshot.SavedSlot[][]::new);
    }

    private int[] row(int beat) throws IOException {
        Map<String, int[]> sensors = new HashMap<>();
        for (String name = in.readUTF(); !name.isEmpty(); name = in.readUTF()) {
            int[] numbers = new int[in.readUnsignedByte()];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = in.readInt();
            }
            sensors.put(name, numbers);
        }
        IntStream.Builder row = IntStream.builder();
        for (int element = 0; element < elements.size(); element++) {
            int[] numbers =
                    Arrays.copyOf(sensors.getOrDefault(elements.get(element).name(), new int[0]), 4);
            Arrays.stream(numbers, 0, rowFormat.savedLength(element, numbers[0]))
                    .forEach(row);
        }
        Map<Integer, Integer> ends = new TreeMap<>();
        for (String name = in.readUTF(); !name.isEmpty(); name = in.readUTF()) {
            int end = Math.max(beat + 1, in.readInt());
            table.find(name)
                    .filter(buff -> buff.type() == Buff.Type.STATE)
                    .ifPresent(buff -> ends.put(buff.index(), end));
        }
        ends.forEach((buff, end) -> row.add(buff).add(end));
        return row.add(BuffManager.NOT_HELD).build().toArray();
    }

    private List<SavedConductor> conductors(int beat) throws IOException {
        List<SavedConductor> conductors = new ArrayList<>();
        for (String name = in.readUTF(); !name.isEmpty(); name = in.readUTF()) {
            List<Integer> received = new ArrayList<>();
            for (int left = in.readUnsignedByte(); left > 0; left--) {
                received.add(strength(in.readInt()));
                received.add(birth(beat));
            }
            int strength = in.readInt();
            int birth = 0;
            Cause cause = null;
            if (strength != 0) {
                strength = strength(strength);
                birth = birth(beat);
                cause = new FlatCause(handle(), in.readBoolean(), handle(), buffName()).toCause();
            }
            for (int element = 0; element < elements.size(); element++) {
                if (elements.get(element).name().equals(name)) {
                    conductors.add(new SavedConductor(element, received, strength, birth, cause));
                }
            }
        }
        return conductors;
    }

    private static int strength(int read) throws IOException {
        if (read < 0 || Strength.amount(read) == 0) {
            throw new IOException("no such amount");
        }
        return read;
    }

    private int birth(int beat) throws IOException {
        int birth = in.readInt();
        if (birth >= beat) {
            throw new IOException("an amount is from a beat that has not ended");
        }
        return birth;
    }

    private @Nullable String buffName() throws IOException {
        return table.find(in.readUTF()).map(Buff::name).orElse(null);
    }

    private List<PendingHit> hits() throws IOException {
        List<PendingHit> hits = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Shape shape = shape();
            List<Dose> doses = new ArrayList<>();
            for (String name = in.readUTF(); !name.isEmpty(); name = in.readUTF()) {
                int amount = in.readInt();
                Vec3 direction = vector();
                for (Element element : elements) {
                    if (element.name().equals(name)) {
                        doses.add(new Dose(element, amount, direction));
                    }
                }
            }
            hits.add(new PendingHit(new Hit(doses, shape), vector(), handle(), handle(), buffName()));
        }
        return hits;
    }

    private List<PendingInput.Offer> offers() throws IOException {
        List<PendingInput.Offer> offers = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Handle thing = handle();
            Optional<Buff> buff = table.find(in.readUTF()).filter(found -> found.type() != Buff.Type.TRAIT);
            if (thing != null && buff.isPresent()) {
                offers.add(new PendingInput.Offer(thing, buff.get()));
            }
        }
        return offers;
    }

    private Shape shape() throws IOException {
        float reach = in.readFloat();
        return switch (in.readByte()) {
            case FlatShape.SPHERE -> new Shape.Sphere(reach);
            case FlatShape.CONE -> new Shape.Cone(reach, vector(), in.readFloat());
            default -> throw new IOException("no such shape");
        };
    }

    private @Nullable Handle handle() throws IOException {
        return in.readBoolean() ? new Handle(in.readInt(), in.readInt()) : null;
    }

    private Vec3 vector() throws IOException {
        return new Vec3(in.readFloat(), in.readFloat(), in.readFloat());
    }
}
