package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.Platform;
import org.eclipse.help.HelpSystem;
import org.eclipse.help.IHelpResource;
import org.eclipse.help.internal.util.ResourceLocator;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.junit.jupiter.api.Test;

class HelpTest {
    private static final String MANUAL = "/dev.barbell.ui/manual/";

    /** As the Help window's server does, which this workbench lacks. */
    @SuppressWarnings("restriction")
    private static byte[] content(String href) throws IOException {
        try (InputStream in = ResourceLocator.openFromProducer(
                Platform.getBundle("dev.barbell.ui"), href.replace("/dev.barbell.ui/", "") + "?lang=en", "en")) {
            assertNotNull(in, href);
            return in.readAllBytes();
        }
    }

    private static String page(String href) throws IOException {
        return new String(content(href), StandardCharsets.UTF_8);
    }

    private static void follow(String href) throws IOException {
        String[] parts = href.split("#");
        assertTrue(
                parts.length == 1 ? content(href).length > 0 : page(parts[0]).contains("id=\"" + parts[1] + "\""),
                href);
    }

    @Test
    void helpHasEveryPageOfTheManualAndNoLinkIsBroken() throws Exception {
        List<String> pages = Arrays.stream(HelpSystem.getTocs())
                .filter(toc -> toc.getLabel().equals("Barbell"))
                .flatMap(toc -> Arrays.stream(toc.getTopics()))
                .map(IHelpResource::getHref)
                .sorted()
                .toList();
        String[] docs = new File(System.getProperty("barbell.examples"), "../docs")
                .list((folder, name) -> name.endsWith(".md"));
        assertEquals(
                Arrays.stream(docs)
                        .map(name -> MANUAL + name.replace(".md", ".html"))
                        .sorted()
                        .toList(),
                pages);
        for (String href : pages) {
            for (MatchResult link : Pattern.compile("(?:href|src)=\"([^\":]+)\"")
                    .matcher(page(href))
                    .results()
                    .toList()) {
                follow((link.group(1).startsWith("#") ? href : MANUAL) + link.group(1));
            }
        }
    }

    @Test
    void thePerspectiveHasTheViewsAndEachHasItsHelp() throws Exception {
        IWorkbenchPage page = PlatformUI.getWorkbench()
                .showPerspective("dev.barbell.ui.perspective", Workbench.page().getWorkbenchWindow());
        try {
            List<String> views = Arrays.stream(page.getViewReferences())
                    .map(view -> view.getId())
                    .filter(id -> id.startsWith("dev.barbell"))
                    .toList();
            assertTrue(views.contains(Workbench.RANKING_VIEW));
            assertTrue(page.getWorkbenchWindow()
                    .getService(IContextService.class)
                    .getActiveContextIds()
                    .contains("org.eclipse.debug.ui.breakpointActionSet"));
            for (String view : views) {
                follow(HelpSystem.getContext(view).getRelatedTopics()[0].getHref());
            }
        } finally {
            page.closePerspective(page.getPerspective(), false, false);
        }
    }
}
