package dev.emberfen.game.content.model;

import static dev.emberfen.game.content.model.GltfOutline.list;
import static dev.emberfen.game.content.model.GltfOutline.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What the game keeps of a glTF material, in either of its two workflows. It is read from the JSON, as the library drops extensions. */
record GltfMaterial(JsonObject json) {
    static final GltfMaterial DEFAULT = new GltfMaterial(new JsonObject());

    private static final String GLOSSY = "KHR_materials_pbrSpecularGlossiness";
    /** A diffuse colour that is darker than this is a metal's. */
    private static final float METAL = 0.01f;

    private boolean isGlossy() {
        return within(json, "extensions").has(GLOSSY);
    }

    /** Linear. */
    Vec3 colour() {
        if (!isGlossy()) {
            return vector(within(json, "pbrMetallicRoughness"), "baseColorFactor", 1);
        }
        JsonObject glossy = within(json, "extensions", GLOSSY);
        Vec3 diffuse = vector(glossy, "diffuseFactor", 1);
        return diffuse.length() < METAL && glossy.has("specularFactor") ? vector(glossy, "specularFactor", 1) : diffuse;
    }

    private JsonObject textureInfo() {
        return isGlossy()
                ? within(json, "extensions", GLOSSY, "diffuseTexture")
                : within(json, "pbrMetallicRoughness", "baseColorTexture");
    }

    Optional<Integer> texture() {
        return Optional.ofNullable(textureInfo().get("index")).map(JsonElement::getAsInt);
    }

    /** The attribute that has its texture's coordinates. */
    String uvAttribute() {
        JsonObject owner = transform().has("texCoord") ? transform() : textureInfo();
        return "TEXCOORD_" + (owner.has("texCoord") ? owner.get("texCoord").getAsInt() : 0);
    }

    private JsonObject transform() {
        return within(textureInfo(), "extensions", "KHR_texture_transform");
    }

    /** Texture coordinates are given and returned as x and y. */
    UnaryOperator<Vec3> uvTransform() {
        Vec3 offset = vector(transform(), "offset", 0);
        Vec3 scale = vector(transform(), "scale", 1);
        double rotation =
                transform().has("rotation") ? transform().get("rotation").getAsDouble() : 0;
        float cos = (float) StrictMath.cos(rotation);
        float sin = (float) StrictMath.sin(rotation);
        return uv -> offset.plus(
                cos * uv.x() * scale.x() + sin * uv.y() * scale.y(),
                cos * uv.y() * scale.y() - sin * uv.x() * scale.x(),
                0);
    }

    boolean isOpaque() {
        return !json.has("alphaMode") || json.get("alphaMode").getAsString().equals("OPAQUE");
    }

    boolean isTwoSided() {
        return json.has("doubleSided") && json.get("doubleSided").getAsBoolean();
    }

    private static Vec3 vector(JsonObject owner, String key, float fallback) {
        List<JsonElement> numbers = list(owner, key);
        return numbers.isEmpty()
                ? new Vec3(fallback, fallback, fallback)
                : new Vec3(
                        numbers.get(0).getAsFloat(),
                        numbers.get(1).getAsFloat(),
                        numbers.size() > 2 ? numbers.get(2).getAsFloat() : 0);
    }
}
