package dev.barbell.core.evaluation;

import com.google.common.base.CharMatcher;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.BoundedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The cells of a CSV file as a spreadsheet saves it, without titles and without empty rows and columns. */
record CsvSheet(Path file, List<Row> rows) {
    private static final long MOST_CELLS = 1 << 25;
    private static final String SEPARATORS = ",;\t|";

    /** {@code number} is that of its line. */
    record Row(long number, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    static CsvSheet read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is not a file. Name a CSV file of tests against faults.");
        }
        return new BoundedReader(file.toString(), 64, "List only the tests that fail.")
                .read(
                        file,
                        in -> of(file, new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\uFEFF", "")));
    }

    private static CsvSheet of(Path file, String text) {
        if (text.indexOf('\0') >= 0) {
            throw new InputException(file + " is not UTF-8 text. Save it as CSV UTF-8.");
        }
        // The separator is the one that splits the most rows.
        List<Row> rows = SEPARATORS
                .chars()
                .mapToObj(separator -> parse(text, (char) separator))
                .reduce((best, other) -> splitRows(other) > splitRows(best) ? other : best)
                .orElseThrow();
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        if ((long) width * rows.size() > MOST_CELLS) {
            throw new InputException(file + " has over 33 million cells. List only the tests that fail.");
        }
        int[] used = IntStream.range(0, width)
                .filter(column ->
                        rows.stream().anyMatch(row -> !row.cell(column).isEmpty()))
                .toArray();
        List<Row> table = rows.stream()
                .map(row -> new Row(
                        row.number(), Arrays.stream(used).mapToObj(row::cell).toList()))
                .dropWhile(row -> row.filled() == 1 && !row.cell(0).isEmpty())
                .toList();
        if (table.isEmpty()) {
            throw new InputException(
                    file
                            + " has no table, or a quote that is not closed. Give it a row for each test and a column for each fault.");
        }
        return new CsvSheet(file, table);
    }

    private static long splitRows(List<Row> rows) {
        return rows.stream().filter(row -> row.cells().size() > 1).count();
    }

    private static List<Row> parse(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord cells : parser) {
                Row row = new Row(
                        cells.getRecordNumber(),
                        cells.stream()
                                .map(cell -> CharMatcher.whitespace().trimFrom(cell))
                                .toList());
                if (row.filled() > 0) {
                    rows.add(row);
                }
            }
            return rows;
        } catch (IOException | UncheckedIOException quotesDoNotFitThisSeparator) {
            return List.of();
        }
    }

    /** Each row is then known by the number of its column. */
    CsvSheet transposed() {
        return new CsvSheet(
                file,
                IntStream.range(0, rows.get(0).cells().size())
                        .mapToObj(column -> new Row(
                                -column - 1L,
                                rows.stream().map(row -> row.cell(column)).toList()))
                        .toList());
    }

    InputException wrong(Row row, String problem) {
        return new InputException(
                file + (row.number() < 0 ? ", column " : ", row ") + Math.abs(row.number()) + ": " + problem);
    }
}
