package dev.barbell.core.change;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import dev.barbell.model.change.FileOutline;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.source.compare.JavaText;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One version of a file. Of a Java file it keeps the text, and parses that when it is first needed. */
final class FileVersion {

    private final String path;
    private final String digest;
    private final FileRole role;
    private final String text;
    private final Supplier<Set<String>> words = Suppliers.memoize(this::findWords);
    private final Supplier<FileOutline> outline;
    private SoftReference<@Nullable JavaText> parsed = new SoftReference<>(null);

    private FileVersion(String path, String digest, FileRole role, String text) {
        this.path = path;
        this.digest = digest;
        this.role = role;
        this.text = text;
        outline = Suppliers.memoize(() -> parsed().outline(role));
    }

    static FileVersion of(String path, ByteSource bytes, WatchedFiles watched) throws IOException {
        Optional<Snapshot.Folder> folder = watched.sourceFolderOf(path);
        if (folder.isEmpty()) {
            return new FileVersion(path, Digests.of(bytes.hash(Hashing.murmur3_128())), FileRole.OTHER, "");
        }
        String text = new String(bytes.read(), Charset.forName(folder.get().charset())).replace("\r\n", "\n");
        return ofJava(path, folder.get().role(), text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    static FileVersion ofJava(String path, FileRole role, String text) {
        return new FileVersion(path, Digests.of(text), role, text);
    }

    String path() {
        return path;
    }

    String digest() {
        return digest;
    }

    FileRole role() {
        return role;
    }

    String text() {
        return text;
    }

    JavaText parsed() {
        JavaText known = parsed.get();
        if (known == null) {
            known = new JavaText(path, text);
            parsed = new SoftReference<>(known);
        }
        return known;
    }

    FileOutline outline() {
        return outline.get();
    }

    boolean hasWord(String word) {
        return words.get().contains(word);
    }

    private Set<String> findWords() {
        Set<String> found = new HashSet<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || !Character.isJavaIdentifierPart(text.charAt(i))) {
                if (i > start) {
                    found.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return found;
    }
}
