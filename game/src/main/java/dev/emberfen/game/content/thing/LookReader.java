package dev.emberfen.game.content.thing;

import dev.emberfen.game.content.look.Gradient;
import dev.emberfen.game.content.look.IconLibrary;
import dev.emberfen.game.content.look.Palette;
import dev.emberfen.game.content.look.ParticleReader;
import dev.emberfen.game.content.model.ModelReader;
import dev.emberfen.game.content.yaml.YamlFields;
import dev.emberfen.game.content.yaml.YamlValue;
import java.util.Map;

/** Reads one look. {@code plain} has the game's patterns for looks that are made from nothing but a colour. */
record LookReader(IconLibrary icons, YamlFields plain) {
    private static final String[] KEYS = {
        "colour",
        "icon",
        "missile-icon",
        "rim",
        "tint",
        "coat",
        "flames",
        "cloak",
        "arcs",
        "light",
        "silhouette",
        "particles",
        "gains",
        "loses",
        "spray",
        "spout",
        "jolt",
        "flash",
        "shake"
    };

    /** With {@code mustBurst}, one that would show nothing when it is gained has the plain burst. */
    Look read(YamlValue.Entry entry, boolean mustBurst) {
        YamlFields fields = entry.value().fields(KEYS);
        if (!fields.values().containsKey("colour")) {
            throw entry.key().error("a look needs a \"colour\", or a \"like\" that gives it one");
        }
        return read(entry.name(), ModelReader.colour(ModelReader.colourKey(fields)), fields, mustBurst);
    }

    Look paint(String name, int colour) {
        return read(name, colour, pattern("paint"), false);
    }

    Look plainElement(String name, int colour) {
        return read(name, colour, pattern("element"), false);
    }

    Look plainBuff(String name, int colour) {
        return read(name, colour, pattern("buff"), false);
    }

    private YamlFields pattern(String name) {
        return plain.get(name).fields(KEYS);
    }

    private Look read(String name, int colour, YamlFields fields, boolean mustBurst) {
        Palette palette = new Palette(colour);
        ParticleReader particles = new ParticleReader(palette);
        boolean borrowsBurst = mustBurst && fields.list("gains").isEmpty() && !fields.flag("jolt");
        return new Look(
                name,
                colour,
                fields.find("icon").map(icons::get).orElse(null),
                fields.find("missile-icon").map(icons::get).orElse(null),
                fields.find("rim").map(value -> wash(value, palette, 0.7f)).orElse(null),
                fields.find("tint").map(value -> wash(value, palette, 0.5f)).orElse(null),
                fields.find("coat")
                        .map(value -> value.choice("coat", Look.Coat.class))
                        .orElse(Look.Coat.NONE),
                fields.find("flames").map(value -> flames(value, palette)).orElse(null),
                fields.find("cloak").map(palette::gradient).orElse(null),
                fields.find("arcs").map(value -> arcs(value, palette)).orElse(null),
                fields.number("light", 0, 0, 3),
                fields.find("silhouette").stream().mapToInt(palette::colour).findFirst(),
                particles.read(fields.list("particles")),
                particles.read((borrowsBurst ? pattern("buff") : fields).list("gains")),
                particles.read(fields.list("loses")),
                particles.readSpray((fields.list("spray").isEmpty() ? pattern("element") : fields).list("spray")),
                fields.number("spout", 55, 0, 120),
                fields.flag("jolt"),
                fields.number("flash", 0, 0, 0.3f),
                fields.number("shake", 0, 0, 0.2f));
    }

    /** A map of these keys; any other value is short for the first of them. */
    private static YamlFields orShort(YamlValue value, String... keys) {
        return value.isMap() ? value.fields(keys) : new YamlFields(value, Map.of(keys[0], value));
    }

    private static Look.Wash wash(YamlValue value, Palette palette, float usual) {
        YamlFields fields = orShort(value, "colour", "strength");
        return new Look.Wash(
                fields.find("colour").map(palette::colour).orElse(palette.own()),
                fields.number("strength", usual, 0, 1));
    }

    private static Look.Flames flames(YamlValue value, Palette palette) {
        YamlFields fields = orShort(value, "colour", "core", "embers", "glow");
        Gradient colour =
                fields.find("colour").map(palette::gradient).orElse(new Gradient(palette.own(), palette.dark()));
        Gradient bright = new Gradient(new Palette(colour.from()).pale(), colour.from());
        return new Look.Flames(
                colour,
                fields.find("core").map(palette::gradient).orElse(bright),
                fields.find("embers").map(palette::gradient).orElse(bright),
                fields.find("glow").map(palette::colour).orElse(colour.from()));
    }

    private static Look.Arcs arcs(YamlValue value, Palette palette) {
        YamlFields fields = orShort(value, "count", "colour", "width");
        Gradient colour =
                fields.find("colour").map(palette::gradient).orElse(new Gradient(palette.pale(), palette.own()));
        return new Look.Arcs(
                fields.integer("count", 2, 0, 6),
                colour.from(),
                colour.to(),
                fields.number("width", 0.03f, 0.01f, 0.1f));
    }
}
