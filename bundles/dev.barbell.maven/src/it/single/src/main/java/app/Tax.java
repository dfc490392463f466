package app;

public final class Tax {
    public static int on(int cents) {
        return cents / 5;
    }
}
