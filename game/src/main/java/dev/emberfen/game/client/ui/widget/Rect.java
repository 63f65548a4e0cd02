package dev.emberfen.game.client.ui.widget;

/** A rectangle, by its top left corner, with y running down. */
public record Rect(float x, float y, float width, float height) {
    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }

    /**
     * How far another is in a direction, for moving the focus; infinity if it does not lie that way. Distance off to the
     * side counts double.
     */
    float distanceTo(Rect other, int dx, int dy) {
        float along =
                dx * (other.x + other.width / 2 - x - width / 2) + dy * (other.y + other.height / 2 - y - height / 2);
        float aside = dx == 0 ? gap(x, width, other.x, other.width) : gap(y, height, other.y, other.height);
        float beyond = dx == 0 ? gap(y, height, other.y, other.height) : gap(x, width, other.x, other.width);
        boolean thatWay = along > 1 && (beyond > 0 || aside == 0);
        float offCentre = Math.abs(dx == 0 ? other.x - x : other.y - y);
        return thatWay ? beyond + 2 * aside + 0.05f * (offCentre + along) : Float.POSITIVE_INFINITY;
    }

    private static float gap(float start, float length, float otherStart, float otherLength) {
        return Math.max(0, Math.max(otherStart - start - length, start - otherStart - otherLength));
    }
}
