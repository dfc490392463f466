package dev.barbell.source.variables;

import dev.barbell.source.copy.ClassFiles;
import dev.barbell.source.copy.ClassRewriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Has compiled classes report each entry and each way taken at a branch. A fault can change the flow in any class, and
 * this way only the files with sites are compiled again.
 */
final class FlowProbes extends MethodVisitor {
    private final int[] places;
    private final Set<Label> targets = new HashSet<>();
    private final Set<Label> passed = new HashSet<>();
    private boolean due = true;

    private FlowProbes(MethodVisitor next, int[] places) {
        super(Opcodes.ASM9, next);
        this.places = places;
    }

    static void addAll(ClassFiles classes, Path folder) throws IOException {
        int[] places = {0};
        for (String name : classes.names()) {
            if (!name.endsWith("module-info") && !name.startsWith("META-INF")) {
                Path target = ClassFiles.pathOf(folder, name);
                Files.createDirectories(target.getParent());
                Files.write(
                        target,
                        ClassRewriter.ofMethods(
                                classes.read(name).orElseThrow(), (next, method) -> new FlowProbes(next, places)));
            }
        }
    }

    private void probe() {
        if (due) {
            due = false;
            int place = places[0]++;
            super.visitLdcInsn(place);
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, "dev/barbell/probes/faults/BarbellFaults", "pass", "(I)V", false);
        }
    }

    /**
     * The handlers of {@code finally} and {@code synchronized} may cover themselves, so a probe that throws there would
     * loop.
     */
    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
        super.visitTryCatchBlock(start, end, handler, type);
        if (type != null) {
            targets.add(handler);
        }
    }

    @Override
    public void visitLabel(Label label) {
        super.visitLabel(label);
        due |= targets.contains(label);
        passed.add(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        due |= passed.contains(label);
        probe();
        super.visitJumpInsn(opcode, label);
        due = opcode != Opcodes.GOTO;
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... arms) {
        probe();
        super.visitTableSwitchInsn(min, max, otherwise, arms);
        Collections.addAll(targets, arms);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] arms) {
        probe();
        super.visitLookupSwitchInsn(otherwise, keys, arms);
        Collections.addAll(targets, arms);
    }

    /** A probe waits for one of these. It may not precede {@code new}, whose label the frames refer to. */
    @Override
    public void visitInsn(int opcode) {
        probe();
        super.visitInsn(opcode);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        probe();
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        probe();
        super.visitIincInsn(variable, increment);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        probe();
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitLdcInsn(Object value) {
        probe();
        super.visitLdcInsn(value);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        probe();
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        probe();
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        probe();
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        super.visitMaxs(maxStack + 1, maxLocals);
    }
}
