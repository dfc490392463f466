package dev.barbell.source.compare;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.TypePath;

/** Makes a digest of a method's instructions, and passes on only what the method declares. */
final class CodeDigest extends MethodVisitor {
    /** What the compiler numbers through a whole file: lambdas, local classes and accessors. */
    private static final Pattern NUMBERED = Pattern.compile("\\$\\d+");

    private final Hasher own = Hashing.murmur3_128().newHasher();
    private final Hasher exact;
    private final Consumer<String> lambdas;
    private final Consumer<String> result;
    private final Map<Label, Integer> positions = new HashMap<>();
    private final List<Label> targets = new ArrayList<>();
    private int position;

    /**
     * @param exact takes the instructions too, with the compiler's numbers
     * @param lambdas hears the name of each lambda that the method makes
     */
    CodeDigest(@Nullable MethodVisitor declared, Hasher exact, Consumer<String> lambdas, Consumer<String> result) {
        super(Opcodes.ASM9, declared);
        this.exact = exact;
        this.lambdas = lambdas;
        this.result = result;
    }

    private void put(int opcode, int operand) {
        position++;
        own.putInt(opcode).putInt(operand);
        exact.putInt(opcode).putInt(operand);
    }

    private void put(int opcode, String names) {
        put(opcode, 0);
        own.putUnencodedChars(
                names.indexOf('$') < 0 ? names : NUMBERED.matcher(names).replaceAll("\\$"));
        exact.putUnencodedChars(names);
    }

    private void putConstant(Object value) {
        if (value instanceof String text) {
            put(Opcodes.LDC, text.length());
            own.putUnencodedChars(text);
            exact.putUnencodedChars(text);
        } else {
            put(Opcodes.LDC, value.getClass().getSimpleName() + value);
        }
    }

    @Override
    public void visitCode() {}

    @Override
    public void visitInsn(int opcode) {
        put(opcode, 0);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        put(opcode, operand);
    }

    @Override
    public void visitVarInsn(int opcode, int slot) {
        put(opcode, slot);
    }

    @Override
    public void visitIincInsn(int slot, int increment) {
        put(Opcodes.IINC, slot);
        put(Opcodes.IINC, increment);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        put(opcode, type);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        put(Opcodes.MULTIANEWARRAY, descriptor + " " + dimensions);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        put(opcode, owner + "." + name + descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        put(opcode, owner + "." + name + descriptor);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        put(Opcodes.INVOKEDYNAMIC, name + descriptor + bootstrap);
        for (Object argument : arguments) {
            putConstant(argument);
            if (argument instanceof Handle handle && handle.getName().startsWith("lambda$")) {
                lambdas.accept(handle.getName());
            }
        }
    }

    @Override
    public void visitLdcInsn(Object value) {
        putConstant(value);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        put(opcode, 0);
        targets.add(target);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
        visitLookupSwitchInsn(otherwise, new int[] {min, max}, labels);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
        put(Opcodes.LOOKUPSWITCH, Arrays.toString(keys));
        targets.add(otherwise);
        Collections.addAll(targets, labels);
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
        put(Opcodes.ATHROW, String.valueOf(type));
        Collections.addAll(targets, start, end, handler);
    }

    @Override
    public void visitLabel(Label label) {
        positions.put(label, position);
    }

    @Override
    public void visitLineNumber(int line, Label start) {}

    @Override
    public void visitLocalVariable(
            String name, String descriptor, String signature, Label start, Label end, int slot) {}

    @Override
    public @Nullable AnnotationVisitor visitInsnAnnotation(
            int typeRef, TypePath path, String descriptor, boolean visible) {
        return null;
    }

    @Override
    public @Nullable AnnotationVisitor visitTryCatchAnnotation(
            int typeRef, TypePath path, String descriptor, boolean visible) {
        return null;
    }

    @Override
    public @Nullable AnnotationVisitor visitLocalVariableAnnotation(
            int typeRef, TypePath path, Label[] start, Label[] end, int[] slots, String descriptor, boolean visible) {
        return null;
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {}

    @Override
    public void visitEnd() {
        targets.forEach(target -> put(Opcodes.GOTO, positions.getOrDefault(target, -1)));
        result.accept(own.hash().toString());
    }
}
