package dev.emberfen.elements.core;

/** A file and a line in it, for a diagnostic. Lines count from 1; line 0 means the file as a whole. */
public record Place(String file, int line) {
    @Override
    public String toString() {
        return line > 0 ? file + ":" + line : file;
    }
}
