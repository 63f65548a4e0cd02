/** How the things of a region are drawn. */
@NullMarked
package dev.emberfen.game.feature.adventure.view;

import org.jspecify.annotations.NullMarked;
