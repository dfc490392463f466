package lamp;

class Relay {
    static boolean flip(boolean state) {
        return state ^ true;
    }
}
