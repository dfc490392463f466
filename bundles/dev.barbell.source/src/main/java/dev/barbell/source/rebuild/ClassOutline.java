package dev.barbell.source.rebuild;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * All of some classes but the code of their methods.
 *
 * @param declarations by class, with the private members and all annotations
 * @param packages those that the code uses, which an OSGi manifest would import
 */
record ClassOutline(Map<String, ByteBuffer> declarations, Set<String> packages) {
    private static final int CLASS_CONSTANT = 7;
    private static final int NAME_AND_TYPE_CONSTANT = 12;
    private static final Pattern PACKAGE = Pattern.compile("L(?!java/)([^;]+)/[^;/]+;");

    static ClassOutline of(List<CompiledClass> classes) {
        ClassOutline outline = new ClassOutline(new HashMap<>(), new HashSet<>());
        for (CompiledClass type : classes) {
            ClassReader reader = new ClassReader(type.bytes().getBytes(StandardCharsets.ISO_8859_1));
            if (!type.isLocal()) {
                outline.declarations.put(type.name(), declarationsIn(reader));
            }
            PACKAGE.matcher(typesIn(reader)).results().forEach(found -> outline.packages.add(found.group(1)));
        }
        return outline;
    }

    private static ByteBuffer declarationsIn(ClassReader reader) {
        ClassNode type = new ClassNode();
        reader.accept(type, ClassReader.SKIP_CODE);
        // The compiler derives these from the code.
        type.methods.removeIf(method -> (method.access & Opcodes.ACC_SYNTHETIC) != 0);
        type.innerClasses.clear();
        type.nestMembers = null;
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return ByteBuffer.wrap(writer.toByteArray());
    }

    /** As descriptors. */
    private static String typesIn(ClassReader reader) {
        StringBuilder types = new StringBuilder();
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == CLASS_CONSTANT) {
                types.append(Type.getObjectType(reader.readUTF8(offset, buffer)).getDescriptor());
            } else if (tag == NAME_AND_TYPE_CONSTANT) {
                types.append(reader.readUTF8(offset + Short.BYTES, buffer));
            }
        }
        return types.toString();
    }
}
