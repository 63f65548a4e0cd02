/** How growers are drawn. */
@NullMarked
package dev.emberfen.game.feature.grower.view;

import org.jspecify.annotations.NullMarked;
