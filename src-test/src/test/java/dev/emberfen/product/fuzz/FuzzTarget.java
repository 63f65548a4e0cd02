package dev.emberfen.product.fuzz;

import dev.emberfen.elements.core.Diagnostic;
import dev.emberfen.elements.core.InvalidInputException;
import java.io.IOException;
import java.util.List;

/** One file reader to fuzz: the valid inputs to start from, and how an input is read and then used. */
interface FuzzTarget {
    List<byte[]> seeds() throws IOException;

    /** A refusal is an {@link InvalidInputException}. Anything else that is thrown is a finding. */
    void use(byte[] input) throws IOException;

    /** Why the input is refused; nothing if it is accepted. */
    default List<Diagnostic> refusal(byte[] input) throws IOException {
        try {
            use(input);
            return List.of();
        } catch (InvalidInputException refused) {
            if (refused.diagnostics().stream().noneMatch(FuzzTarget::explains)) {
                throw new AssertionError("a refusal names no file or no cause: " + refused.diagnostics(), refused);
            }
            return refused.diagnostics();
        }
    }

    private static boolean explains(Diagnostic fault) {
        return fault.severity() == Diagnostic.Severity.ERROR
                && !fault.place().file().isEmpty()
                && !fault.message().isBlank()
                && !fault.message().equals("null");
    }
}
