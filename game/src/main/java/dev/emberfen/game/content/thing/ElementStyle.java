package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.yaml.NameRef;
import java.util.Optional;

/**
 * How one band of an element is shown and heard, as {@code hot} is by orange flames.
 *
 * @param colour as {@code 0xRRGGBB}
 * @param look the look that draws it in motion, if it has one
 * @param rank a mix of elements is drawn and heard as the one with the highest
 * @param overlay its colour in the workshop's overlay
 */
public record ElementStyle(SensorBand band, int colour, Optional<NameRef> look, int rank, int overlay) {}
