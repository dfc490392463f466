package dev.barbell.cli.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Finds the top of the Maven build that a folder is a module of. */
final class MavenReactor {
    private MavenReactor() {}

    /** The folder itself if no POM above it lists it. */
    static Path topOf(Path folder) throws IOException {
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            if (modulesOf(above).contains(folder)) {
                return topOf(above);
            }
        }
        return folder;
    }

    /** Without those of profiles, which may not be active. */
    private static List<Path> modulesOf(Path folder) throws IOException {
        Path pom = folder.resolve("pom.xml");
        if (!Files.isReadable(pom)) {
            return List.of();
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            NodeList names = (NodeList) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate(
                            "/project/modules/module | /project/subprojects/subproject",
                            parser.parse(pom.toFile()),
                            XPathConstants.NODESET);
            return IntStream.range(0, names.getLength())
                    .mapToObj(i -> folder.resolve(
                                    names.item(i).getTextContent().strip().replaceFirst("pom\\.xml$", ""))
                            .normalize())
                    .toList();
        } catch (ParserConfigurationException | SAXException | XPathExpressionException | InvalidPathException noPom) {
            return List.of();
        }
    }
}
