package dev.barbell.model.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One version of the main code of all modules, with its methods, bodies and counters numbered from 0. */
public final class Program {
    private final String version;
    private final List<SourceFile> files;
    private final List<Method> methods = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private final Map<String, List<Place>> placesByKey = new HashMap<>();
    private final int[] firstCounters;
    private final int counters;

    /** A body and where it stands in the program. */
    public record Place(int index, SourceFile file, int method, Body body, int firstCounter) {}

    /** Equal versions mean equal files in equal order, and so equal numbers. */
    public Program(String version, List<SourceFile> files) {
        this.version = version;
        this.files = List.copyOf(files);
        int next = 0;
        for (SourceFile file : files) {
            for (Method method : file.methods()) {
                for (Body body : method.bodies()) {
                    Place place = new Place(places.size(), file, methods.size(), body, next);
                    places.add(place);
                    placesByKey
                            .computeIfAbsent(body.key(), key -> new ArrayList<>(1))
                            .add(place);
                    next = Math.addExact(next, body.counters());
                }
                methods.add(method);
            }
        }
        counters = next;
        firstCounters = places.stream().mapToInt(Place::firstCounter).toArray();
    }

    public String version() {
        return version;
    }

    public List<SourceFile> files() {
        return files;
    }

    public List<Method> methods() {
        return methods;
    }

    public List<Place> places() {
        return places;
    }

    public int counters() {
        return counters;
    }

    public boolean isProbed(Place place) {
        return place.file().uninstrumented() == null
                && methods.get(place.method()).uninstrumented() == null;
    }

    public Place placeOfCounter(int counter) {
        int found = Arrays.binarySearch(firstCounters, counter);
        return places.get(found >= 0 ? found : -found - 2);
    }

    /** The body with the key. Where several modules have one, that of {@code module} wins. */
    public @Nullable Place find(String key, String module) {
        List<Place> found = placesByKey.get(key);
        if (found == null) {
            return null;
        }
        for (Place place : found) {
            if (place.file().module().equals(module)) {
                return place;
            }
        }
        return found.get(0);
    }
}
