package dev.barbell.core.report;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.AsWeightedGraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;

/** Writes the class network with its risk factors. XMI holds the whole analysis. */
public final class NetworkExport {
    private static final List<String> FACTORS = List.of("execution", "faultProneness", "consequence", "risk");

    private NetworkExport() {}

    public static void dot(Analysis analysis, Writer out) {
        DOTExporter<ClassNode, FlowEdge> exporter = new DOTExporter<>();
        exporter.setVertexAttributeProvider(
                node -> with(factors(node), "label", DefaultAttribute.createAttribute(node.getName())));
        exporter.setEdgeAttributeProvider(edge -> {
            Attribute weight = DefaultAttribute.createAttribute(edge.getWeight());
            return with(with(factors(edge), "weight", weight), "label", weight);
        });
        exporter.exportGraph(graph(analysis), out);
    }

    public static void graphMl(Analysis analysis, Writer out) {
        GraphMLExporter<ClassNode, FlowEdge> exporter = new GraphMLExporter<>();
        FACTORS.forEach(factor -> exporter.registerAttribute(factor, AttributeCategory.ALL, AttributeType.DOUBLE));
        exporter.registerAttribute("name", AttributeCategory.NODE, AttributeType.STRING);
        exporter.setVertexAttributeProvider(
                node -> with(factors(node), "name", DefaultAttribute.createAttribute(node.getName())));
        exporter.setEdgeAttributeProvider(NetworkExport::factors);
        exporter.setExportEdgeWeights(true);
        exporter.exportGraph(graph(analysis), out);
    }

    public static void xmi(Analysis analysis, Writer out) throws IOException {
        XMLResource resource = new XMIResourceImpl(URI.createURI("analysis.xmi"));
        EcoreUtil.Copier copier = new EcoreUtil.Copier() {
            @Override
            protected void copyAttributeValue(
                    EAttribute attribute, EObject owner, Object value, EStructuralFeature.Setting setting) {
                super.copyAttributeValue(
                        attribute,
                        owner,
                        value instanceof List<?> values
                                ? values.stream().map(NetworkExport::fitForXml).toList()
                                : fitForXml(value),
                        setting);
            }
        };
        resource.getContents().add(copier.copy(analysis));
        copier.copyReferences();
        resource.save(out, Map.of(XMLResource.OPTION_ENCODING, "UTF-8"));
    }

    /** XML has no way to write most control characters. */
    private static Object fitForXml(Object value) {
        if (value instanceof TestKey key) {
            return TestKey.valueOf((String) fitForXml(key.toString()));
        }
        return value instanceof String text
                ? text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n\\r]]", "")
                : value;
    }

    private static Graph<ClassNode, FlowEdge> graph(Analysis analysis) {
        Graph<ClassNode, FlowEdge> graph = new DefaultDirectedGraph<>(null, null, false);
        Graphs.addAllVertices(graph, analysis.getClasses());
        analysis.getEdges().forEach(edge -> graph.addEdge(edge.getFrom(), edge.getTo(), edge));
        return new AsWeightedGraph<>(graph, edge -> (double) edge.getWeight(), false, false);
    }

    private static Map<String, Attribute> factors(RiskBearer bearer) {
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        for (String factor : FACTORS) {
            Double value = (Double) bearer.eGet(bearer.eClass().getEStructuralFeature(factor));
            attributes.put(factor, DefaultAttribute.createAttribute(value));
        }
        return attributes;
    }

    private static Map<String, Attribute> with(Map<String, Attribute> attributes, String name, Attribute value) {
        attributes.put(name, value);
        return attributes;
    }
}
