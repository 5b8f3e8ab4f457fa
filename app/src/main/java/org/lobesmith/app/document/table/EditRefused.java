package org.lobesmith.app.document.table;

/** An edit that would break a rule of the table. The message is written for the user. */
public final class EditRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    public EditRefused(String message) {
        super(message);
    }
}
