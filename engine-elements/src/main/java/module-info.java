/** Element reactions for any Java game. Only the exported packages are API. */
module dev.emberfen.elements {
    requires static transitive org.jspecify;
    requires de.siegmar.fastcsv;

    exports dev.emberfen.elements;
    exports dev.emberfen.elements.core;
    exports dev.emberfen.elements.field;
    exports dev.emberfen.elements.rules;
    exports dev.emberfen.elements.rules.analysis;
    exports dev.emberfen.elements.rules.io;
}
