package dev.emberfen.game.session.save;

import dev.emberfen.elements.core.text.Names;
import dev.emberfen.game.content.level.Level;
import dev.emberfen.game.content.pack.Pack;
import dev.emberfen.game.content.pack.PackId;
import dev.emberfen.game.content.yaml.DataFiles;
import dev.emberfen.game.platform.Assets;
import dev.emberfen.game.platform.Fingerprints;
import dev.emberfen.game.platform.UserHome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Names the save file of a pack or a loose level, and lists older saves that may belong to it.
 *
 * @param name the save's file name without its extension
 * @param origin the folder, zip file or level file that is played; empty for the campaign and Windfall
 */
public record SaveSlot(String name, String origin, List<Predecessor> predecessors) {
    /** A way in which a pack's save may have been named before. */
    sealed interface Predecessor {
        /** One for each record, so that a switch over them is checked for completeness. */
        enum Kind {
            AT_PATH,
            ANY_PATH_NAMED,
            BEFORE_ID,
            RENAMED
        }

        Kind kind();

        /** The save that was named after the pack's present path. */
        record AtPath(String slot) implements Predecessor {
            @Override
            public Kind kind() {
                return Kind.AT_PATH;
            }
        }

        /** Any save that was named after a folder or zip file with the same name as the pack. */
        record AnyPathNamed(String name) implements Predecessor {
            @Override
            public Kind kind() {
                return Kind.ANY_PATH_NAMED;
            }
        }

        /** The save that the pack had before it was given an id, if it was played from the same place. */
        record BeforeId(String slot) implements Predecessor {
            @Override
            public Kind kind() {
                return Kind.BEFORE_ID;
            }
        }

        /** The save of a loose level under a former id. */
        record Renamed(String slot) implements Predecessor {
            @Override
            public Kind kind() {
                return Kind.RENAMED;
            }
        }
    }

    /** How many saves each pack has. */
    public static final int COUNT = 3;

    private static final int LONGEST_WORD = 40;

    public static SaveSlot named(String name) {
        return new SaveSlot(name, "", List.of());
    }

    /** The first is the one that there has always been, and the only one that takes in older saves. */
    public SaveSlot numbered(int number) {
        return number == 1 ? this : new SaveSlot(name + ".slot" + number, origin, List.of());
    }

    /** What has been earned in it, if it has been played. Nothing on disk is changed. */
    public Optional<Achievements> peek(UserHome home) {
        return SaveFile.peek(file(home, name)).map(stored -> stored.header().earned());
    }

    /** The game's own packs have slots that no other pack can name. */
    public static SaveSlot of(Pack pack, Path origin, Assets assets) {
        Path path = origin.toAbsolutePath().normalize();
        if (Assets.isSame(path, assets.campaign()) || Assets.isSame(path, assets.windfall())) {
            return named(Assets.isSame(path, assets.campaign()) ? "campaign" : "windfall");
        }
        PackId id = pack.id();
        return new SaveSlot(
                slot(assets.isBuiltIn(path) ? "example" : "pack", id.key(), id.key()),
                path.toString(),
                List.of(
                        new Predecessor.AtPath(byPath(path)),
                        id.declared()
                                ? new Predecessor.BeforeId(slot("pack", Names.key(pack.name()), Names.key(pack.name())))
                                : new Predecessor.AnyPathNamed(pack.name())));
    }

    /** For a level that is played by itself, under a pack's rules. */
    public static SaveSlot of(Pack pack, Level level, Path file) {
        Path path = file.toAbsolutePath().normalize();
        UnaryOperator<String> slot = id -> slot("level", id, pack.id().key() + "/" + id);
        List<Predecessor> older = new ArrayList<>(List.of(new Predecessor.AtPath(byPath(path))));
        level.formerIds(List.of(level)).forEach(former -> older.add(new Predecessor.Renamed(slot.apply(former))));
        return new SaveSlot(slot.apply(level.id()), path.toString(), List.copyOf(older));
    }

    private static String slot(String kind, String word, String identity) {
        String plain = word.replaceAll("[^\\w-]", "");
        return kind + "." + plain.substring(0, Math.min(plain.length(), LONGEST_WORD)) + "."
                + Fingerprints.of(identity);
    }

    /** How the first release named the save of a pack, and the draft of a level. */
    public static String byPath(Path path) {
        Path plain = path.toAbsolutePath().normalize();
        Path packs = UserHome.ofUser().packs().normalize();
        plain = plain.startsWith(packs) ? packs.relativize(plain) : plain;
        return DataFiles.idOf(plain).replaceAll("[^\\w-]", "") + "-" + Fingerprints.of(plain.toString());
    }

    static Path file(UserHome home, String slot) {
        return home.folder().resolve("saves").resolve(slot + ".save");
    }
}
