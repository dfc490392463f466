package dev.barbell.model.coverage;

import dev.barbell.model.coverage.CoveredLine.State;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Adds up the hits of all versions of a file on the lines of one of them. */
public final class FileHits {
    private final SuiteHits suite;
    private final SourceFile file;
    private final List<LineProbe> probes;
    private final long[] times;
    private final List<RoaringBitmap> tests = new ArrayList<>();
    private final Map<CoveredLine.Member, Integer> firstProbes = new HashMap<>();

    /** The keys of the methods in which more may run than the counts say. */
    private final Set<String> inDoubt = new HashSet<>();

    private FileHits(SuiteHits suite, SourceFile file) {
        this.suite = suite;
        this.file = file;
        probes = LineProbe.allIn(file);
        times = new long[probes.size()];
        for (LineProbe probe : probes) {
            firstProbes.putIfAbsent(probe.member(), tests.size());
            tests.add(new RoaringBitmap());
        }
    }

    /** {@code keptSince} takes another version of the file. */
    public static FileCoverage of(SuiteHits suite, SourceFile file, Function<SourceFile, KeptLines> keptSince) {
        FileHits sum = new FileHits(suite, file);
        suite.versionsOf(file.path()).forEach(version -> sum.add(version, keptSince));
        suite.versionsOfDueTests().forEach(version -> sum.doubtWhatIsNewSince(version.fileAt(file.path())));
        String type = file.methods().stream().map(Method::className).findFirst().orElse("");
        SortedMap<Integer, List<Integer>> byLine = IntStream.range(0, sum.probes.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        index -> sum.probes.get(index).line(), TreeMap::new, Collectors.toList()));
        return new FileCoverage(
                file.path(),
                type.substring(0, Math.max(0, type.lastIndexOf('.'))),
                byLine.values().stream().map(sum::line).toList());
    }

    private void add(CounterHits.Placed version, Function<SourceFile, KeptLines> keptSince) {
        boolean isSame = version.file().equals(file);
        List<LineProbe> own = isSame ? probes : LineProbe.allIn(version.file());
        int[] later = isSame
                ? IntStream.range(0, own.size()).toArray()
                : ProbeMatching.between(version.file(), file, keptSince.apply(version.file()));
        for (int i = 0; i < own.size(); i++) {
            int counter = version.firstCounter() + own.get(i).counter();
            long count = version.hits().timesOf(counter);
            RoaringBitmap runners = version.hits().testsOf(counter);
            if (later[i] != ProbeMatching.NONE) {
                times[later[i]] += count;
                tests.get(later[i]).or(runners);
            }
            if (RoaringBitmap.intersects(runners, suite.due()) || (count > 0 && later[i] == ProbeMatching.NONE)) {
                inDoubt.add(version.file().methods().get(own.get(i).method()).key());
            }
        }
    }

    /** A due test may run any method that did not exist when it last ran. */
    private void doubtWhatIsNewSince(Optional<CounterHits.Placed> version) {
        Set<String> existed = version.stream()
                .flatMap(old -> old.file().methods().stream())
                .map(Method::key)
                .collect(Collectors.toSet());
        file.methods().stream()
                .map(Method::key)
                .filter(key -> !existed.contains(key))
                .forEach(inDoubt::add);
    }

    /** Takes the indexes of a line's probes. */
    private CoveredLine line(List<Integer> indexes) {
        RoaringBitmap runners = new RoaringBitmap();
        List<CoveredLine.Branch> branches = new ArrayList<>();
        int coveredStatements = 0;
        long most = 0;
        for (int index : indexes) {
            runners.or(tests.get(index));
            most = Math.max(most, times[index]);
            if (probes.get(index).kind() == LineProbe.Kind.BRANCH) {
                branches.add(new CoveredLine.Branch(probes.get(index).outcome(), times[index]));
            } else if (times[index] > 0) {
                coveredStatements++;
            }
        }
        LineProbe first = probes.get(indexes.get(0));
        CoveredLine.Member member = first.member();
        int start = Objects.requireNonNull(firstProbes.get(member));
        // Field initializers have no statement, so they start with the two branches of a condition.
        int end = Math.min(times.length, start + (probes.get(start).kind() == LineProbe.Kind.BRANCH ? 2 : 1));
        long calls = Arrays.stream(times, start, end).sum();
        return new CoveredLine(
                first.line(),
                stateOf(indexes),
                most,
                indexes.size() - branches.size(),
                coveredStatements,
                branches,
                runners,
                new CoveredLine.Member(member.className(), member.key(), member.line(), calls));
    }

    private Method methodOf(int probe) {
        return file.methods().get(probes.get(probe).method());
    }

    private State stateOf(List<Integer> indexes) {
        List<Integer> missed =
                indexes.stream().filter(index -> times[index] == 0).toList();
        if (file.uninstrumented() != null
                || indexes.stream().anyMatch(index -> methodOf(index).uninstrumented() != null)) {
            return State.UNPROBED;
        } else if (missed.isEmpty()) {
            return State.COVERED;
        } else if (!suite.hasAllTests()
                || missed.stream()
                        .anyMatch(index -> inDoubt.contains(methodOf(index).key()))) {
            return State.DUE;
        }
        return missed.size() < indexes.size() ? State.PARTLY : State.MISSED;
    }
}
