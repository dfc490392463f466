package example.lending.members;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Notices waiting to be sent, each kept once however often it is posted. */
public final class Outbox {
    private final Set<Notice> pending = new LinkedHashSet<>();

    public void post(Notice notice) {
        pending.add(notice);
    }

    public List<Notice> drain() {
        List<Notice> notices = List.copyOf(pending);
        pending.clear();
        return notices;
    }
}
