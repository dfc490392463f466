package dev.barbell.source.compare;

import dev.barbell.model.change.FileOutline;
import dev.barbell.model.recording.FileRole;
import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.InstanceofExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Type;

/** Sorts the names in a file by the part that they play. */
final class OutlineReader {

    private final JavaText text;
    private final Imports imports;
    private final List<String> builtOn = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final List<String> holds = new ArrayList<>();
    private final List<FileOutline.Member> methods = new ArrayList<>();
    private boolean madeUnseen;

    OutlineReader(JavaText text) {
        this.text = text;
        imports = text.imports();
    }

    FileOutline read(String path, FileRole role) {
        text.types().forEach(this::read);
        if (!text.parses()) {
            builtOn.addAll(text.tokens().all());
            madeUnseen = true;
        }
        List<String> types = Stream.concat(
                        Stream.of(text.nameOfFile()),
                        text.types().stream().map(type -> type.getName().getIdentifier()))
                .distinct()
                .toList();
        return new FileOutline(
                path,
                role,
                text.packageName(),
                types,
                names(builtOn),
                names(values),
                names(holds),
                methods,
                madeUnseen);
    }

    private void read(AbstractTypeDeclaration type) {
        List<BodyDeclaration> members = AstNodes.membersOf(type);
        builtOn.addAll(text.tokens().without(type, members));
        // An annotation may have Lombok add a constructor.
        madeUnseen |= members.stream()
                        .noneMatch(member -> member instanceof MethodDeclaration method && method.isConstructor())
                || imports.qualified(imports.owners().keySet()).contains("lombok");
        for (BodyDeclaration member : members) {
            JavaText.annotationsOf(member)
                    .forEach(annotation -> builtOn.addAll(text.tokens().of(annotation)));
            if (member instanceof AbstractTypeDeclaration nested) {
                read(nested);
            } else if (member instanceof MethodDeclaration method && method.getBody() != null) {
                methods.add(new FileOutline.Member(
                        JavaText.nameOf(method), names(text.tokens().without(method, typesTestedIn(method)))));
            } else if (member instanceof MethodDeclaration) {
                holds.addAll(text.tokens().of(member));
            } else if (member instanceof FieldDeclaration field) {
                holds.addAll(text.tokens().of(field.getType()));
                AstNodes.of(field.fragments(), ASTNode.class)
                        .forEach(part -> values.addAll(text.tokens().of(part)));
            } else {
                values.addAll(text.tokens().of(member));
            }
        }
    }

    /** An {@code instanceof} tells nothing of a class to a test in which no other code makes an object of it. */
    private static List<Type> typesTestedIn(MethodDeclaration method) {
        return AstNodes.find(
                method, Type.class, type -> type.getLocationInParent() == InstanceofExpression.RIGHT_OPERAND_PROPERTY);
    }

    private Set<String> names(List<String> tokens) {
        return tokens.isEmpty() ? Set.of() : imports.qualified(Tokens.words(tokens));
    }
}
