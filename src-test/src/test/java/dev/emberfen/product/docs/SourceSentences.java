package dev.emberfen.product.docs;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Finds the English that source files put together, as templates with {0}, {1}… for what varies. */
final class SourceSentences extends TreeScanner<Void, Void> {
    private static final String VARIES = "\0";
    private static final Pattern WORDS = Pattern.compile("(?s).*([a-z]{2}[\",:;]? |[ \"][a-z]{2}).*");
    private static final Pattern BUG = Pattern.compile("Illegal.*|.*Error|Unsupported.*|Unchecked.*|NoSuch.*");
    private static final Pattern NOT_FOR_PEOPLE =
            Pattern.compile("(?s).*\\b(compile|matches|split|requireNonNull|startsWith|endsWith|equals)");

    private final Set<String> found = new LinkedHashSet<>();

    static Set<String> in(List<Path> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        SourceSentences scanner = new SourceSentences();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, List.of(), null, manager.getJavaFileObjectsFromPaths(files));
            for (CompilationUnitTree unit : task.parse()) {
                scanner.scan(unit, null);
            }
        }
        return scanner.found;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree instanceof AnnotationTree
                || (tree instanceof NewClassTree made
                        && BUG.matcher(made.getIdentifier().toString()).matches())) {
            return null;
        } else if (tree instanceof MethodInvocationTree call
                && NOT_FOR_PEOPLE.matcher(call.getMethodSelect().toString()).matches()) {
            return scan(call.getMethodSelect(), null);
        } else if (tree instanceof LiteralTree || (tree != null && tree.getKind() == Tree.Kind.PLUS)) {
            variants((ExpressionTree) tree).forEach(this::add);
            return null;
        }
        return super.scan(tree, null);
    }

    private void add(String variant) {
        for (String line : variant.replaceAll("%[,.\\d]*[dsfX]", VARIES)
                .replaceAll("\0+", VARIES)
                .split("\n", -1)) {
            if (WORDS.matcher(line).matches()) {
                int[] number = {0};
                found.add(Pattern.compile(VARIES).matcher(line).replaceAll(place -> "{" + number[0]++ + "}"));
            }
        }
    }

    /** Each way that an expression can read. Text that is made inside a call is a sentence of its own. */
    private List<String> variants(ExpressionTree tree) {
        if (tree instanceof LiteralTree literal) {
            return List.of(literal.getValue() instanceof String text ? text : VARIES);
        } else if (tree instanceof ParenthesizedTree inner) {
            return variants(inner.getExpression());
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return Stream.concat(
                            variants(choice.getTrueExpression()).stream(),
                            variants(choice.getFalseExpression()).stream())
                    .distinct()
                    .toList();
        } else if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
            List<String> ends = variants(sum.getRightOperand());
            return variants(sum.getLeftOperand()).stream()
                    .flatMap(start -> ends.stream().map(start::concat))
                    .distinct()
                    .toList();
        }
        scan(tree, null);
        return List.of(VARIES);
    }
}
