package dev.emberfen.game.client.ui.widget;

import com.simsilica.lemur.Axis;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.FillMode;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.component.BoxLayout;
import com.simsilica.lemur.component.SpringGridLayout;
import java.util.List;

/**
 * Makes rows, columns and grids out of Lemur's containers. Lengths are in points. Lemur stretches a child to fill its
 * place, so put what must keep its size, such as a label or a picture, in a {@link #cell}.
 */
public record Layouts(UiStyle style) {
    public Container row(float gap, List<? extends Panel> children) {
        return line(Axis.X, gap, children);
    }

    public Container column(float gap, List<? extends Panel> children) {
        return line(Axis.Y, gap, children);
    }

    private Container line(Axis axis, float gap, List<? extends Panel> children) {
        Container line = new Container(new BoxLayout(axis, FillMode.None));
        for (int i = 0; i < children.size(); i++) {
            if (i > 0 && gap > 0) {
                line.addChild(axis == Axis.X ? stack(gap, 0) : stack(0, gap));
            }
            line.addChild(children.get(i));
        }
        return line;
    }

    /** The first {@code inFirst} children go down the left column, and the rest down the right. */
    public Container twoColumns(int inFirst, float gapAcross, float gapDown, List<? extends Panel> children) {
        int split = Math.min(inFirst, children.size());
        return row(
                gapAcross,
                List.of(
                        column(gapDown, children.subList(0, split)),
                        column(gapDown, children.subList(split, children.size()))));
    }

    /** Filled row by row. */
    public Container grid(int columns, float gapAcross, float gapDown, List<? extends Panel> children) {
        Container grid = new Container(new SpringGridLayout(Axis.Y, Axis.X, FillMode.None, FillMode.None));
        for (int i = 0; i < children.size(); i++) {
            // Lemur's grid has no gaps, so every other row and column holds a spacer.
            int row = i / columns * 2;
            int column = i % columns * 2;
            if (row == 0 && column > 0) {
                grid.addChild(stack(gapAcross, 0), row, column - 1);
            } else if (row > 0 && column == 0) {
                grid.addChild(stack(0, gapDown), row - 1, column);
            }
            grid.addChild(children.get(i), row, column);
        }
        return grid;
    }

    /** Empty and transparent. */
    public StackPanel stack(float width, float height) {
        return new StackPanel(style, width, height);
    }

    /** A fixed space that holds one child at the child's own size. */
    public StackPanel cell(float width, float height, Align align, Panel child) {
        return stack(width, height).add(child, align);
    }
}
