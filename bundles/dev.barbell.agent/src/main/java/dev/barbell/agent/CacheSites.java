package dev.barbell.agent;

import dev.barbell.agent.CacheProbes.Access;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the instructions of one of the project's methods that may read or fill a cache, and gives them probes. */
final class CacheSites {
    private static final Pattern MAP = Pattern.compile(".*(Map|Cache|Table|Hashtable|Properties)");
    private static final Pattern MAP_READ =
            Pattern.compile("get|getOrDefault|getIfPresent|getProperty|containsKey|isEmpty");
    private static final Pattern MAP_FILL = Pattern.compile("put|putIfAbsent|putAll|compute|load");
    private static final Pattern LOADING = Pattern.compile(
            ".*LoadingCache\\.(get|getUnchecked)\\(.*|.*Cache\\.get\\(L[^;]*;L.*|java/lang/ClassValue\\.get\\(.*");
    private static final Pattern LAZY = Pattern.compile(
            "(.*(ThreadLocal|Supplier|Initializer|Lazy|Provider)\\.get|kotlin/Lazy\\.getValue|java/util/concurrent/.*Future.*\\.(get|join))\\(\\).*");
    private static final Pattern CONTAINER =
            Pattern.compile("java/util/(.*(List|Set|Collection)|concurrent/atomic/Atomic(Reference|Boolean))");
    private static final Pattern CONTAINER_CHECK =
            Pattern.compile("(isEmpty|size|get)\\(\\).*|(contains|compareAndSet|getAndSet)\\(.*");
    private static final Pattern CONTAINER_FILL = Pattern.compile("add|addAll|set|compareAndSet|getAndSet");
    private static final String JUNIT_STORE = "org/junit/jupiter/api/extension/ExtensionContext$Store";
    private static final String OF_OBJECT = "(Ljava/lang/Object;I)V";

    /** How far a check may stand behind the read that it is of. */
    private static final int CHECK_DISTANCE = 4;

    private final MethodNode method;
    private final String name;
    private final AbstractInsnNode[] instructions;

    /** The fields and the types of container that the method checks and then fills. */
    private final Set<String> lazy = new HashSet<>();

    private boolean readsMap;
    private boolean usesRootStore;

