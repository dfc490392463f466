package dev.barbell.agent;

import dev.barbell.agent.CacheProbes.Access;
import dev.barbell.protocol.Interval.Reliance.Scope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds where one of the project's methods reads or fills an object that may outlast a test, and puts probes there. */
final class CacheSites {
    private static final Pattern MAP = Pattern.compile(".*(Map|Cache|Table|Hashtable|Properties)");
    private static final Pattern MAP_READ =
            Pattern.compile("get|getOrDefault|getIfPresent|getProperty|containsKey|isEmpty");
    private static final Pattern MAP_FILL = Pattern.compile("put|putIfAbsent|putAll|compute|load|setProperty");

    /** Those of a class that inherits them from a map. */
    private static final Pattern INHERITED = Pattern.compile("(get|containsKey|put)\\((Ljava/lang/Object;){1,2}\\).*");

    private static final Pattern LOADING = Pattern.compile(
            ".*LoadingCache\\.(get|getUnchecked)\\(.*|.*Cache\\.get\\(L[^;]*;L.*|java/lang/ClassValue\\.get\\(.*");
    private static final Pattern LAZY = Pattern.compile(
            "(.*(ThreadLocal|Supplier|Initializer|Lazy|Provider)\\.get|kotlin/Lazy\\.getValue|java/util/concurrent/.*Future.*\\.(get|join))\\(\\).*");

    /** Not queues: those that outlast a test are pools of buffers, which keep no work. */
    private static final Pattern CONTAINER =
            Pattern.compile("java/util/(.*(List|Set|Collection|Map)|concurrent/atomic/Atomic\\w+)");

    private static final Pattern CONTAINER_FILL =
            Pattern.compile("add|addAll|set|compareAndSet|getAndSet|updateAndGet|getAndUpdate|accumulateAndGet");
    private static final Pattern ALTERING =
            Pattern.compile("(remove|retain|replace|merge|sort|clear|(in|de)crement|getAnd|addAnd).*");
    private static final Pattern THREAD_LOCAL_CHANGE = Pattern.compile("set\\(Ljava/lang/Object;\\)V|remove\\(\\)V");
    private static final String JUNIT_STORE = "org/junit/jupiter/api/extension/ExtensionContext$Store";
    private static final String OF_OBJECT = "(Ljava/lang/Object;I)V";

    private final ClassNode owner;
    private final MethodNode method;
    private final CacheFills fills;
    private final AbstractInsnNode[] instructions;
    private final boolean loadsAContainer;
    private final boolean returnsAContainer;
    private final boolean usesRootStore;

    /** For a method that has no probes yet. */
    CacheSites(ClassNode owner, MethodNode method, CacheFills fills) {
        this.owner = owner;
        this.method = method;
        this.fills = fills;
        instructions = method.instructions.toArray();
        loadsAContainer = Arrays.stream(instructions).anyMatch(CacheSites::loadsAContainer);
        returnsAContainer = isContainer(Type.getReturnType(method.desc));
        usesRootStore = Arrays.stream(instructions)
                .anyMatch(call -> call instanceof MethodInsnNode && ((MethodInsnNode) call).name.equals("getRoot"));
    }

    private static boolean loadsAContainer(AbstractInsnNode instruction) {
        if (instruction.getOpcode() != Opcodes.GETFIELD && instruction.getOpcode() != Opcodes.GETSTATIC) {
            return false;
        }
        return isContainer(Type.getType(((FieldInsnNode) instruction).desc));
    }

    private static boolean isContainer(Type type) {
        return type.getSort() == Type.OBJECT
                && CONTAINER.matcher(type.getInternalName()).matches();
    }

    void addProbes() {
        // All is decided on the code as it was, as the probes would stand between an instruction and its neighbours.
        List<Runnable> insertions = new ArrayList<>();
        boolean readsItself = false;
        boolean countsInItself = false;
        for (AbstractInsnNode instruction : instructions) {
            int opcode = instruction.getOpcode();
            if (opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE) {
                probeOf((MethodInsnNode) instruction)
                        .ifPresent(code -> insertions.add(() -> method.instructions.insertBefore(instruction, code)));
            } else if ((opcode == Opcodes.GETFIELD || opcode == Opcodes.PUTFIELD)
                    && isFollowed((FieldInsnNode) instruction)) {
                // One probe at the entry keeps it out of loops.
                if (opcode == Opcodes.GETFIELD && isOnThis(instruction)) {
                    readsItself = true;
                } else if (opcode == Opcodes.PUTFIELD && countsInItself((FieldInsnNode) instruction)) {
                    countsInItself = true;
                } else {
                    probeOf((FieldInsnNode) instruction)
                            .ifPresent(
                                    code -> insertions.add(() -> method.instructions.insertBefore(instruction, code)));
                }
            }
            if (loadsAContainer(instruction)) {
                Access access = returnsAContainer ? Access.HAND_OUT : Access.READ;
                insertions.add(() -> method.instructions.insert(instruction, probe(0, "access", access, Scope.ALL)));
            }
        }
        insertions.forEach(Runnable::run);
        if (readsItself || countsInItself) {
            InsnList code = call("access", countsInItself ? Access.ALTER : Access.READ, Scope.ALL);
            code.insert(new VarInsnNode(Opcodes.ALOAD, 0));
            method.instructions.insert(code);
        }
    }

    /** What a constructor sets belongs to the work that made the object. */
    private boolean isFollowed(FieldInsnNode field) {
        return !method.name.equals("<init>")
                && ProjectClassNames.has(field.owner)
                && !ProjectClassProbes.isOwnConstant(field, owner);
    }

