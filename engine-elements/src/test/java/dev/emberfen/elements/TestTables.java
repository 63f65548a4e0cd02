package dev.emberfen.elements;

import dev.emberfen.elements.rules.RuleTable;
import dev.emberfen.elements.rules.io.TableReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small tables for tests, typed as CSV. */
public final class TestTables {
    public static final String BUFFS = """
            buff,kind,seconds,stacking,then
            wet,state,20,refresh,
            frozen,state,15,refresh,wet
            poisoned,state,4,refresh,
            burning,state,4,keep,singed
            singed,state,6,refresh,
            steam,state,3,refresh,
            charged,state,1.5,extend,
            gusted,instant,,,
            struck,instant,,,
            explosion,instant,,,
            flammable,trait,,,
            """;
    public static final String RECIPES = """
            name,incoming,priority,requires,unless,keeps,produces
            boil,burning,1,wet,,,steam
            thaw,burning,2,frozen,,,wet
            detonate,burning,3,poisoned,,,explosion
            no-fuel,burning,4,,flammable,,
            spent,burning,5,singed,,singed,
            douse,wet,1,burning,,,steam
            freeze,frozen,2,wet,,,frozen
            """;
    public static final RuleTable USUAL = of(BUFFS, RECIPES);

    private TestTables() {}

    public static RuleTable of(String buffs, String recipes) {
        try {
            Path folder = Files.createTempDirectory("tables");
            Path buffsFile = Files.writeString(folder.resolve("buffs.csv"), buffs);
            Path recipesFile = Files.writeString(folder.resolve("recipes.csv"), recipes);
            try {
                return TableReader.read(folder);
            } finally {
                Files.delete(buffsFile);
                Files.delete(recipesFile);
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
