package example.lending;

import example.lending.catalogue.Book;
import example.lending.catalogue.Catalogue;
import example.lending.catalogue.Format;
import java.time.LocalDate;

/** The books and the date that the tests share. */
public final class Fixtures {
    public static final LocalDate TODAY = LocalDate.of(2024, 3, 1);
    public static final Book EMMA = new Book("emma", "Emma", "Jane Austen", Format.STANDARD, 1200);
    public static final Book PERSUASION = new Book("persuasion", "Persuasion", "Jane Austen", Format.STANDARD, 900);
    public static final Book DRACULA = new Book("dracula", "Dracula", "Bram Stoker", Format.NEW_RELEASE, 2000);
    public static final Book THESAURUS = new Book("thesaurus", "Thesaurus", "Peter Mark Roget", Format.REFERENCE, 4500);

    private Fixtures() {
    }

    public static Catalogue stockedCatalogue() {
        Catalogue catalogue = new Catalogue();
        catalogue.add(EMMA, 1);
        catalogue.add(PERSUASION, 2);
        catalogue.add(DRACULA, 1);
        catalogue.add(THESAURUS, 1);
        return catalogue;
    }
}
