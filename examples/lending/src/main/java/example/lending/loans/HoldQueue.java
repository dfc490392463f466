package example.lending.loans;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The members waiting for one book, first come first served. */
public final class HoldQueue {
    private final List<String> waiting = new ArrayList<>();

    /** Adds the member unless they are already waiting, and returns their position, counting from one. */
    public int join(String memberId) {
        if (!waiting.contains(memberId)) {
            waiting.add(memberId);
        }
        return aheadOf(memberId) + 1;
    }

    public boolean cancel(String memberId) {
        return waiting.remove(memberId);
    }

    /** Counts those served before this member, which is everyone waiting if the member has no hold. */
    public int aheadOf(String memberId) {
        int index = waiting.indexOf(memberId);
        return index < 0 ? waiting.size() : index;
    }

    /** Returns the member at a position, counting from one. */
    public Optional<String> at(int position) {
        return position < 1 || position > waiting.size() ? Optional.empty() : Optional.of(waiting.get(position - 1));
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }
}
