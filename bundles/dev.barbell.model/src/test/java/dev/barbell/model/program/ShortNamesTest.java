package dev.barbell.model.program;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShortNamesTest {
    @Test
    void dropsOnlyPackages() {
        assertThat(ShortNames.withoutPackages("a.b.Outer$Inner#add(java.util.List)"))
                .isEqualTo("Outer$Inner#add(List)");
        assertThat(ShortNames.withoutPackages("shop.core:a.FooTest#x")).isEqualTo("shop.core:FooTest#x");
        assertThat(ShortNames.withoutPackages("a.Main#main[at 10:30, v1.2]")).isEqualTo("Main#main[at 10:30, v1.2]");
    }

    @Test
    void namesALambdaInAnInitializerAfterThat() {
        assertThat(ShortNames.ofMethod("a.Foo#" + Method.STATIC_INITIALIZER + "$1"))
                .isEqualTo("Foo (static initializer)");
        assertThat(ShortNames.ofMethod("a.Foo#" + Method.INSTANCE_INITIALIZER + "$2"))
                .isEqualTo("Foo (field initializers)");
    }
}
