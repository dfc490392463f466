package dev.barbell.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResultTableTest {
    private final ResultTable<String> table = new ResultTable<>(
            List.of("app.TaxTest#sale"),
            List.of(
                    Column.name("Test", "", 20, (String id) -> id).field("id"),
                    Column.count("Letters", "", String::length),
                    Column.field("parts", (String id) -> List.of(id.split("#"))).notIn(Column.Output.CSV)));

    @Test
    void peopleGetTheColumnsWithTitlesAndShortNames() {
        List<Column<String>> shown = Column.in(Column.Output.VIEW, table.columns());

        assertThat(shown).extracting(Column::title).containsExactly("Test", "Letters");
        assertThat(shown)
                .extracting(column -> column.text().apply("app.TaxTest#sale"))
                .containsExactly("TaxTest#sale", "16");
    }

    @Test
    void programsGetTheFieldsWithWholeValues() throws IOException {
        StringBuilder csv = new StringBuilder();
        table.writeCsv(csv);

        assertThat(csv).hasToString("id\napp.TaxTest#sale\n");
        assertThat(table.toMaps())
                .containsExactly(Map.of("id", "app.TaxTest#sale", "parts", List.of("app.TaxTest", "sale")));
    }
}