    /** A method that counts in a field of its own class nearly always does so in its own object. */
    private boolean countsInItself(FieldInsnNode write) {
        return (method.access & Opcodes.ACC_STATIC) == 0
                && write.owner.equals(owner.name)
                && CacheFills.isCounted(write);
    }

    private boolean isOnThis(AbstractInsnNode read) {
        AbstractInsnNode before = read.getPrevious();
        return (method.access & Opcodes.ACC_STATIC) == 0
                && before.getOpcode() == Opcodes.ALOAD
                && ((VarInsnNode) before).var == 0;
    }

    private Optional<InsnList> probeOf(FieldInsnNode field) {
        if (field.getOpcode() == Opcodes.GETFIELD) {
            return Optional.of(probe(0, "access", Access.READ, Scope.ALL));
        }
        Access access = CacheFills.isCounted(field) ? Access.ALTER : fillBy(field);
        return Optional.of(probe(Type.getType(field.desc).getSize(), "access", access, fills.scopeOf(field)));
    }

    private Access fillBy(AbstractInsnNode store) {
        return fills.isLazy(store) ? Access.FILL_LAZILY : Access.FILL;
    }

    private Optional<InsnList> probeOf(MethodInsnNode call) {
        int above = (Type.getArgumentsAndReturnSizes(call.desc) >> 2) - 1;
        String whole = call.owner + "." + call.name + call.desc;
        boolean onMap = MAP.matcher(call.owner).matches()
                || INHERITED.matcher(call.name + call.desc).matches();
        if (call.owner.equals(JUNIT_STORE)) {
            return usesRootStore ? Optional.of(probeOfStore(call)) : Optional.empty();
        } else if (above > 2) {
            return Optional.empty();
        } else if (call.name.equals("computeIfAbsent") && call.desc.contains(";Ljava/util/function/Function;)")) {
            return Optional.of(probeOfComputation(readBy(call)));
        } else if (call.owner.endsWith("ThreadLocal")
                && THREAD_LOCAL_CHANGE.matcher(call.name + call.desc).matches()) {
            return fills.isLazy(call) && above == 1 ? Optional.empty() : Optional.of(ThreadLocals.probeOf(above == 1));
        } else if (LOADING.matcher(whole).matches()) {
            return Optional.of(probe(above, "access", Access.FILL_LAZILY, Scope.METHOD));
        } else if (LAZY.matcher(whole).matches()) {
            return Optional.of(probe(above, "accessSupplier", Access.FILL_ONCE, Scope.METHOD));
        } else if (onMap && MAP_READ.matcher(call.name).matches()) {
            return Optional.of(probe(above, "access", readBy(call), Scope.ALL));
        }
        boolean isFill = onMap
                ? MAP_FILL.matcher(call.name).matches()
                : loadsAContainer
                        && CONTAINER.matcher(call.owner).matches()
                        && CONTAINER_FILL.matcher(call.name).matches();
        if (isFill) {
            return Optional.of(probe(
                    above,
                    "access",
                    call.name.equals("putIfAbsent") ? Access.FILL_LAZILY : fillBy(call),
                    fills.scopeOf(call)));
        }
        boolean alters =
                (onMap || (loadsAContainer && CONTAINER.matcher(call.owner).matches()))
                        && ALTERING.matcher(call.name).matches();
        return alters ? Optional.of(probe(above, "access", Access.ALTER, Scope.ALL)) : Optional.empty();
    }

    /** JUnit makes a new object for each look at its store, so a constant stands for them all. */
    private InsnList probeOfStore(MethodInsnNode call) {
        Access access =
                call.name.equals("get") ? Access.READ : call.name.equals("put") ? Access.FILL : Access.FILL_ONCE;
        InsnList code = call("access", access, Scope.METHOD);
        code.insert(new LdcInsnNode(JUNIT_STORE + " " + owner.name));
        return code;
    }

    /** A map of collections is altered through the one that it returns, unless that was filled first. */
    private Access readBy(MethodInsnNode read) {
        AbstractInsnNode next = read.getNext();
        if (next.getOpcode() != Opcodes.CHECKCAST
                || !CONTAINER.matcher(((TypeInsnNode) next).desc).matches()) {
            return Access.READ;
        }
        boolean altersIt = false;
        for (AbstractInsnNode later = next; later != null; later = later.getNext()) {
            if (later instanceof MethodInsnNode) {
                MethodInsnNode call = (MethodInsnNode) later;
                boolean onElement = call.owner.equals(((TypeInsnNode) next).desc);
                altersIt = (onElement && call.name.matches("(add|remove|clear).*"))
                        || (altersIt
                                && !(call.owner.equals(read.owner)
                                        && MAP_FILL.matcher(call.name).matches()));
            }
        }
        return altersIt ? Access.HAND_OUT : Access.READ;
    }

    private InsnList probeOfComputation(Access read) {
        InsnList code = probe(2, "access", read, Scope.ALL);
        code.add(ProbeInstructions.copyFromUnder(2));
        code.add(ProbeInstructions.call(
                CacheProbes.class,
                "filling",
                "(Ljava/util/function/Function;Ljava/lang/Object;I)Ljava/util/function/Function;",
                CacheProbes.register(Access.FILL_LAZILY, Scope.METHOD, fills.methodFor(Scope.METHOD))));
        return code;
    }

    /** For the object that lies under so many slots of the stack. */
    private InsnList probe(int above, String probe, Access access, Scope scope) {
        InsnList code = ProbeInstructions.copyFromUnder(above);
        code.add(call(probe, access, scope));
        return code;
    }

    private InsnList call(String probe, Access access, Scope scope) {
        return ProbeInstructions.call(
                CacheProbes.class, probe, OF_OBJECT, CacheProbes.register(access, scope, fills.methodFor(scope)));
    }
}
