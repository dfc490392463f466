package lamp;

public class Lamp {
    private boolean lit;

    public boolean press(int times) {
        for (int i = 0; i < times; i++) {
            lit = Relay.flip(lit);
        }
        return lit;
    }

    public int watts(int bulbs) {
        return 60 * bulbs;
    }
}
