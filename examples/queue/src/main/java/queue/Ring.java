package queue;

/** A circular queue of two numbers. */
final class Ring {
    private final int[] slots;
    private int head;
    private int size;

    Ring() {
        slots = new int[2];
    }

    boolean offer(int value) {
        if (size == slots.length) {
            return false;
        }
        slots[(head + size) % slots.length] = value;
        size++;
        return true;
    }

    int poll() {
        if (size == 0) {
            return -1;
        }
        int value = slots[head];
        slots[head] = 0;
        head = (head + 1) % slots.length;
        size--;
        return value;
    }

    void clear() {
        for (int left = size; left > 0; left--) {
            poll();
        }
    }
}
