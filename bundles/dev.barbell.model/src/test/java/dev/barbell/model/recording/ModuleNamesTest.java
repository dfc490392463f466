package dev.barbell.model.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModuleNamesTest {
    private static String keyOf(String found, Set<String> modules, String... recorded) {
        return new ModuleNames(modules, Set.of())
                .keysAmong(Stream.of(recorded).map(TestKey::valueOf).toList())
                .apply(TestKey.valueOf(found))
                .toString();
    }

    @Test
    void aNameThatOneModuleHasIsFoundUnderAnyModuleName() {
        String[] recorded = {"core:T#only", "core:T#both", "app:T#both"};

        assertThat(keyOf("Core Project:T#only", Set.of(), recorded)).isEqualTo("core:T#only");
        assertThat(keyOf("app:T#both", Set.of(), recorded)).isEqualTo("app:T#both");
        assertThat(keyOf("app:T#added", Set.of(), recorded)).isEqualTo("app:T#added");
    }

    @Test
    void aNewTestIsNotItsNamesakeInAnotherModule() {
        String[] recorded = {"core:T#starts", "app:T#other"};

        assertThat(keyOf("app:T#starts", Set.of(), recorded)).isEqualTo("app:T#starts");
        assertThat(keyOf("added:T#starts", Set.of("core", "app", "added"), recorded))
                .isEqualTo("added:T#starts");
    }

    @Test
    void aRecordedSuiteThatIsGoneMayBeInThoseOfItsModule() {
        SuiteId core = new SuiteId("core");
        SuiteId app = new SuiteId("app");
        ModuleNames today = new ModuleNames(Set.of("core", "app"), Set.of(core, app));

        assertThat(today.mayBeIn(new SuiteId("core-it@slow"), core)).isTrue();
        assertThat(today.mayBeIn(new SuiteId("core-it@slow"), app)).isFalse();
        assertThat(today.mayBeIn(core, app)).isFalse();
        assertThat(today.mayBeIn(new SuiteId("Core Project"), app)).isTrue();
    }
}
