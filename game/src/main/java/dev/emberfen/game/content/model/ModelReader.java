package dev.emberfen.game.content.model;

import dev.emberfen.elements.core.Vec3;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlFiles;
import dev.emberfen.game.content.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads one file of {@code models/}. */
public final class ModelReader {
    private static final int MAX_PIECES = 400;

    private ModelReader() {}

    static Model read(String name, Path file) {
        YamlFields fields = YamlFiles.open(
                file, "rig", "size", "shapes", "parts", "sway", "opacity", "turns", "shadow", "flames", "stain",
                "light");
        List<Model.ModelPart> parts = new ArrayList<>();
        if (fields.find("shapes").isPresent()) {
            parts.add(new Model.ModelPart("body", Vec3.ZERO, Model.MachineAnimation.NONE, pieces(fields)));
        }
        for (YamlValue.Entry entry : fields.entries("parts")) {
            YamlFields part = entry.value().fields("pivot", "shapes", "spin", "shift", "kick", "lamp", "repeat");
            Model.MachineAnimation works = new Model.MachineAnimation(
                    part.vector("spin", Vec3.ZERO),
                    part.vector("shift", Vec3.ZERO),
                    part.vector("kick", Vec3.ZERO),
                    part.flag("lamp"),
                    part.number("repeat", 0, 0.2f, 10));
            parts.add(new Model.ModelPart(entry.name(), part.vector("pivot", Vec3.ZERO), works, pieces(part)));
        }
        if (parts.isEmpty()) {
            throw fields.owner().error("a model needs \"shapes\" or \"parts\"");
        }
        Model model = new Model(
                name,
                fields.find("rig")
                        .map(rig -> rig.choice("rig", Model.RigType.class))
                        .orElse(Model.RigType.RIGID),
                List.copyOf(parts),
                fields.number("size", 1, 0.1f, 10),
                fields.number("sway", 0, 0, 1),
                fields.number("opacity", 1, 0, 1),
                fields.flag("turns"),
                fields.find("shadow").map(YamlValue::flag).orElse(true),
                fields.list("flames").stream().map(ModelReader::flame).toList(),
                fields.number("stain", 0, 0, 4),
                fields.number("light", 0, 0, 4),
                null);
        if (model.triangles() > Model.MAX_TRIANGLES) {
            throw fields.owner()
                    .tooLarge("its shapes and their copies make " + model.triangles()
                            + " triangles, and a model may have 50,000");
        }
        return model;
    }

    private static Model.Flame flame(YamlValue value) {
        YamlFields fields = value.fields("at", "size");
        return new Model.Flame(
                fields.vector("at", Vec3.ZERO), fields.get("size").number(0.05f, 4));
    }

    private static List<Model.PlacedShape> pieces(YamlFields part) {
        List<YamlValue> shapes = part.get("shapes").list();
        if (shapes.isEmpty() || shapes.size() > MAX_PIECES) {
            throw part.get("shapes").error("a part has from 1 to " + MAX_PIECES + " shapes");
        }
        return shapes.stream().map(ModelReader::piece).toList();
    }

    private static Model.PlacedShape piece(YamlValue value) {
        YamlFields fields = value.fields(
                "box", "bevel", "ball", "detail", "lathe", "sides", "at", "turn", "scale", "colour", "rough", "glow",
                "mirror", "ring", "scatter");
        List<YamlValue> colours = colourKey(fields).list();
        if (colours.isEmpty() || colours.size() > 2) {
            throw fields.get("colour").error("give one colour, or two as [bottom, top]");
        }
        return new Model.PlacedShape(
                solid(fields),
                fields.vector("at", Vec3.ZERO),
                fields.vector("turn", Vec3.ZERO),
                fields.vector("scale", new Vec3(1, 1, 1)),
                colour(colours.get(0)),
                colour(colours.get(colours.size() - 1)),
                fields.number("rough", 0, 0, 1),
                fields.flag("glow"),
                copies(fields));
    }

    private static Model.Solid solid(YamlFields fields) {
        if (Stream.of("box", "ball", "lathe")
                        .filter(key -> fields.find(key).isPresent())
                        .count()
                != 1) {
            throw fields.owner().error("a shape is exactly one of box, ball and lathe");
        }
        if (fields.find("box").isPresent()) {
            return new Model.Solid.BoxSolid(fields.get("box").vector(), fields.number("bevel", 0.02f, 0, 1));
        }
        if (fields.find("ball").isPresent()) {
            return new Model.Solid.BallSolid(fields.get("ball").number(0.001f, 10), fields.integer("detail", 1, 0, 2));
        }
        List<Vec3> outline = fields.list("lathe").stream()
                .map(point -> point.numbers(2, -10, 10))
                .map(point -> new Vec3(point.get(0), point.get(1), 0))
                .toList();
        if (outline.size() < 2 || outline.size() > 32) {
            throw fields.get("lathe").error("a lathe needs from 2 to 32 points, each [radius, height]");
        }
        return new Model.Solid.Lathe(outline, fields.integer("sides", 7, 3, 32));
    }

    private static Model.Copies copies(YamlFields fields) {
        if (fields.find("scatter").isPresent()) {
            YamlFields scatter = fields.get("scatter").fields("count", "spread", "lean");
            return new Model.Copies.ScatteredCopies(
                    scatter.get("count").integer(1, 64),
                    scatter.number("spread", 0.4f, 0, 2),
                    scatter.number("lean", 0, 0, 180));
        }
        if (fields.find("ring").isPresent()) {
            return new Model.Copies.Ring(fields.get("ring").integer(1, 64));
        }
        return fields.flag("mirror") ? new Model.Copies.Mirrored() : new Model.Copies.One();
    }

    public static int colour(YamlValue value) {
        if (!value.name().matches("#?[0-9a-f]{6}")) {
            throw value.error("\"" + value.text() + "\" is not a colour; write six hex digits, as in 8fc866");
        }
        return Integer.parseInt(value.name().replace("#", ""), 16);
    }

    /** What stands under {@code colour}. If that is nothing, it was most likely taken for a comment. */
    public static YamlValue colourKey(YamlFields fields) {
        YamlValue given = fields.values().get("colour");
        if (given != null && given.isEmpty()) {
            throw given.error("\"colour\" is missing; leave out any #, which starts a comment");
        }
        return fields.get("colour");
    }
}
