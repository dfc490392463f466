package dev.barbell.core.mutation;

import com.google.common.base.Enums;
import com.google.common.primitives.Ints;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.Mutant.Status;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads PIT's {@code mutations.xml} as it comes. */
final class PitReport {
    /** A report that has only the first test to kill each mutant. */
    static final class NoMatrixException extends XMLStreamException {
        private static final long serialVersionUID = 1;
    }

    private enum Field {
        MUTATEDCLASS,
        MUTATEDMETHOD,
        METHODDESCRIPTION,
        LINENUMBER,
        MUTATOR,
        INDEX,
        DESCRIPTION,
        KILLINGTESTS,
        SUCCEEDINGTESTS,
        COVERINGTESTS
    }

    private final PitNames names;
    private final Map<Field, String> fields = new EnumMap<>(Field.class);
    private String status = "";

    private PitReport(PitNames names) {
        this.names = names;
    }

    /** Passes on the mutants of each class once the report has gone on to another, or has ended. */
    static void read(InputStream in, PitNames names, Consumer<List<Mutant>> ofClass) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLStreamReader xml = factory.createXMLStreamReader(in);
        if (xml.nextTag() != XMLStreamConstants.START_ELEMENT
                || !xml.getLocalName().equals("mutations")) {
            throw new XMLStreamException("its root is not <mutations>");
        }
        PitReport report = new PitReport(names);
        List<Mutant> mutants = new ArrayList<>();
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                report.start(xml);
            } else if (xml.isEndElement() && xml.getLocalName().equals("mutation")) {
                Mutant mutant = report.mutant();
                if (!mutants.isEmpty() && !mutants.get(0).className().equals(mutant.className())) {
                    ofClass.accept(mutants);
                    mutants = new ArrayList<>();
                }
                mutants.add(mutant);
            }
        }
        if (!mutants.isEmpty()) {
            ofClass.accept(mutants);
        }
    }

    private void start(XMLStreamReader xml) throws XMLStreamException {
        if (xml.getLocalName().equals("mutation")) {
            fields.clear();
            status = String.valueOf(xml.getAttributeValue(null, "status"));
        }
        Field field = Enums.getIfPresent(Field.class, xml.getLocalName().toUpperCase(Locale.ROOT))
                .orNull();
        if (field != null) {
            fields.putIfAbsent(field, xml.getElementText().strip());
        }
    }

    private String text(Field field) {
        return fields.getOrDefault(field, "");
    }

    private Mutant mutant() throws XMLStreamException {
        Integer line = Ints.tryParse(text(Field.LINENUMBER));
        if (line == null || text(Field.MUTATEDCLASS).isEmpty()) {
            throw new XMLStreamException("a mutation has no class or line");
        } else if (!fields.containsKey(Field.KILLINGTESTS)) {
            throw new NoMatrixException();
        }
        Set<TestKey> killing = names.keysIn(text(Field.KILLINGTESTS));
        Set<TestKey> covering = names.keysIn(text(Field.COVERINGTESTS));
        if (!covering.isEmpty()) {
            killing.retainAll(covering);
        }
        covering.addAll(killing);
        covering.addAll(names.keysIn(text(Field.SUCCEEDINGTESTS)));
        // Tests that the build leaves out neither kill nor cover.
        Status outcome = switch (status) {
            case "KILLED", "SURVIVED", "NO_COVERAGE" ->
                !killing.isEmpty() ? Status.KILLED : covering.isEmpty() ? Status.UNCOVERED : Status.SURVIVED;
            default -> Status.UNKNOWN;
        };
        return new Mutant(
                text(Field.MUTATEDCLASS),
                text(Field.MUTATEDMETHOD),
                text(Field.METHODDESCRIPTION),
                line,
                ShortNames.withoutPackages(text(Field.MUTATOR)),
                Objects.requireNonNullElse(Ints.tryParse(text(Field.INDEX)), 0),
                text(Field.DESCRIPTION).replaceFirst(" for \\S+::\\S+$", "").replaceAll("(\\w+/)+(?=[\\w$]+::)", ""),
                outcome,
                outcome == Status.KILLED ? List.copyOf(killing) : List.of(),
                List.copyOf(covering));
    }
}
