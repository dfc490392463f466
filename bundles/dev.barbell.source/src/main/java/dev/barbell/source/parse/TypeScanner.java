package dev.barbell.source.parse;

import dev.barbell.model.program.Method;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Initializer;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the methods and initializers of a class.
 *
 * @param enclosing the method that a local or anonymous class is part of
 */
record TypeScanner(FileScan file, @Nullable ScannedMethod enclosing) {
    void scan(AbstractTypeDeclaration type) {
        scan(type.resolveBinding(), AstNodes.membersOf(type));
    }

    void scan(AnonymousClassDeclaration type) {
        scan(type.resolveBinding(), AstNodes.of(type.bodyDeclarations(), BodyDeclaration.class));
    }

    private void scan(@Nullable ITypeBinding type, List<BodyDeclaration> members) {
        if (type == null) {
            if (enclosing != null) {
                enclosing.giveUp("JDT cannot resolve a class declared in it");
            }
            return;
        }
        file.file().addType(new HierarchyReader(file.bindings()).ofClass(type, members));
        List<BodyDeclaration> statics = new ArrayList<>();
        List<BodyDeclaration> instance = new ArrayList<>();
        for (BodyDeclaration member : members) {
            if (file.isStandIn(member)) {
                continue;
            }
            if (member instanceof AbstractTypeDeclaration nested) {
                scan(nested);
            } else if (member instanceof MethodDeclaration method && method.getBody() != null) {
                scanMethod(type, method);
            } else if (member instanceof FieldDeclaration || member instanceof Initializer) {
                (type.isInterface() || Modifier.isStatic(member.getModifiers()) ? statics : instance).add(member);
            } else if (member instanceof EnumConstantDeclaration) {
                statics.add(member);
            }
        }
        scanInitializers(type, Method.STATIC_INITIALIZER, statics);
        scanInitializers(type, Method.INSTANCE_INITIALIZER, instance);
    }

    private void scanMethod(ITypeBinding type, MethodDeclaration declaration) {
        IMethodBinding binding = declaration.resolveBinding();
        String signature =
                binding == null ? declaration.getName().getIdentifier() + "(?)" : Bindings.signatureOf(binding);
        ScannedBody body = newBody(
                type,
                signature,
                declaration.getName(),
                binding == null ? declaration.parameters().size() : binding.getParameterTypes().length,
                binding != null && Bindings.returnsValue(binding));
        body.method().span(file.line(declaration), file.lastLine(declaration));
        body.method().countLines(file.codeLines(declaration.getName(), declaration));
        if (enclosing == null) {
            body.method().setComplexity(Complexity.of(declaration, file));
        }
        if (binding == null) {
            body.method().unresolved("its own signature");
        }
        BodyScanner scanner = new BodyScanner(file, body);
        if (declaration.isConstructor()) {
            scanner.frames().scanConstructor(declaration, type);
        } else {
            scanner.frames().scanBlock(declaration.getBody());
        }
    }

    private void scanInitializers(ITypeBinding type, String signature, List<BodyDeclaration> members) {
        List<BodyDeclaration> withCode = members.stream()
                .filter(member -> InitializerScanner.holdsCode(member, type, file.bindings()))
                .toList();
        if (withCode.isEmpty()) {
            return;
        }
        ScannedBody body = newBody(type, signature, withCode.get(0), 0, false);
        // A compiler blames the first field for an initializer that is too large.
        members.forEach(member -> body.method().span(file.line(member), file.lastLine(member)));
        withCode.forEach(member -> body.method().countLines(file.codeLines(member, member)));
        new InitializerScanner(new BodyScanner(file, body)).scan(withCode, signature.equals(Method.STATIC_INITIALIZER));
    }

    private ScannedBody newBody(ITypeBinding type, String signature, ASTNode at, int parameters, boolean returnsValue) {
        String className = Bindings.nameOf(type);
        ScannedMethod method = enclosing != null ? enclosing : file.file().addMethod(className, signature);
        return method.addBody(className + "#" + signature, file.line(at), parameters, returnsValue);
    }
}
