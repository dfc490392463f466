package dev.barbell.core.analysis;

import dev.barbell.core.host.InputException;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.ModelFile;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.MethodPriorities;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;

/** A project's methods by priority and their critical paths. It builds and runs nothing. */
public record ReliabilityAnalysis(RecordingAnalysis analysis, MethodPriorities priorities) {

    /** From the named method. With an empty name, from the top method that has a variable. */
    public CriticalPath pathFrom(String name) {
        if (name.isEmpty()) {
            return topPath()
                    .orElseThrow(
                            () -> new InputException(
                                    "No test runs a method that has a variable, so there is no critical path. Add a test of the main code."));
        }
        MethodPriority root = priorities.methods().stream()
                .filter(method -> method.key().equals(name))
                .findFirst()
                .orElseGet(() -> named(name));
        if (root.calls() == 0) {
            throw new InputException("No test runs " + ShortNames.ofMethod(root.key())
                    + ", so it has no critical path. Add a test, or choose another method.");
        }
        return priorities.pathFrom(root);
    }

    public Optional<CriticalPath> topPath() {
        return priorities.methods().stream()
                .filter(method -> method.calls() > 0
                        && analysis.settings().reportsOn(method.place().file()))
                .map(priorities::pathFrom)
                .filter(path -> !path.variables().isEmpty())
                .findFirst();
    }

    private MethodPriority named(String name) {
        NameLookup lookup = new NameLookup(analysis.recording());
        int method = lookup.probed(lookup.method(name)).method();
        return priorities.methods().stream()
                .filter(each -> each.place().method() == method)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "'" + name + "' is an initializer, which has no priority. Choose a method or a constructor."));
    }

    /** The last one on this path. One on today's sources goes before any other. */
    public Optional<Campaign> campaignOn(CriticalPath path) throws IOException {
        return new CampaignStore(analysis.store())
                .all().stream()
                        .filter(campaign ->
                                campaign.terms().method().equals(path.root().key()))
                        .min(Comparator.comparing(campaign -> !isCurrent(campaign)));
    }

    public boolean isCurrent(Campaign campaign) {
        return campaign.terms().sources().equals(analysis.recording().run().sourcesDigest());
    }

    /** The project's own, or else the one that Barbell ships. */
    public Predictor model() throws IOException {
        Path own = analysis.store().model();
        return Files.exists(own) ? ModelFile.read(own) : ModelFile.shipped();
    }
}
