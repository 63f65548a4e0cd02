package dev.emberfen.game.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.Names;
import dev.emberfen.elements.rules.Recipe;
import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.analysis.Explanation;
import dev.emberfen.elements.rules.analysis.Trial;
import java.util.List;

/** Converts the element library's values to JSON for the commands' output. */
final class Json {
    private Json() {}

    /** Buffs, recipes or plain strings, by name. */
    static JsonArray names(List<?> named) {
        JsonArray array = new JsonArray();
        named.forEach(each -> array.add(each.toString()));
        return array;
    }

    static void addPlace(Place place, JsonObject to) {
        to.addProperty("file", place.file());
        if (!place.sheet().isEmpty()) {
            to.addProperty("sheet", place.sheet());
        }
        to.addProperty("line", place.line());
    }

    static JsonObject outcome(Trial trial) {
        JsonObject json = new JsonObject();
        json.add("holds", names(trial.holds()));
        json.add("happened", names(trial.happened()));
        json.add("fired", names(trial.fired()));
        json.addProperty("runaway", trial.ranAway());
        return json;
    }

    static JsonObject step(RuleTable table, Trial.Step step) {
        JsonArray tried = new JsonArray();
        for (Explanation.RowVerdict row : Explanation.verdicts(table, step)) {
            Recipe recipe = row.recipe();
            JsonObject entry = new JsonObject();
            entry.addProperty("recipe", recipe.name());
            entry.addProperty("line", recipe.place().line());
            entry.addProperty("fired", step.result() == Trial.Result.FIRED && recipe.equals(step.recipe()));
            entry.add("missing", names(step.missing(recipe)));
            entry.add("forbidden", names(step.forbidden(recipe)));
            entry.addProperty("why", row.why());
            addPlace(recipe.place(), entry);
            tried.add(entry);
        }
        JsonObject json = new JsonObject();
        json.addProperty("buff", step.buff().name());
        json.addProperty("from", step.from() == null ? null : step.from().name());
        json.add("holding", names(step.holding()));
        json.addProperty("result", Names.key(step.result().name()).replace('_', '-'));
        json.addProperty("recipe", step.recipe() == null ? null : step.recipe().name());
        json.add("recipes", tried);
        json.addProperty("seconds", step.seconds());
        return json;
    }
}
