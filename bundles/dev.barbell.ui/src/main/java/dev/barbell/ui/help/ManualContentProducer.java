package dev.barbell.ui.help;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;
import org.eclipse.help.IHelpContentProducer;
import org.jspecify.annotations.Nullable;

/** Serves the manual's Markdown pages, which the build copies in beside this class, as the HTML of Eclipse's Help. */
public final class ManualContentProducer implements IHelpContentProducer {
    private static final Pattern FILE = Pattern.compile("/?manual/([a-z-]+)\\.(html|png|svg)(\\?.*)?");
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><head><meta charset="utf-8"><title>Barbell</title><style>
            body { font-family: sans-serif; max-width: 60em; margin: 1em } img { max-width: 100% }
            table { border-collapse: collapse } td, th { border: 1px solid gray; padding: 0.2em 0.5em }
            </style></head><body>
            """;

    @Override
    public @Nullable InputStream getInputStream(String plugIn, String href, Locale locale) {
        Matcher file = FILE.matcher(href);
        if (!file.matches()) {
            return null;
        } else if (!file.group(2).equals("html")) {
            return ManualContentProducer.class.getResourceAsStream(file.group(1) + "." + file.group(2));
        }
        try (InputStream page = ManualContentProducer.class.getResourceAsStream(file.group(1) + ".md")) {
            return page == null
                    ? null
                    : new ByteArrayInputStream(html(new String(page.readAllBytes(), StandardCharsets.UTF_8))
                            .getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String html(String markdown) {
        return HEAD
                + HtmlRenderer.builder()
                        .extensions(TABLES)
                        .attributeProviderFactory(context -> ManualContentProducer::link)
                        .build()
                        .render(Parser.builder().extensions(TABLES).build().parse(markdown))
                + "</body></html>";
    }

    /** Headings get the ids that links in Markdown expect. */
    private static void link(Node node, String tag, Map<String, String> attributes) {
        attributes.computeIfPresent("href", (name, target) -> target.replaceFirst("^([a-z-]+)\\.md", "$1.html"));
        if (node instanceof Heading) {
            attributes.put(
                    "id",
                    TextContentRenderer.builder()
                            .build()
                            .render(node)
                            .strip()
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\d -]", "")
                            .replace(' ', '-'));
        }
    }
}
