package dev.barbell.protocol;

import java.io.IOException;

/** Something that one side sends to the other. Its fields are public, as the receiver fills in a blank one. */
public interface Message {
    /** Passes each field through the wire. So the order of the fields is written once, for sending and receiving. */
    void transfer(MessageStream wire) throws IOException;
}
