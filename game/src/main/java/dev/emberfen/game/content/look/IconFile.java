package dev.emberfen.game.content.look;

import java.nio.file.Path;

/** An icon's drawing, which is known to be plain shapes and to refer to nothing else. */
public record IconFile(String name, Path file, String svg) {}
