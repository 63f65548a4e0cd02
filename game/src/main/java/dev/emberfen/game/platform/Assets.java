package dev.emberfen.game.platform;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Paths within the game's {@code assets} folder. It is read in place, so an edit needs no build. */
public record Assets(Path folder) {
    /** Finds the nearest {@code assets} folder above the running code, which works in a checkout and in a package. */
    public static Assets find() {
        Path code = code();
        for (Path above = code; above != null; above = above.getParent()) {
            if (Files.isDirectory(above.resolve("assets/shaders"))) {
                return new Assets(above.resolve("assets"));
            }
        }
        throw new MachineException("there is no assets folder above " + code + "; unpack the whole of emberfen.zip");
    }

    /** The jar or folder that the game runs from. */
    static Path code() {
        try {
            return Path.of(Assets.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new MachineException("cannot tell where the game is installed", e);
        }
    }

    /** Whether two paths lead to one folder or file, through links or in another letter case too. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    /** Whether a pack's folder is one of those that come with the game. */
    public boolean isBuiltIn(Path pack) {
        return isSame(pack, campaign()) || isSame(pack, windfall()) || isSame(pack.resolve(".."), examples());
    }

    /** The campaign, Windfall and the examples. */
    public List<Path> builtInPacks() {
        try (Stream<Path> examples = Files.list(examples())) {
            return Stream.concat(Stream.of(campaign(), windfall()), examples.sorted())
                    .filter(pack -> Files.exists(pack.resolve("pack.yaml")))
                    .toList();
        } catch (IOException e) {
            return List.of(campaign(), windfall());
        }
    }

    public Path campaign() {
        return folder.resolve("campaign");
    }

    /** The five elements that every pack has. */
    public Path elements() {
        return folder.resolve("elements.yaml");
    }

    /** The looks that every pack has. */
    public Path looks() {
        return folder.resolve("looks.yaml");
    }

    public Path icons() {
        return folder.resolve("icons");
    }

    public Path models() {
        return folder.resolve("models");
    }

    public Path themes() {
        return folder.resolve("themes");
    }

    public Path sounds() {
        return folder.resolve("sounds");
    }

    public Path text() {
        return folder.resolve("text");
    }

    public Path examples() {
        return folder.resolve("examples");
    }

    /** What a new pack starts with. */
    public Path starter() {
        return folder.resolve("starter");
    }

    public Path windfall() {
        return folder.resolve("windfall");
    }
}
