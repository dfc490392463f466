package dev.barbell.core.project;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Tells from build files alone which build a folder is a module of, and under which name. */
public final class BuildFolders {
    private record Pom(String groupId, String artifactId, List<Path> modules) {
        static final Pom NONE = new Pom("", "", List.of());
    }

    private record PomVersion(Path file, FileTime modified, long size) {}

    /** A workbench asks about each of its projects again and again. */
    private static final Cache<PomVersion, Pom> POMS =
            CacheBuilder.newBuilder().maximumSize(2000).build();

    private BuildFolders() {}

    /** The top folder of the Maven or Gradle build that the folder belongs to, or else the folder itself. */
    public static Path topOf(Path folder) throws IOException {
        if (Files.exists(folder.resolve("pom.xml"))) {
            return mavenTopOf(folder);
        }
        return isGradleProject(folder) ? gradleTopOf(folder) : folder;
    }

    /** The folder itself if no POM above it lists it. */
    public static Path mavenTopOf(Path folder) throws IOException {
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            if (pomIn(above).modules().contains(folder)) {
                return mavenTopOf(above);
            }
        }
        return folder;
    }

    /** The nearest folder with a settings script, as Gradle finds it, or else this one. */
    public static Path gradleTopOf(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> Files.exists(above.resolve("settings.gradle"))
                        || Files.exists(above.resolve("settings.gradle.kts")))
                .findFirst()
                .orElse(folder);
    }

    public static boolean hasScript(Path folder) {
        return !BuildScripts.in(List.of(folder)).digests().isEmpty();
    }

    public static boolean isGradleProject(Path folder) {
        // A subproject needs no script of its own.
        return BuildTool.GRADLE_FILES.stream().map(folder::resolve).anyMatch(Files::exists)
                || (Files.isDirectory(folder.resolve("src"))
                        && !gradleTopOf(folder).equals(folder));
    }

    /**
     * The name that a recording made through the build has for one of its modules. Nothing if only the build knows it.
     */
    public static Optional<String> moduleName(Path folder, Collection<Path> allModules) throws IOException {
        Pom pom = pomIn(folder);
        if (pom.artifactId().isEmpty()) {
            Path top = topOf(folder);
            return top.equals(folder)
                    ? Optional.empty()
                    : Optional.of(SourceFiles.relative(top, folder).replace('/', '.'));
        }
        for (Path other : allModules) {
            if (!other.equals(folder) && pomIn(other).artifactId().equals(pom.artifactId())) {
                return Optional.of(pom.groupId() + "." + pom.artifactId());
            }
        }
        return Optional.of(pom.artifactId());
    }

    private static Pom pomIn(Path folder) throws IOException {
        Path file = folder.resolve("pom.xml");
        if (!Files.isReadable(file)) {
            return Pom.NONE;
        }
        PomVersion version = new PomVersion(file, Files.getLastModifiedTime(file), Files.size(file));
        Pom pom = POMS.getIfPresent(version);
        if (pom == null) {
            pom = read(file);
            POMS.put(version, pom);
        }
        return pom;
    }

    /** Without the modules of profiles, which may not be active. */
    private static Pom read(Path file) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            Document pom = parser.parse(file.toFile());
            XPath xpath = XPathFactory.newInstance().newXPath();
            NodeList names = (NodeList) xpath.evaluate(
                    "/project/modules/module | /project/subprojects/subproject", pom, XPathConstants.NODESET);
            return new Pom(
                    xpath.evaluate("/project/groupId | /project[not(groupId)]/parent/groupId", pom)
                            .strip(),
                    xpath.evaluate("/project/artifactId", pom).strip(),
                    IntStream.range(0, names.getLength())
                            .mapToObj(i -> file.resolveSibling(names.item(i)
                                            .getTextContent()
                                            .strip()
                                            .replaceFirst("pom\\.xml$", ""))
                                    .normalize())
                            .toList());
        } catch (ParserConfigurationException | SAXException | XPathExpressionException | InvalidPathException noPom) {
            return Pom.NONE;
        }
    }
}
