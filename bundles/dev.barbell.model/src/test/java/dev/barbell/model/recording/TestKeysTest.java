package dev.barbell.model.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TestKeysTest {
    private static TestMethod test(String module, String name) {
        return new TestMethod(module, name, "T", name, null, 0);
    }

    @Test
    void aNameThatOneModuleHasIsFoundUnderAnyModuleName() {
        TestKeys keys = new TestKeys(List.of("core:T#only", "core:T#both", "app:T#both"), Set.of());

        assertThat(keys.of(test("Core Project", "T#only"))).isEqualTo("core:T#only");
        assertThat(keys.of(test("app", "T#both"))).isEqualTo("app:T#both");
        assertThat(keys.of(test("app", "T#added"))).isEqualTo("app:T#added");
    }

    @Test
    void aNewTestIsNotItsNamesakeInAnotherModule() {
        List<String> recorded = List.of("core:T#starts", "app:T#other");

        assertThat(new TestKeys(recorded, Set.of()).of(test("app", "T#starts"))).isEqualTo("app:T#starts");
        assertThat(new TestKeys(recorded, Set.of("core", "app", "added")).of(test("added", "T#starts")))
                .isEqualTo("added:T#starts");
    }
}
