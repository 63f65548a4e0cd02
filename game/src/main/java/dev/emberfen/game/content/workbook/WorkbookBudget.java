package dev.emberfen.game.content.workbook;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;

/** What one workbook may cost to read. A small file can unpack to any size, so each is counted as it is spent. */
final class WorkbookBudget {
    static final int MB = 1024 * 1024;

    /** Something that is counted. */
    enum Cost {
        SHEET_BYTES(64 * MB, "its sheets unpack to more than 64 MB"),
        OTHER_BYTES(16 * MB, "its texts and styles unpack to more than 16 MB"),
        CHARACTERS(16 * MB, "it has more than 16 MB of text"),
        NAMES(100_000, "its XML has too many different names"),
        SPAN(250_000_000, "its rows, times the columns that they reach, are more than 250 million cells");

        private final long most;
        private final String excess;

        Cost(long most, String excess) {
            this.most = most;
            this.excess = excess;
        }
    }

    private final Place place;
    private final long[] spent = new long[Cost.values().length];

    WorkbookBudget(Place place) {
        this.place = place;
    }

    @SuppressWarnings("EnumOrdinal") // A map would box on every read.
    void spend(Cost cost, long amount) {
        if (amount > cost.most || (spent[cost.ordinal()] += amount) > cost.most) {
            throw tooLarge(cost.excess);
        }
    }

    InvalidInputException tooLarge(String why) {
        return new InvalidInputException("too-large", place, "the workbook is too large: " + why);
    }
}
