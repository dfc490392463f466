package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes seeds for the commit that a clone has checked out. It knows nothing of what Barbell has recorded. */
record Seeder(GitClone checkout, List<String> modules, Random random) {
    private record Break(Pattern code, String replacement) {
        Break(String code, String replacement) {
            this(Pattern.compile(code), replacement);
        }
    }

    private record Site(String path, int start, int end, String replacement) {
        String in(String text) {
            return new StringBuilder(text).replace(start, end, replacement).toString();
        }
    }

    private static final List<Break> BREAKS = List.of(
            new Break("(?m)^(\\s+(?:\\} else )?if) \\(([^\\n]*)\\) \\{$", "$1 (!($2)) {"),
            new Break("(?m)^(\\s+)return true;", "$1return false;"),
            new Break("(?m)^(\\s+)return false;", "$1return true;"),
            new Break("(?m)^(\\s+return \"[^\"\\n]*)\"", "$1?\""),
            new Break("(?m)^(\\s+)(this\\.\\w+ = \\w+|\\w+\\.(?:add|put|set|append)\\w*\\([^\\n]*\\));$", "$1;"));

    /** A dependency's own version, or a property that is named like one. */
    private static final Pattern VERSION = Pattern.compile(
            "(<dependency>\\s*<groupId>[^<]+</groupId>\\s*<artifactId>[^<]+</artifactId>\\s*<version>|<[\\w.-]+\\.version>)(\\d[^<]*)");

    private static final int POMS_SAMPLED = 8;

    /** Nothing if the commit has no place for one of that kind. */
    Optional<Seed> make(Seed.Kind kind) throws IOException, InterruptedException {
        Map<String, byte[]> files = switch (kind) {
            case REVERTED_FIX -> revertedFix();
            case STATEMENT -> broken(sitesIn(tracked("src/main/java/.*\\.java"), text -> true));
            case TEST_HELPER -> broken(sitesIn(tracked("src/test/java/.*\\.java"), text -> !text.contains("@Test")));
            case RESOURCE -> halved(tracked("src/\\w+/resources/.*"));
            case DEPENDENCY -> broken(olderVersions());
        };
        return files.isEmpty() ? Optional.empty() : Optional.of(new Seed(kind, files));
    }

    private List<String> tracked(String pattern) throws IOException, InterruptedException {
        return checkout.git("ls-files").stream().filter(matching(pattern)).toList();
    }

    private Predicate<String> matching(String pattern) {
        return path -> path.matches("(.*/)?" + pattern)
                && (modules.isEmpty() || modules.stream().anyMatch(module -> path.startsWith(module + "/")));
    }

    /** The main files of a commit that has changed tests too, as they were before it. */
    private Map<String, byte[]> revertedFix() throws IOException, InterruptedException {
        Map<String, byte[]> files = new TreeMap<>();
        if (checkout.git("diff", "--name-only", "HEAD^", "HEAD").stream().anyMatch(matching("src/test/.*"))) {
            for (String path :
                    checkout.git("diff", "--name-only", "--no-renames", "--diff-filter=M", "HEAD^", "HEAD")) {
                if (matching("src/main/.*").test(path)) {
                    files.put(path, checkout.bytes("show", "HEAD^:" + path));
                }
            }
        }
        return files;
    }

    /** One character for each byte, so that any encoding is written back as it was. */
    private String read(String path) throws IOException {
        return Files.readString(checkout.folder().resolve(path), StandardCharsets.ISO_8859_1);
    }

    private List<Site> sitesIn(List<String> paths, Predicate<String> wanted) throws IOException {
        List<Site> sites = new ArrayList<>();
        for (String path : paths) {
            String text = read(path);
            sites.addAll(wanted.test(text) ? sitesIn(path, text) : List.of());
        }
        return sites;
    }

    /** Nothing if it has no statement of a kind that can be broken. */
    static Optional<String> withABreak(String text, Random random) {
        List<Site> sites = sitesIn("", text);
        return sites.isEmpty()
                ? Optional.empty()
                : Optional.of(sites.get(random.nextInt(sites.size())).in(text));
    }

    private static List<Site> sitesIn(String path, String text) {
        return BREAKS.stream()
                .flatMap(kind -> kind.code()
                        .matcher(text)
                        .results()
                        .map(found -> new Site(
                                path,
                                found.start(),
                                found.end(),
                                kind.code().matcher(found.group()).replaceFirst(kind.replacement()))))
                .toList();
    }

    /** The versions that each dependency has had in earlier commits. */
    private List<Site> olderVersions() throws IOException, InterruptedException {
        Set<Site> sites = new LinkedHashSet<>();
        for (String pom : checkout.git("ls-files", "--", "pom.xml", "*/pom.xml")) {
            List<String> commits = checkout.git("log", "--format=%H", "--diff-filter=AM", "--", pom);
            String today = read(pom);
            for (int i = 1; i <= POMS_SAMPLED; i++) {
                String earlier = new String(
                        checkout.bytes("show", commits.get(i * (commits.size() - 1) / POMS_SAMPLED) + ":" + pom),
                        StandardCharsets.ISO_8859_1);
                Map<String, String> versions = VERSION.matcher(earlier)
                        .results()
                        .collect(Collectors.toMap(
                                Seeder::dependencyOf, found -> found.group(2), (first, later) -> first));
                VERSION.matcher(today)
                        .results()
                        .filter(found -> !versions.getOrDefault(dependencyOf(found), found.group(2))
                                .equals(found.group(2)))
                        .forEach(found -> sites.add(new Site(
                                pom, found.start(2), found.end(2), String.valueOf(versions.get(dependencyOf(found))))));
            }
        }
        return List.copyOf(sites);
    }

    private static String dependencyOf(MatchResult version) {
        return version.group(1).replaceAll("\\s", "");
    }

    private Map<String, byte[]> broken(List<Site> sites) throws IOException {
        if (sites.isEmpty()) {
            return Map.of();
        }
        Site site = sites.get(random.nextInt(sites.size()));
        return Map.of(site.path(), site.in(read(site.path())).getBytes(StandardCharsets.ISO_8859_1));
    }

    private Map<String, byte[]> halved(List<String> paths) throws IOException {
        if (paths.isEmpty()) {
            return Map.of();
        }
        String path = paths.get(random.nextInt(paths.size()));
        byte[] bytes = Files.readAllBytes(checkout.folder().resolve(path));
        return Map.of(path, Arrays.copyOf(bytes, bytes.length / 2));
    }
}
