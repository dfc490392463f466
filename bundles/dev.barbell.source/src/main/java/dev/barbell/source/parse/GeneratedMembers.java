package dev.barbell.source.parse;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.AnnotationTypeMemberDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.SimpleType;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Declares, for JDT alone, the members that a compiled class has and its source lacks: those that Lombok made. */
record GeneratedMembers(Function<String, Optional<byte[]>> compiled) {
    private static final Set<String> INFERRED = Set.of("val", "lombok.val", "lombok.var");

    SourceText addTo(String text, CompilationUnit unit) {
        SortedMap<Integer, String> additions = new TreeMap<>();
        String prefix =
                unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName() + ".";
        for (AbstractTypeDeclaration type : AstNodes.of(unit.types(), AbstractTypeDeclaration.class)) {
            collect(type, prefix + type.getName().getIdentifier(), additions);
        }
        StringBuilder written = new StringBuilder(text);
        StringBuilder parsed = withVar(text, unit);
        BitSet standIns = new BitSet();
        for (var addition : additions.entrySet()) {
            int position = addition.getKey() + standIns.cardinality();
            standIns.set(position, position + addition.getValue().length());
            written.insert(position, addition.getValue());
            parsed.insert(position, addition.getValue());
        }
        return new SourceText(parsed.toString(), written.toString(), standIns);
    }

    /** Lombok's {@code val} and {@code var} infer a type as Java's own {@code var} does. */
    private static StringBuilder withVar(String text, CompilationUnit unit) {
        StringBuilder reworded = new StringBuilder(text);
        for (SimpleType type : AstNodes.find(
                unit, SimpleType.class, each -> INFERRED.contains(each.getName().getFullyQualifiedName()))) {
            reworded.replace(
                    AstNodes.start(type), AstNodes.end(type), "var" + " ".repeat(type.getLength() - "var".length()));
        }
        return reworded;
    }

    private void collect(AbstractTypeDeclaration type, String className, SortedMap<Integer, String> additions) {
        Set<String> written = new HashSet<>();
        for (BodyDeclaration member : AstNodes.of(type.bodyDeclarations(), BodyDeclaration.class)) {
            if (member instanceof MethodDeclaration method) {
                String name =
                        method.isConstructor() ? "<init>" : method.getName().getIdentifier();
                written.add(name + "/" + method.parameters().size());
            } else if (member instanceof AnnotationTypeMemberDeclaration element) {
                written.add(element.getName().getIdentifier() + "/0");
            } else if (member instanceof FieldDeclaration field) {
                AstNodes.of(field.fragments(), VariableDeclarationFragment.class)
                        .forEach(fragment -> written.add(fragment.getName().getIdentifier()));
            } else if (member instanceof AbstractTypeDeclaration nested) {
                String nestedName = className + "$" + nested.getName().getIdentifier();
                written.add(nestedName);
                collect(nested, nestedName, additions);
            }
        }
        // The semicolon ends an enum's constants, and is harmless elsewhere.
        additions.put(AstNodes.end(type) - 1, ";" + read(className, written).members);
    }

    private Declarations read(String className, Set<String> written) {
        Declarations declarations = new Declarations(className, written);
        compiled.apply(className)
                .ifPresent(bytes -> new ClassReader(bytes).accept(declarations, ClassReader.SKIP_CODE));
        return declarations;
    }

    private final class Declarations extends ClassVisitor {
        private static final int HIDDEN = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM;

        private final StringBuilder members = new StringBuilder();
        private final String className;
        private final Set<String> written;
        private String header = "";
        private boolean isEnum;
        private boolean isRecord;
        private int implicitParameters;

        Declarations(String className, Set<String> written) {
            super(Opcodes.ASM9);
            this.className = className;
            this.written = written;
        }

        @Override
        public void visit(int version, int access, String name, String signature, String superName, String[] faces) {
            isEnum = (access & Opcodes.ACC_ENUM) != 0;
            isRecord = "java/lang/Record".equals(superName);
            implicitParameters = isEnum ? 2 : 0;
            String full = dotted(signature == null ? "L" + superName + ";" : signature);
            int superclass = full.startsWith("<") ? endOfTypeParameters(full) : 0;
            header = typeParameters(full) + " extends " + Signature.toString(full.substring(superclass));
        }

        @Override
        public void visitInnerClass(String name, String outerName, String simpleName, int access) {
            String nested = dotted(name);
            if (nested.equals(className) && (access & Opcodes.ACC_STATIC) == 0) {
                implicitParameters = 1;
            } else if (nested.equals(className + "$" + simpleName) && !written.contains(nested)) {
                Declarations inner = read(nested, Set.of());
                members.append(modifiers(access) + "class " + simpleName + inner.header + "{" + inner.members + "}");
            }
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String name, String descriptor, String signature, Object value) {
            boolean component = isRecord && (access & Opcodes.ACC_STATIC) == 0;
            if ((access & HIDDEN) == 0 && !component && !written.contains(name)) {
                String type = Signature.toString(dotted(signature == null ? descriptor : signature));
                members.append(modifiers(access) + type + " " + name + ";");
            }
            return null;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            boolean constructor = name.equals("<init>");
            boolean byCompiler = name.equals("<clinit>")
                    || (constructor && isRecord)
                    || (isEnum && (name.equals("values") || name.equals("valueOf")));
            String full = dotted(signature == null ? descriptor : signature);
            List<String> types = new ArrayList<>(Arrays.asList(Signature.getParameterTypes(full)));
            if (constructor && signature == null) {
                types.subList(0, Math.min(implicitParameters, types.size())).clear();
            }
            if ((access & HIDDEN) == 0 && !byCompiler && !written.contains(name + "/" + types.size())) {
                String head = constructor
                        ? className.replaceFirst(".*[.$]", "")
                        : Signature.toString(Signature.getReturnType(full)) + " " + name;
                members.append(modifiers(access) + typeParameters(full) + head)
                        .append(IntStream.range(0, types.size())
                                .mapToObj(i -> Signature.toString(types.get(i)) + " p" + i)
                                .collect(Collectors.joining(",", "(", "){throw null;}")));
            }
            return null;
        }
    }

    private static String modifiers(int access) {
        int kept = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED | Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
        return Modifier.toString(access & kept) + " ";
    }

    private static String typeParameters(String signature) {
        if (!signature.startsWith("<")) {
            return "";
        }
        return Arrays.stream(Signature.getTypeParameters(signature))
                .map(parameter -> Signature.getTypeVariable(parameter) + " extends "
                        + Arrays.stream(Signature.getTypeParameterBounds(parameter))
                                .map(Signature::toString)
                                .collect(Collectors.joining("&")))
                .collect(Collectors.joining(",", "<", ">"));
    }

    private static int endOfTypeParameters(String signature) {
        return String.join("", Signature.getTypeParameters(signature)).length() + 2;
    }

    private static String dotted(String internal) {
        return internal.replace('/', '.');
    }
}
