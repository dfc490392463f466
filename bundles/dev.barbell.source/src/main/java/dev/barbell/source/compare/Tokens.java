package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.compiler.IScanner;
import org.eclipse.jdt.core.dom.ASTNode;

/** A file's text without its comments and layout. */
final class Tokens {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    private final List<String> texts = new ArrayList<>();
    private final int[] starts;

    Tokens(String text) {
        String level = JavaCore.latestSupportedJavaVersion();
        IScanner scanner = ToolFactory.createScanner(false, false, false, level, level, true);
        scanner.setSource(text.toCharArray());
        IntStream.Builder found = IntStream.builder();
        for (int end = 0; AstNodes.advances(scanner) && end < text.length(); ) {
            int start = Math.max(end, scanner.getCurrentTokenStartPosition());
            end = Math.min(text.length(), Math.max(start + 1, scanner.getCurrentTokenEndPosition() + 1));
            found.add(start);
            texts.add(text.substring(start, end));
        }
        starts = found.build().toArray();
    }

    int startOf(int index) {
        return starts[index];
    }

    List<String> all() {
        return texts;
    }

    List<String> of(ASTNode node) {
        return between(AstNodes.start(node), AstNodes.end(node));
    }

    List<String> between(int start, int end) {
        return texts.subList(indexOf(start), indexOf(Math.max(start, end)));
    }

    /** Those of a node that are in none of these parts of it. */
    List<String> without(ASTNode node, List<? extends ASTNode> parts) {
        List<String> rest = new ArrayList<>();
        int position = AstNodes.start(node);
        for (ASTNode part : parts) {
            rest.addAll(between(position, AstNodes.start(part)));
            position = AstNodes.end(part);
        }
        rest.addAll(between(position, AstNodes.end(node)));
        return rest;
    }

    int indexOf(int position) {
        int found = Arrays.binarySearch(starts, position);
        return found >= 0 ? found : -found - 1;
    }

    /** With the words in strings, which may name a class for reflection. */
    static Set<String> words(List<String> tokens) {
        Set<String> words = new HashSet<>();
        for (String token : tokens) {
            if (token.startsWith("\"")) {
                WORD.matcher(token).results().forEach(word -> words.add(word.group()));
            } else if (Character.isJavaIdentifierStart(token.codePointAt(0))) {
                words.add(token);
            }
        }
        return words;
    }
}
