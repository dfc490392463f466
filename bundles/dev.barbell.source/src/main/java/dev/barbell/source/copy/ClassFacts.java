package dev.barbell.source.copy;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a class file declares and what its methods use. That tells whether the build's class is the plain compilation of
 * its source, for which a probed copy may stand in, or has been woven, enhanced or left stale.
 */
final class ClassFacts extends ClassVisitor {
    private final Set<String> declared = new HashSet<>();

    /** The members and strings that each method uses, outside the probes and {@code java.lang}. */
    private final Set<String> used = new HashSet<>();

    /** The rest, of which probes add some: arithmetic, numbers, and the members of {@code java.lang}. */
    private final Set<String> computed = new HashSet<>();

    private ClassFacts(byte[] classFile) {
        super(Opcodes.ASM9);
        new ClassReader(classFile).accept(this, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }

    /** Whether {@code copy} does all that {@code built} does, and only probes besides. */
    static boolean differOnlyInProbes(byte[] built, byte[] copy) {
        ClassFacts original = new ClassFacts(built);
        ClassFacts probed = new ClassFacts(copy);
        return original.declared.equals(probed.declared)
                && original.used.equals(probed.used)
                && probed.computed.containsAll(original.computed);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        declared.add(access + " " + parent + Arrays.toString(interfaces));
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        return annotation("", descriptor, visible);
    }

    private @Nullable AnnotationVisitor annotation(String member, String descriptor, boolean visible) {
        if (visible) {
            declared.add(member + " @" + descriptor);
        }
        return null;
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        declared.add(access + " " + name + descriptor + "=" + value);
        return new FieldVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                return annotation(name, annotation, visible);
            }
        };
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        // A compiler numbers lambdas as it likes, and the probes may give a class an initializer.
        boolean isLambda = name.startsWith("lambda$");
        if (!isLambda && !name.equals("<clinit>")) {
            declared.add(access + " " + name + descriptor);
        }
        return new Code(isLambda ? "lambda" : name + descriptor);
    }

    private final class Code extends MethodVisitor {
        private final String method;

        Code(String method) {
            super(Opcodes.ASM9);
            this.method = method + " ";
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            return annotation(method, descriptor, visible);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            member(owner, name);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            member(owner, name);
        }

        private void member(String owner, String name) {
            boolean ofProbes = owner.startsWith("dev/barbell/probes/") || owner.startsWith("java/lang/");
            (ofProbes ? computed : used).add(method + owner + "." + name);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            Arrays.stream(arguments).filter(String.class::isInstance).forEach(this::visitLdcInsn);
        }

        @Override
        public void visitLdcInsn(Object value) {
            (value instanceof String ? used : computed).add(method + value);
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            computed.add(method + operand);
        }

        @Override
        public void visitInsn(int opcode) {
            if ((opcode >= Opcodes.IADD && opcode <= Opcodes.LXOR)
                    || (opcode >= Opcodes.ICONST_2 && opcode <= Opcodes.ICONST_5)) {
                computed.add(method + "#" + opcode);
            }
        }
    }
}
