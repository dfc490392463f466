package dev.barbell.source.proof;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * What is known of fields and array elements. Reads are the same term for as long as nothing can have changed them.
 *
 * @param version new after each call that may write
 * @param writes the last to each field since then
 */
record Heap(Term version, Map<Object, Write> writes) {
    /** Other objects' fields have the new {@code version}, as they may be this object's. */
    record Write(Term object, Term value, Term version) {
        /** To some object, of some value. */
        static Write unknown(Object field, Terms.Site site) {
            Term version = site.unknown(field, ValueRange.INT, 1);
            return new Write(version, version, version);
        }

        int origin() {
            return Math.max(version.origin(), Math.max(object.origin(), value.origin()));
        }
    }

    static Heap unknown(Terms.Site site) {
        return new Heap(site.unknown(Heap.class, ValueRange.INT, 1), Map.of());
    }

    Term read(Object field, Term object, Type type, Terms terms) {
        Write last = writes.get(field);
        if (last != null && last.object().equals(object)) {
            return last.value();
        }
        return terms.of(field, type, object, last == null ? version : last.version());
    }

    Heap written(Object field, Term object, Term value, Terms.Site site) {
        Map<Object, Write> later = new HashMap<>(writes);
        later.put(field, new Write(object, value, site.unknown(List.of(Write.class, field), ValueRange.INT, 1)));
        return new Heap(version, later);
    }

    /** A term that is the same for as long as all of the heap is. */
    Term asTerm(Terms terms) {
        return writes.isEmpty()
                ? version
                : terms.of(
                        Map.copyOf(writes),
                        ValueRange.INT,
                        1,
                        Stream.concat(
                                        Stream.of(version),
                                        writes.values().stream()
                                                .map(Write::version)
                                                .sorted(Comparator.comparingInt(Term::origin)))
                                .toList());
    }

    /** What holds of both. */
    Heap join(Heap other, Terms.Site site) {
        if (!version.equals(other.version)) {
            return unknown(site);
        }
        return new Heap(
                version,
                Maps.toMap(
                        Sets.union(writes.keySet(), other.writes.keySet()),
                        field -> Optional.ofNullable(writes.get(field))
                                .filter(write -> write.equals(other.writes.get(field)))
                                .orElseGet(() -> Write.unknown(field, site))));
    }

    /** Without what has come up at the head of a loop or after it. */
    Heap forgetting(Terms.Site head) {
        if (version.origin() >= head.instruction()) {
            return unknown(head);
        }
        return new Heap(
                version,
                Maps.toMap(
                        writes.keySet(),
                        field -> Optional.ofNullable(writes.get(field))
                                .filter(write -> write.origin() < head.instruction())
                                .orElseGet(() -> Write.unknown(field, head))));
    }
}
