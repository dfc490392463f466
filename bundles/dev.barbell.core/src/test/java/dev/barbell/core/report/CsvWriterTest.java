package dev.barbell.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
    @Test
    void textStaysTextAndNumbersStayNumbers() throws IOException {
        StringBuilder out = new StringBuilder();

        CsvWriter.write(List.of("a", "b"), List.of(List.of("=SUM(A1)", -1), List.of("x,\"y\"\nz", "@here")), out);

        assertThat(out).hasToString("a,b\n'=SUM(A1),-1\n\"x,\"\"y\"\"\nz\",'@here\n");
    }
}
