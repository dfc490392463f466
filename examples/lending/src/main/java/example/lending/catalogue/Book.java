package example.lending.catalogue;

import java.util.Locale;

/** A title in the catalogue, with the price of replacing one copy. */
public record Book(String id, String title, String author, Format format, int priceCents) {
    public boolean isBy(String name) {
        return author.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
    }
}
