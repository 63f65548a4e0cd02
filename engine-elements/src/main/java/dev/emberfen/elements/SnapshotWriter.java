package dev.emberfen.elements;

import dev.emberfen.elements.buff.BuffManager;
import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.core.Vec3;
import dev.emberfen.elements.field.Dose;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.field.manager.SavedConductor;
import dev.emberfen.elements.field.manager.SensorStore;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a snapshot into bytes. Buffs and elements go by name, so that a table may change between writing and reading. */
final class SnapshotWriter {
    static final int PLAIN_FORMAT = 1;
    /** Adds whether conduction is changing after the beat, and each thing's conductors after its states. */
    static final int CONDUCTION_FORMAT = 2;

    private final Snapshot snapshot;
    private final DataOutputStream out;
    private final SensorStore rowFormat;

    private SnapshotWriter(Snapshot snapshot, DataOutputStream out) {
        this.snapshot = snapshot;
        this.out = out;
        rowFormat = new SensorStore(snapshot.elements);
    }

    static byte[] write(Snapshot snapshot, Snapshot.SavedSlot[][] known) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new SnapshotWriter(snapshot, new DataOutputStream(bytes)).writeAll(known);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void writeAll(Snapshot.SavedSlot[][] known) throws IOException {
        Map<Integer, Snapshot.SavedSlot> changed = new LinkedHashMap<>();
        for (int index = 0; index < Math.max(known.length, snapshot.pages.length); index++) {
            Snapshot.SavedSlot[] was = SnapshotManager.page(known, index);
            Snapshot.SavedSlot[] now = SnapshotManager.page(snapshot.pages, index);
            for (int i = 0; now != was && i < Snapshot.PAGE; i++) {
                if (now[i] != was[i]) {
                    changed.put(index * Snapshot.PAGE + i, now[i]);
                }
            }
        }
        boolean conducts =
                snapshot.conductionChanging || changed.values().stream().anyMatch(saved -> !saved.conductors.isEmpty());
        out.writeByte(conducts ? CONDUCTION_FORMAT : PLAIN_FORMAT);
        out.writeInt(snapshot.beat);
        if (conducts) {
            out.writeBoolean(snapshot.conductionChanging);
        }
        for (Map.Entry<Integer, Snapshot.SavedSlot> each : changed.entrySet()) {
            slot(each.getKey(), each.getValue());
            if (conducts && each.getValue().kind != null) {
                conductors(each.getValue().conductors);
            }
        }
        handle(null);
        out.writeInt(snapshot.hits.size());
        for (PendingHit hit : snapshot.hits) {
            hit(hit);
        }
        out.writeInt(snapshot.offers.size());
        for (PendingInput.Offer offer : snapshot.offers) {
            handle(offer.thing());
            out.writeUTF(offer.buff().name());
        }
    }

    private void slot(int slot, Snapshot.SavedSlot saved) throws IOException {
        handle(new Handle(slot, saved.generation));
        out.writeBoolean(saved.kind != null);
        if (saved.kind == null) {
            return;
        }
        vector(saved.at);
        handle(saved.ignored);
        out.writeBoolean(saved.asleep);
        int at = 0;
        for (int element = 0; element < snapshot.elements.size(); element++) {
            int end = at + rowFormat.savedLength(element, saved.row[at]);
            if (saved.row[at] != 0) {
                out.writeUTF(snapshot.elements.get(element).name());
                out.writeByte(end - at);
                for (int i = at; i < end; i++) {
                    out.writeInt(saved.row[i]);
                }
            }
            at = end;
        }
        out.writeUTF("");
        for (; saved.row[at] != BuffManager.NOT_HELD; at += 2) {
            out.writeUTF(snapshot.table.buffs().get(saved.row[at]).name());
            out.writeInt(saved.row[at + 1]);
        }
        out.writeUTF("");
    }

    private void conductors(List<SavedConductor> conductors) throws IOException {
        for (SavedConductor conductor : conductors) {
            out.writeUTF(snapshot.elements.get(conductor.element()).name());
            out.writeByte(conductor.received().size() / 2);
            for (int number : conductor.received()) {
                out.writeInt(number);
            }
            out.writeInt(conductor.strength());
            if (conductor.cause() != null) {
                FlatCause cause = FlatCause.of(conductor.cause());
                out.writeInt(conductor.birth());
                handle(cause.relay());
                out.writeBoolean(cause.hit());
                handle(cause.source());
                out.writeUTF(Objects.requireNonNullElse(cause.buff(), ""));
            }
        }
        out.writeUTF("");
    }

    private void hit(PendingHit pending) throws IOException {
        FlatShape shape = FlatShape.of(pending.hit().shape());
        out.writeFloat(pending.hit().shape().reach());
        out.writeByte(shape.tag());
        for (float number : shape.extras()) {
            out.writeFloat(number);
        }
        for (Dose dose : pending.hit().doses()) {
            out.writeUTF(dose.element().name());
            out.writeInt(dose.amount());
            vector(dose.direction());
        }
        out.writeUTF("");
        vector(pending.at());
        handle(pending.source());
        handle(pending.target());
        out.writeUTF(Objects.requireNonNullElse(pending.buff(), ""));
    }

    private void handle(@Nullable Handle handle) throws IOException {
        out.writeBoolean(handle != null);
        if (handle != null) {
            out.writeInt(handle.slot());
            out.writeInt(handle.generation());
        }
    }

    private void vector(Vec3 vector) throws IOException {
        out.writeFloat(vector.x());
        out.writeFloat(vector.y());
        out.writeFloat(vector.z());
    }
}
