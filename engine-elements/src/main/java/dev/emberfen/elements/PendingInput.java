package dev.emberfen.elements;

import dev.emberfen.elements.core.Handle;
import dev.emberfen.elements.field.manager.PendingHit;
import dev.emberfen.elements.rules.Buff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The hits and buff offers that are queued for one beat. */
final class PendingInput {
    record Offer(Handle thing, Buff buff) {}

    private static final Comparator<Offer> BY_SLOT =
            Comparator.comparingInt(offer -> offer.thing().slot());

    final List<PendingHit> hits = new ArrayList<>();
    final List<Offer> offers = new ArrayList<>();

    void sortOffers() {
        offers.sort(BY_SLOT);
    }

    void clear() {
        hits.clear();
        offers.clear();
    }
}
