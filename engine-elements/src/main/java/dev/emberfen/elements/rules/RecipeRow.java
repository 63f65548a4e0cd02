package dev.emberfen.elements.rules;

import dev.emberfen.elements.core.Place;
import java.util.List;

/** A recipe that is being added to a {@link TableBuilder}. Each method returns the same row, to chain another. */
public final class RecipeRow {
    final String name;
    final String incoming;
    final int priority;
    List<String> requires = List.of();
    List<String> unless = List.of();
    List<String> keeps = List.of();
    List<String> produces = List.of();
    List<String> allowed = List.of();
    boolean bothWays;
    int layer;
    Place place;

    RecipeRow(String name, String incoming, int priority, Place place) {
        this.name = name;
        this.incoming = incoming;
        this.priority = priority;
        this.place = place;
    }

    /** All of these must be held. The states among them are used up. Of {@code a|b}, the first that is held counts. */
    public RecipeRow requires(String... buffs) {
        requires = List.of(buffs);
        return this;
    }

    /** None of these may be held. */
    public RecipeRow unless(String... buffs) {
        unless = List.of(buffs);
        return this;
    }

    /** Those of the required buffs that are not used up. */
    public RecipeRow keeps(String... buffs) {
        keeps = List.of(buffs);
        return this;
    }

    /** What is offered next, in this order. */
    public RecipeRow produces(String... buffs) {
        produces = List.of(buffs);
        return this;
    }

    /** It also fires with the incoming state and its one required state swapped, to the same result. */
    public RecipeRow bothWays(boolean bothWays) {
        this.bothWays = bothWays;
        return this;
    }

    /** The codes of the warnings that this row is meant to have, such as {@code one-sided}. */
    public RecipeRow allow(String... codes) {
        allowed = List.of(codes);
        return this;
    }

    /** At equal priority, a recipe of a higher layer is tried first, and that is no tie. Without this, it is 0. */
    public RecipeRow layer(int layer) {
        this.layer = layer;
        return this;
    }

    /** Where diagnostics should say that this row stands. */
    public RecipeRow at(Place place) {
        this.place = place;
        return this;
    }
}
