package dev.emberfen.game.view.mesh;

import java.util.List;

/** The colours of the land. */
final class Palette {
    static final int GRASS_LIGHT = 0x9fd168;
    static final int GRASS_DARK = 0x76b85e;
    static final int GRASS_EDGE = 0x6fae55;
    static final int PATH = 0xe3c48c;
    static final int STONE = 0xcfc3b0;
    static final int MORTAR = 0xa89b92;
    static final int ICE = 0xcdeef7;
    static final int CLIFF_TOP = 0xc4916a;
    static final int CLIFF_LOW = 0x7a5a6a;
    static final int FORD_BED = 0xc9cfa0;
    static final int DEEP_BED = 0x2f6f8f;
    static final int SHALLOW = 0x4fc6d1;
    static final int DEEP = 0x2280b0;
    static final List<Integer> PETALS = List.of(0xffffff, 0xffd6e3, 0xfff3c4, 0xffffff);

    private Palette() {}
}