    CacheSites(String owner, MethodNode method) {
        this.method = method;
        name = owner.replace('/', '.') + "#" + method.name;
        instructions = method.instructions.toArray();
        Set<String> checked = new HashSet<>();
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof FieldInsnNode) {
                boolean reads =
                        instruction.getOpcode() == Opcodes.GETFIELD || instruction.getOpcode() == Opcodes.GETSTATIC;
                String field = keyOf((FieldInsnNode) instruction);
                note(field, checked, reads && isChecked(instruction), !reads);
            } else if (isOnAnObject(instruction)) {
                note((MethodInsnNode) instruction, checked);
            }
        }
    }

    private void note(MethodInsnNode call, Set<String> checked) {
        readsMap |=
                MAP_READ.matcher(call.name).matches() && MAP.matcher(call.owner).matches();
        usesRootStore |= call.name.equals("getRoot") && call.owner.startsWith("org/junit/");
        if (CONTAINER.matcher(call.owner).matches()) {
            note(
                    call.owner,
                    checked,
                    CONTAINER_CHECK.matcher(call.name + call.desc).matches() && isChecked(call),
                    CONTAINER_FILL.matcher(call.name).matches());
        }
    }

    private void note(String key, Set<String> checked, boolean checks, boolean fills) {
        if (checks) {
            checked.add(key);
        }
        if (fills && checked.contains(key)) {
            lazy.add(key);
        }
    }

    private static boolean isOnAnObject(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.INVOKEVIRTUAL || instruction.getOpcode() == Opcodes.INVOKEINTERFACE;
    }

    private static String keyOf(FieldInsnNode field) {
        return field.owner + "." + field.name;
    }

    /** Whether the value is tested against null, false, 0 or −1, if only as a local variable or an optional. */
    private static boolean isChecked(AbstractInsnNode read) {
        AbstractInsnNode next = read.getNext();
        for (int left = CHECK_DISTANCE; next != null && left > 0; next = next.getNext()) {
            int opcode = next.getOpcode();
            boolean passesItOn = next instanceof VarInsnNode
                    || opcode == Opcodes.DUP
                    || opcode == Opcodes.CHECKCAST
                    || opcode == Opcodes.LCONST_0
                    || opcode == Opcodes.LCMP
                    || (next instanceof MethodInsnNode
                            && ((MethodInsnNode) next).name.matches("test|is(Present|Empty|Null|NaN)|nonNull"))
                    || next instanceof LdcInsnNode
                    || next instanceof IntInsnNode;
            if (opcode >= 0 && !passesItOn) {
                return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE)
                        || opcode == Opcodes.IFNULL
                        || opcode == Opcodes.IFNONNULL
                        || opcode == Opcodes.ICONST_M1;
            }
            left -= opcode >= 0 ? 1 : 0;
        }
        return false;
    }

    /** Whether the method sets the field only after checking it, so that it does the work for it itself. */
    boolean isLazy(FieldInsnNode field) {
        return lazy.contains(keyOf(field));
    }

    String methodName() {
        return name;
    }

    void addProbes() {
        for (AbstractInsnNode instruction : instructions) {
            int opcode = instruction.getOpcode();
            if (isOnAnObject(instruction)) {
                probe((MethodInsnNode) instruction);
            } else if ((opcode == Opcodes.GETFIELD || opcode == Opcodes.PUTFIELD)
                    && isLazy((FieldInsnNode) instruction)
                    && !method.name.equals("<init>")) {
                boolean reads = opcode == Opcodes.GETFIELD;
                int above = reads
                        ? 0
                        : Type.getType(((FieldInsnNode) instruction).desc).getSize();
                probe(instruction, above, "access", reads ? Access.READ : Access.FILL, true);
            }
        }
    }

    private void probe(MethodInsnNode call) {
        int above = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
        String whole = call.owner + "." + call.name + call.desc;
        if (call.owner.equals(JUNIT_STORE)) {
            probeStore(call);
        } else if (above > 2) {
            return;
        } else if (call.name.equals("computeIfAbsent") && call.desc.contains(";Ljava/util/function/Function;)")) {
            probeComputation(call);
        } else if (LOADING.matcher(whole).matches()) {
            probe(call, above, "access", Access.FILL, true);
        } else if (LAZY.matcher(whole).matches()) {
            probe(call, above, "accessSupplier", Access.FILL_ONCE, true);
        } else if (MAP.matcher(call.owner).matches()) {
            probeIfNamed(
                    call,
                    above,
                    MAP_READ.matcher(call.name).matches(),
                    MAP_FILL.matcher(call.name).matches());
        } else if (lazy.contains(call.owner)) {
            probeIfNamed(
                    call,
                    above,
                    CONTAINER_CHECK.matcher(call.name + call.desc).matches(),
                    CONTAINER_FILL.matcher(call.name).matches());
        }
    }

    private void probeIfNamed(MethodInsnNode call, int above, boolean reads, boolean fills) {
        if (reads || fills) {
            probe(call, above, "access", fills ? Access.FILL : Access.READ, readsMap || lazy.contains(call.owner));
        }
    }

    /** JUnit makes a new object for each look at its store, so a constant stands for them all. */
    private void probeStore(MethodInsnNode call) {
        if (usesRootStore) {
            Access access =
                    call.name.equals("get") ? Access.READ : call.name.equals("put") ? Access.FILL : Access.FILL_ONCE;
            InsnList code = new InsnList();
            code.add(new LdcInsnNode(JUNIT_STORE + " " + name));
            code.add(Instructions.call(CacheProbes.class, "access", OF_OBJECT, site(access, true)));
            method.instructions.insertBefore(call, code);
        }
    }

    private void probeComputation(MethodInsnNode call) {
        probe(call, 2, "access", Access.READ, true);
        InsnList code = Instructions.copyFromUnder(2);
        code.add(Instructions.call(
                CacheProbes.class,
                "filling",
                "(Ljava/util/function/Function;Ljava/lang/Object;I)Ljava/util/function/Function;",
                site(Access.FILL, true)));
        method.instructions.insertBefore(call, code);
    }

    private void probe(AbstractInsnNode instruction, int above, String probe, Access access, boolean doesTheWork) {
        InsnList code = Instructions.copyFromUnder(above);
        code.add(Instructions.call(CacheProbes.class, probe, OF_OBJECT, site(access, doesTheWork)));
        method.instructions.insertBefore(instruction, code);
    }

    /** A method that only stores what it is given may have it from any of its callers. */
    private int site(Access access, boolean doesTheWork) {
        return doesTheWork
                ? CacheProbes.register(access, SharedWork.Scope.METHOD, name)
                : CacheProbes.register(access, SharedWork.Scope.ALL, "");
    }
}
