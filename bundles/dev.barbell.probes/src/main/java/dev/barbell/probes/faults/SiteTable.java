package dev.barbell.probes.faults;

/** The variable of each site, and the class of each variable, all by their numbers. */
public final class SiteTable {
    private final int[] variableOfSite;
    private final int[] classOfVariable;

    public SiteTable(int[] variableOfSite, int[] classOfVariable) {
        this.variableOfSite = variableOfSite.clone();
        this.classOfVariable = classOfVariable.clone();
    }

    int variableAt(int site) {
        return variableOfSite[site];
    }

    int classOf(int variable) {
        return classOfVariable[variable];
    }

    int sites() {
        return variableOfSite.length;
    }

    int variables() {
        return classOfVariable.length;
    }
}
