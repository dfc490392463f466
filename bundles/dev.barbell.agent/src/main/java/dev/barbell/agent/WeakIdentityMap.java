package dev.barbell.agent;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map that neither keeps its keys alive nor calls their code. One thread at a time may use it. */
final class WeakIdentityMap<V> {
    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object key, @Nullable ReferenceQueue<Object> queue) {
            super(key, queue);
            hash = System.identityHashCode(key);
        }

        @Override
        public boolean equals(Object other) {
            return other == this || (other instanceof Key && get() != null && ((Key) other).get() == get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Map<Reference<?>, V> values = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    @Nullable
    V get(Object key) {
        return values.get(new Key(key, null));
    }

    void put(Object key, V value) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            values.remove(gone);
        }
        values.put(new Key(key, collected), value);
    }
}
