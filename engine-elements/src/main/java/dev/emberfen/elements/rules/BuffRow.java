package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A buff that is being added to a {@link TableBuilder}. Each method returns the same row, to chain another. */
public final class BuffRow {
    final String name;
    final Buff.Type type;
    double seconds = Double.POSITIVE_INFINITY;
    Buff.Stacking stacking = Buff.Stacking.REFRESH;
    List<String> allowed = List.of();

    @Nullable
    String then;

    Place place;

    BuffRow(String name, Buff.Type type, Place place) {
        this.name = name;
        this.type = type;
        this.place = place;
    }

    /** How long a state lasts. Without this, it lasts until it is used up. */
    public BuffRow seconds(double seconds) {
        this.seconds = seconds;
        return this;
    }

    /** What becomes of the state if it is offered while held. Without this, it is refreshed. */
    public BuffRow stacking(Buff.Stacking stacking) {
        this.stacking = stacking;
        return this;
    }

    /** The buff that is offered when the state runs out. */
    public BuffRow then(String buff) {
        this.then = buff;
        return this;
    }

    /** The codes of the warnings that this row is meant to have, such as {@code unused-buff}. */
    public BuffRow allow(String... codes) {
        allowed = List.of(codes);
        return this;
    }

    /** Where diagnostics should say that this row stands. */
    public BuffRow at(Place place) {
        this.place = place;
        return this;
    }
}
