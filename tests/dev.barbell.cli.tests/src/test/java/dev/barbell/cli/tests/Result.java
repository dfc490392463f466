package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.model.recording.ExecutionCounts;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a command ended. */
record Result(int code, String out, String err) {
    String text(int expectedCode) {
        assertThat(code).as(out + err).isEqualTo(expectedCode);
        return out;
    }

    JsonObject json(int expectedCode) {
        return JsonParser.parseString(text(expectedCode)).getAsJsonObject();
    }

    /** The one line with which bad input was refused. */
    String refusal() {
        assertThat(text(2)).isEmpty();
        // A slow machine prints lines of progress first.
        String message = err.replaceAll("(?m)^\\[\\d+ s\\] .*\\R", "");
        assertThat(message).hasLineCount(1);
        return message.strip();
    }

    static ExecutionCounts executions(JsonObject record) {
        return new ExecutionCounts(
                record.get("tests").getAsInt(),
                record.get("failed").getAsInt(),
                record.get("skipped").getAsInt());
    }

    /** Each object of a list as its named fields, with spaces between them. Fractions have six decimals. */
    static List<String> rows(JsonObject json, String list, String... fields) {
        return json.getAsJsonArray(list).asList().stream()
                .map(row -> Stream.of(fields)
                        .map(field -> cell(row.getAsJsonObject().get(field)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static String cell(JsonElement value) {
        return value.getAsJsonPrimitive().isNumber() && value.getAsString().contains(".")
                ? String.format(Locale.ROOT, "%.6f", value.getAsDouble())
                : value.getAsString();
    }
}
